package io.sluice.rules.cash.paymentfile;

import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a bank's pain.002 says of one file, of its blocks and of their payments. Text that it does not give is empty.
 *
 * @param digest of its content
 */
public record StatusReport(String digest, String messageId, Status status, List<Block> blocks) {
    /** What it says of one block. */
    public record Block(String reference, Status status, List<Payment> payments) {}

    /** What it says of one payment. */
    public record Payment(
            String reference,
            Status status,
            String bankReference,
            @Nullable Money amount) {}

    /** The bank's code at one level, with its reasons' codes and its words. */
    public record Status(String code, List<String> reasons, String words) {
        private static final Pattern DUPLICATE = Pattern.compile("AM05|DUPL|DU0[1-5]");

        /** The more specific level holds. A reason that the wider one gives still counts: it may say that this is a copy. */
        public Status within(Status wider) {
            if (code.isEmpty()) {
                return new Status(
                        wider.code,
                        Stream.concat(reasons.stream(), wider.reasons.stream())
                                .distinct()
                                .toList(),
                        wider.words);
            }
            boolean inherits = refuses() && (wider.refuses() || wider.code.isEmpty());
            return !inherits
                    ? this
                    : new Status(
                            code,
                            Stream.concat(reasons.stream(), wider.reasons.stream())
                                    .distinct()
                                    .toList(),
                            words.isEmpty() ? wider.words : words);
        }

        /** A second copy that is turned away says nothing of the first, which may be paid. */
        public BankResult result() {
            if (refuses()) {
                return reasons.stream().anyMatch(DUPLICATE.asMatchPredicate())
                        ? BankResult.TURNED_AWAY
                        : BankResult.REFUSED;
            }
            return code.equals("ACSC") || code.equals("ACCC") ? BankResult.PAID : BankResult.ACCEPTED;
        }

        public String text() {
            return (code + " " + String.join(" ", reasons)).strip() + (words.isEmpty() ? "" : ": " + words);
        }

        private boolean refuses() {
            return code.equals("RJCT") || code.equals("CANC");
        }
    }

    /** Everything by which it may name a file. */
    public List<String> fileReferences() {
        return Stream.concat(Stream.of(messageId), blocks.stream().map(Block::reference))
                .toList();
    }
}
