/** A customer's word that they are paying money in, by which a credit can be known as theirs. */
@NullMarked
package io.sluice.rules.cash.notice;

import org.jspecify.annotations.NullMarked;
