/** The third room: what runs the rules, commits them, calls banks and feeds events. */
@NullMarked
package io.sluice.runtime;

import org.jspecify.annotations.NullMarked;
