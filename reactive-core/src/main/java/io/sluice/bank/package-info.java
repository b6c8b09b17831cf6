/** What the rules know of banks: customers' bank accounts and mandates, each channel's rules, and the calls and answers that pass between Sluice and a bank. */
@NullMarked
package io.sluice.bank;

import org.jspecify.annotations.NullMarked;
