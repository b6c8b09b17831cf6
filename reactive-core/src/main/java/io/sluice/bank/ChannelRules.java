package io.sluice.bank;

import java.time.Duration;
import java.util.regex.Pattern;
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
 * @param filing null if an adapter moves the money
 */
public record ChannelRules(
        String name,
        String prefix,
        boolean automatic,
        @Nullable Polling withdrawals,
        @Nullable Polling pulls,
        @Nullable Polling splits,
        boolean deduplicates,
        @Nullable Filing filing) {
    private static final int REFERENCE_DIGITS = 9;

    /** What MT940 has room for. */
    private static final int REFERENCE_LENGTH = 16;

    /** A longer one never fits a statement's reference. */
    public static final int LONGEST_FITTING_PREFIX = REFERENCE_LENGTH - REFERENCE_DIGITS;

    /** After this many polls, or the time that they take, the outcome is unknown. */
    public record Polling(int polls, Duration interval) {}

    /** With nothing said about files. */
    public ChannelRules(
            String name,
            String prefix,
            boolean automatic,
            @Nullable Polling withdrawals,
            @Nullable Polling pulls,
            @Nullable Polling splits,
            boolean deduplicates) {
        this(name, prefix, automatic, withdrawals, pulls, splits, deduplicates, automatic ? null : Filing.PLAIN);
    }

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

    public static ChannelRules byFiles(String name, String prefix, Filing filing) {
        return new ChannelRules(name, prefix, false, null, null, null, false, filing);
    }

    /** Whether Sluice pays with no operator, through an adapter or by uploading files. */
    public boolean unattended() {
        return automatic || (filing != null && filing.unattended());
    }

    public boolean pays() {
        return !automatic || withdrawals != null;
    }

    /** Our reference for a Procedure at this bank. A restore skips many ids, and the prefix then gives up its first letters to keep it short. */
    public String reference(long procedureId) {
        String digits = Long.toString(procedureId);
        int excess =
                prefix.length() > LONGEST_FITTING_PREFIX ? 0 : prefix.length() + digits.length() - REFERENCE_LENGTH;
        return prefix.substring(Math.max(0, Math.min(excess, prefix.length() - 1)))
                + "0".repeat(Math.max(0, REFERENCE_DIGITS - digits.length()))
                + digits;
    }

    /** Finds the references of a channel with this prefix in free text. */
    public static Pattern referencesUnder(String prefix) {
        var forms = new StringBuilder(prefix + "\\d{9,18}");
        for (int cut = 1; cut < prefix.length() && prefix.length() <= LONGEST_FITTING_PREFIX; cut++) {
            forms.append("|\\b%s\\d{%d}\\b".formatted(prefix.substring(cut), REFERENCE_LENGTH - prefix.length() + cut));
        }
        return Pattern.compile(forms.toString(), Pattern.CASE_INSENSITIVE);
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
