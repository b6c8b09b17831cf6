package io.sluice.rules.restore;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.procedure.Draft;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/**
 * The orders with the same lines that a provider lists and the database does not know. While the case of any is open, a
 * split or refund with those lines waits for a person.
 *
 * @param name stands for the channel and the lines
 */
public record LostOrders(String name, int revision, List<CaseId> cases) implements Document {
    /** Each line is a participant, a space and an amount. */
    static Id<LostOrders> key(String channel, List<String> lines) {
        String all = lines.stream().sorted().collect(Collectors.joining(","));
        return new Id<>(LostOrders.class, channel + ":" + UUID.nameUUIDFromBytes(all.getBytes(UTF_8)));
    }

    /** It loads nothing unless the channel has lost time. */
    public static boolean mayBeRepeatedBy(Draft order, List<Share> shares) {
        if (LostPayments.closedBefore(order).isEmpty()) {
            return false;
        }
        List<String> lines = shares.stream()
                .filter(share -> share.minorUnits() > 0)
                .map(share -> share.side() + " "
                        + new Money(share.minorUnits(), order.terms().amount().ccy()))
                .toList();
        Decision decision = order.decision();
        LostOrders lost = decision.find(key(order.channel().name(), lines));
        if (lost == null) {
            return false;
        }
        decision.need(lost.cases);
        return lost.cases.stream().map(decision::get).anyMatch(Case::isOpen);
    }

    @Override
    public Id<LostOrders> key() {
        return new Id<>(LostOrders.class, name);
    }
}
