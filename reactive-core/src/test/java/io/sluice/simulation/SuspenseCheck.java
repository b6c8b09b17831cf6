package io.sluice.simulation;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import java.util.HashMap;
import java.util.Map;

/** The suspense account holds exactly what its open cases and the deposits in review say. */
final class SuspenseCheck implements Check {
    private final Store store;
    private final Map<Currency, Long> unexplained = new HashMap<>();

    SuspenseCheck(Store store) {
        this.store = store;
    }

    @Override
    public void after(Change change) {
        for (Posting posting : change.effects(Posting.class)) {
            add(
                    posting.amount(),
                    posting.to().equals(Book.SUSPENSE) ? 1 : posting.from().equals(Book.SUSPENSE) ? -1 : 0);
        }
        for (Procedure procedure : change.written(Procedure.class)) {
            add(procedure.terms().amount(), inReview(change.before(procedure.id())) - inReview(procedure));
        }
        for (Case found : change.written(Case.class)) {
            explain(change.before(found.id()), 1);
            explain(found, -1);
            boolean owed = found.item() != null && found.item().open().minorUnits() < 0;
            Violation.unless(!owed || found.finding().priority() == Priority.P0, "A shortfall is P0", found);
        }
        Violation.unless(unexplained.isEmpty(), "Suspense equals its cases and the deposits in review", unexplained);
        if (change.command() instanceof BookCase settle && !change.written().isEmpty()) {
            Case.Item item = store.get(settle.details().caseId()).item();
            boolean correction = settle.bizType() == BizType.ADJUSTMENT
                    && (item == null
                            || settle.details().from().book().atBank()
                            || settle.details().to().book().atBank());
            Violation.unless(
                    correction || item.reserved() <= Math.abs(item.open().minorUnits()),
                    "No claim exceeds its case",
                    item);
        }
    }

    private static int inReview(Procedure procedure) {
        return procedure != null
                        && procedure.terms().bizType() == BizType.CASH_DEPOSIT
                        && procedure.state() == State.MANUAL_CONFIRM
                ? 1
                : 0;
    }

    private void explain(Case found, int sign) {
        if (found != null
                && found.isOpen()
                && found.item() != null
                && found.item().onSuspense()) {
            add(found.item().open(), sign);
        }
    }

    private void add(Money amount, int sign) {
        if (sign != 0 && unexplained.merge(amount.ccy(), sign * amount.minorUnits(), Long::sum) == 0) {
            unexplained.remove(amount.ccy());
        }
    }
}
