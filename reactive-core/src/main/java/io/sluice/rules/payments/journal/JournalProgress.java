package io.sluice.rules.payments.journal;

import io.sluice.money.Money;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.settings.Weight;
import java.time.LocalDate;
import java.util.List;

/** What the rules remember about a journal. */
public final class JournalProgress extends Progress {
    /** What it adds to the days of the users whose money it passes to others, or to fees. */
    public List<Counted> passed = List.of();

    /**
     * One such amount.
     *
     * @param accountId any of that user's accounts
     * @param weight that user's day, up to and with it
     */
    public record Counted(AccountId accountId, LocalDate date, Money amount, Weight weight, boolean fees) {}

    static JournalProgress of(Draft draft) {
        return (JournalProgress) draft.progress();
    }
}
