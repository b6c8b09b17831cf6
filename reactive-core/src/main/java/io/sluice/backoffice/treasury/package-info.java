/** Moves between the firm's own bank accounts, held to the client-money report. */
@NullMarked
package io.sluice.backoffice.treasury;

import org.jspecify.annotations.NullMarked;
