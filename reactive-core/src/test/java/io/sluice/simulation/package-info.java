/**
 * Runs the real rules in seeded worlds with no database, and checks each decision against an independent model. To
 * cover a new kind of Procedure, give {@code World} a {@code Participant} that asks for it and a {@code Check} for what
 * it promises.
 */
package io.sluice.simulation;
