/** Events out to Kafka, and requests in. No other package knows Reactor Kafka. */
@NullMarked
package io.sluice.kafka;

import org.jspecify.annotations.NullMarked;
