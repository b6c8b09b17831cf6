/** The `sftp` channel: Sluice takes payment files to a bank's SFTP server, and fetches its reports and statements. */
@NullMarked
package io.sluice.sftp;

import org.jspecify.annotations.NullMarked;
