/** Serves the console's files, and tells it how to sign in. The console itself is in {@code static/}. */
@NullMarked
package io.sluice.console;

import org.jspecify.annotations.NullMarked;
