package io.sluice.rules.reconciliation;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.time.LocalDate;
import java.util.List;

/**
 * Opens or closes a case about a channel's statements as a whole.
 *
 * @param about what tells it from the channel's other cases of this kind
 * @param text the summary of a case to open, or the reason for closing it
 */
public record ChannelCase(CaseKind kind, String channel, String about, boolean open, String text)
        implements Command.Internal<CaseId> {
    public static ChannelCase missing(String channel, LocalDate day, String why) {
        return new ChannelCase(
                CaseKind.STATEMENT_MISSING,
                channel,
                day.toString(),
                true,
                "The statement of %s for %s has not come: %s".formatted(channel, day, why));
    }

    public static ChannelCase came(String channel, LocalDate day) {
        return new ChannelCase(CaseKind.STATEMENT_MISSING, channel, day.toString(), false, "The statement has come.");
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(id());
    }

    @Override
    public CaseId decide(Decision decision) {
        Case known = decision.find(id());
        if (!open) {
            Cases.closeItself(decision, id(), text);
        } else if (known == null || !known.finding().summary().equals(text)) {
            // What a person has resolved stays so, until there is something else to say.
            Cases.open(decision, id(), new Case.Finding(kind, kind.priority(), text, null, null, channel));
        }
        return id();
    }

    private CaseId id() {
        return CaseId.of(kind, channel + ":" + about);
    }
}
