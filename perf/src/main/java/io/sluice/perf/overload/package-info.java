/** What a node does when it is offered more than its database can take. */
@NullMarked
package io.sluice.perf.overload;

import org.jspecify.annotations.NullMarked;
