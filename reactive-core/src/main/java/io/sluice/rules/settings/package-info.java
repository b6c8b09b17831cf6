/** What the rules are run with: a deployment's configuration, and what people change while Sluice runs. */
@NullMarked
package io.sluice.rules.settings;

import org.jspecify.annotations.NullMarked;
