/** What Kafka and webhooks share: a stored place in the feed, and events as CloudEvents. */
@NullMarked
package io.sluice.relay;

import org.jspecify.annotations.NullMarked;
