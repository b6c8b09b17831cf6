/** What Prometheus sees of the application and the business. */
@NullMarked
package io.sluice.metrics;

import org.jspecify.annotations.NullMarked;
