/** The checks that every adapter must pass, against a bank's test system or a stand-in for it. */
@NullMarked
package io.sluice.conformance;

import org.jspecify.annotations.NullMarked;
