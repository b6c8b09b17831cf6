package io.sluice.rules.restore;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.ReportFinding;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Opens the case of an order that only its provider has, and keeps it among the {@link LostOrders}. */
public record ReportUnknownOrder(String channel, List<String> lines, ReportFinding finding)
        implements Command.Internal<CaseId> {
    @Override
    public List<Key<?>> needs() {
        return List.of(finding.id(), LostOrders.key(channel, lines));
    }

    @Override
    public CaseId decide(Decision decision) {
        Document.Id<LostOrders> key = LostOrders.key(channel, lines);
        LostOrders known = Objects.requireNonNullElse(decision.find(key), new LostOrders(key.value(), 0, List.of()));
        if (!known.cases().contains(finding.id())) {
            List<CaseId> cases = Stream.concat(known.cases().stream(), Stream.of(finding.id()))
                    .toList();
            decision.put(key, new LostOrders(key.value(), known.revision() + 1, cases));
        }
        return finding.decide(decision);
    }
}
