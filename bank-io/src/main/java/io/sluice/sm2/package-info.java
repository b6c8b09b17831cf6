/** ShangMi cryptography, all of it Bouncy Castle's: SM2 keys, certificates and signatures, and RFC 8998 TLS. */
@NullMarked
package io.sluice.sm2;

import org.jspecify.annotations.NullMarked;
