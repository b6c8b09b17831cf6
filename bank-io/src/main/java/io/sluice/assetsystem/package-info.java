/** Talks to the firm's asset system, as docs/protocols/asset-system.md says. */
@NullMarked
package io.sluice.assetsystem;

import org.jspecify.annotations.NullMarked;
