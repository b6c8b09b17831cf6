package io.sluice.rules.payments.transfer;

import io.sluice.money.Money;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Unsettled;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Outflow;
import io.sluice.rules.procedure.Overdrafts;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.SpentUnsettled;
import io.sluice.rules.procedure.UnsettledCash;
import org.jspecify.annotations.Nullable;

/** A transfer's postings, and the unsettled money that goes with them. */
final class TransferMoney {
    private final Draft draft;
    private final TransferDetails details;
    private final TransferProgress progress;

    TransferMoney(Draft draft) {
        this.draft = draft;
        this.details = BookTransfer.details(draft.terms());
        this.progress = TransferProgress.of(draft);
    }

    Outflow outflow() {
        return details.force() || draft.portion().force()
                ? Outflow.FORCED
                : Outflow.between(draft.decision(), details.from(), details.to());
    }

    /** Why the whole amount cannot be paid now, if it cannot. */
    @Nullable
    Reason obstacle() {
        AccountId payee = details.to().accountId();
        return payee != null && draft.decision().get(payee).closed()
                ? Reason.of(Reason.Code.ACCOUNT_CLOSED)
                : details.payment(amount()).obstacle(draft, outflow());
    }

    /** Freezes the amount, unless it is frozen. */
    void freeze() {
        if (progress.held != Progress.Held.FROZEN) {
            freezeMore(amount());
        }
    }

    void freezeMore(long minorUnits) {
        if (details.from().accountId() != null) {
            progress.frozenUnsettled = progress.frozenUnsettled.plus(takeFromPayer(minorUnits));
            draft.post(Book.AVAILABLE, Book.FROZEN, minorUnits);
            noteOverdraft();
        }
        progress.held = Progress.Held.FROZEN;
    }

    /** Gives back whatever is frozen. */
    void release() {
        UnsettledCash.add(draft, details.from(), progress.frozenUnsettled);
        progress.frozenUnsettled = Unsettled.NONE;
        details.payment(progress.frozen(draft.terms())).release(draft);
    }

    /** Pays the whole amount, from wherever it lies. */
    void pay() {
        boolean frozen = progress.held == Progress.Held.FROZEN;
        payPayee(amount(), frozen ? takeFromFrozen(amount()) : takeFromPayer(amount()));
        noteOverdraft();
    }

    /** Pays a part of a hold, and leaves the rest frozen. */
    void capture(long minorUnits) {
        payPayee(minorUnits, takeFromFrozen(minorUnits));
        progress.captured += minorUnits;
        progress.held = Progress.Held.FROZEN;
    }

    /** The user's own account takes over what was unsettled, at once or when a clearing account pays it back. */
    private void payPayee(long minorUnits, Unsettled carried) {
        details.payment(minorUnits).pay(draft);
        AccountId payer = details.from().accountId();
        AccountId payee = details.to().accountId();
        if (payer != null && payee == null && !details.to().book().equals(Book.FEES)) {
            SpentUnsettled.add(draft, payer, carried);
        }
        UnsettledCash.add(
                draft,
                details.to(),
                payer == null && payee != null && details.withdrawableOn() == null
                        ? SpentUnsettled.takeBack(
                                draft,
                                payee,
                                new Money(minorUnits, draft.terms().amount().ccy()))
                        : carried.allNotBefore(details.withdrawableOn(), minorUnits));
    }

    private Unsettled takeFromPayer(long minorUnits) {
        if (details.from().accountId() == null) {
            return Unsettled.NONE;
        }
        Account payer = draft.account();
        Unsettled taken = partOf(payer.unsettled(draft.now()), payer.balance().available(), minorUnits);
        UnsettledCash.take(draft, details.from(), taken);
        return taken;
    }

    private Unsettled takeFromFrozen(long minorUnits) {
        Unsettled frozen = progress.frozenUnsettled.at(draft.now());
        Unsettled taken = partOf(frozen, progress.frozen(draft.terms()), minorUnits);
        progress.frozenUnsettled = frozen.minus(taken);
        return taken;
    }

    /** Which of the unsettled money in some funds an amount takes. */
    private Unsettled partOf(Unsettled unsettled, long funds, long minorUnits) {
        return switch (outflow()) {
            case SPENT, FORCED -> unsettled.latest(minorUnits);
            case OWN_ACCOUNT -> unsettled.neededFor(minorUnits, funds);
            case AWAY -> Unsettled.NONE;
        };
    }

    private void noteOverdraft() {
        if (details.force()) {
            Overdrafts.beginIfShort(draft, draft.terms().accounts());
        }
    }

    private long amount() {
        return draft.terms().amount().minorUnits();
    }
}
