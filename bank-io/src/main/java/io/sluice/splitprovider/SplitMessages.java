package io.sluice.splitprovider;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The JSON objects that only a split provider exchanges. Its answers and notices are those of the banks. */
public final class SplitMessages {
    /**
     * A split, or a refund of one.
     *
     * @param refunds the reference of the split that it takes back from
     */
    public record Instruction(
            String reference,
            @Nullable String refunds,
            String orderId,
            String payer,
            String amount,
            String ccy,
            List<Line> lines) {}

    public record Line(String participant, String amount) {}

    /** One order that the provider has carried out. */
    public record Done(String reference, String ccy, List<Line> lines) {}

    /** Some of one day's. */
    public record DonePage(List<Done> orders, String cursor, boolean more) {}

    private SplitMessages() {}
}
