/** Events sent to other systems over HTTP: who gets which, signing, and retries. */
@NullMarked
package io.sluice.webhooks;

import org.jspecify.annotations.NullMarked;
