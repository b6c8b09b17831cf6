/** Asking people to decide: the policy that says who, the votes, routing and the SLA. */
@NullMarked
package io.sluice.rules.review;

import org.jspecify.annotations.NullMarked;
