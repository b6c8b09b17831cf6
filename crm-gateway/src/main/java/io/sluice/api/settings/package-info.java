/** Policy, calendars, the blacklist, channels and webhooks. */
@NullMarked
package io.sluice.api.settings;

import org.jspecify.annotations.NullMarked;
