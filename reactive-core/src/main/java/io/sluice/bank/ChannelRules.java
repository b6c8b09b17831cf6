package io.sluice.bank;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * What the rules need to know about one way of reaching one bank.
 *
 * @param prefix starts each of our references at this bank
 * @param automatic false if an operator moves the money
 * @param withdrawals how an accepted withdrawal or a refund is polled; null if the channel cannot pay out
 * @param pulls how an accepted pull is polled; null if the channel cannot collect
 * @param splits how an accepted split is polled; null unless the channel leads to a split provider
 * @param deduplicates the bank never acts twice on one reference, refused ones included, so a resend is safe
 */
public record ChannelRules(
        String name,
        String prefix,
        boolean automatic,
        @Nullable Polling withdrawals,
        @Nullable Polling pulls,
        @Nullable Polling splits,
        boolean deduplicates) {

    private static final int REFERENCE_DIGITS = 9;

    /** After this many polls, or the time that they take, the outcome is unknown. */
    public record Polling(int polls, Duration interval) {}

    /** A bank's. */
    public ChannelRules(
            String name,
            String prefix,
            boolean automatic,
            @Nullable Polling withdrawals,
            @Nullable Polling pulls,
            boolean deduplicates) {
        this(name, prefix, automatic, withdrawals, pulls, null, deduplicates);
    }

    public static ChannelRules splitProvider(String name, String prefix, Polling splits, boolean deduplicates) {
        return new ChannelRules(name, prefix, true, null, null, splits, deduplicates);
    }

    public static ChannelRules manual(String name, String prefix) {
        return new ChannelRules(name, prefix, false, null, null, false);
    }

    public boolean pays() {
        return !automatic || withdrawals != null;
    }

    /** Our reference for a Procedure at this bank. */
    public String reference(long procedureId) {
        String digits = Long.toString(procedureId);
        return prefix + "0".repeat(Math.max(0, REFERENCE_DIGITS - digits.length())) + digits;
    }

    /** The Procedure that a reference would belong to, going by its last digits, or 0 if it is not of our form. */
    public static long procedureIdIn(String reference) {
        int start = reference.length();
        while (start > 0 && reference.charAt(start - 1) >= '0' && reference.charAt(start - 1) <= '9') {
            start--;
        }
        int digits = reference.length() - start;
        return start > 0 && digits >= REFERENCE_DIGITS && digits <= 18 ? Long.parseLong(reference.substring(start)) : 0;
    }
}
