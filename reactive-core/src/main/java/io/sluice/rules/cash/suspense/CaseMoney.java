package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.exposure.Correction;
import io.sluice.rules.exposure.Corrections;
import io.sluice.rules.exposure.CreditedReturns;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.LikeDeposits;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.OutsideFunds;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The money that a booking in a case may move. An adjustment with a bank on one side, or in an exposure's case, is a
 * correction, and is held to its exposure. Anything else is held to the case's item in suspense.
 */
record CaseMoney(Decision decision, Terms terms) {
    /** Checks a new booking, and reserves its amount. */
    void claim(ProcedureId booking, List<String> lineIds) {
        Exposure.Id exposure = exposure();
        if (exposure == null) {
            mustBeInSuspense(0);
            changeItem(item().plus(0, amount()), "Procedure " + booking + " claims " + terms.amount() + ".");
            return;
        }
        if (terms.bizType() != BizType.ADJUSTMENT || (suspenseChange() != 0 && suspenseCase(exposure) == null)) {
            throw Rejection.invalid(
                    "case_id",
                    "has no money in suspense, so only an adjustment that leaves suspense alone can settle it");
        }
        mustNotCreditTwice(exposure);
        Corrections.claim(
                decision,
                exposure,
                new Correction(
                        booking, details().from(), details().to(), terms.amount(), false, reserves(exposure, lineIds)));
    }

    /** The bank may have taken the money back, or said more, while the review was open. */
    void mustStillHold() {
        if (exposure() == null) {
            mustBeInSuspense(amount());
        }
        AccountId payer = details().from().accountId();
        if (payer != null && !debitsOutside() && !decision.get(payer).canPay(amount())) {
            throw new Rejection(Rejection.Code.INSUFFICIENT_FUNDS, null, "Account " + payer + " cannot cover this.");
        }
    }

    /** Counts it as booked. This may write another Procedure's Flow, so it comes before the postings. */
    void book(ProcedureId booking) {
        Exposure.Id exposure = exposure();
        if (exposure == null) {
            if (debitsOutside()) {
                // The claim keeps the case open until the asset system has answered, since it may refuse.
                Cases.revise(
                        decision,
                        named(),
                        named().finding(),
                        item().plus(amount(), 0),
                        "Procedure " + booking + " asks the asset system for " + terms.amount() + ".");
                return;
            }
            Case.Item item = item().plus(suspenseChange() * amount(), -amount());
            AccountId recipient = details().to().accountId();
            changeItem(
                    recipient == null ? item : item.allocated(recipient),
                    "Procedure " + booking + " has settled " + terms.amount() + ".");
            return;
        }
        mustNotCreditTwice(exposure);
        StrayLine line = mustNotBeDeposited(exposure);
        AccountId account = details().to().accountId();
        if (line != null && account != null) {
            // Counted from today, since the review may have taken days.
            LineKeys.reserve(
                    decision,
                    LineKeys.creditedAround(account, line.amount(), line.day(), TradingDay.dateAt(decision.now())),
                    booking);
        }
        Corrections.book(decision, exposure, booking);
        if (suspenseChange() != 0) {
            long change = suspenseChange() * amount();
            Case.Finding finding = named().finding();
            CaseKind kind = change > 0 ? CaseKind.SUSPENSE : CaseKind.SHORTFALL;
            InSuspense why = change > 0 ? InSuspense.CORRECTED_INTO_SUSPENSE : InSuspense.TAKEN_BACK;
            Suspense.book(
                    decision,
                    requireNonNull(suspenseCase(exposure)),
                    finding.restated(kind, kind.priority(), why.with()),
                    new Money(change, terms.amount().ccy()));
        }
    }

    /** Ends the claim of a booking that settles an item, and gives the item back what was refused. Returns false for a correction. */
    boolean debitAnswered(ProcedureId booking, boolean refused) {
        if (exposure() != null) {
            return false;
        }
        Cases.revise(
                decision,
                named(),
                named().finding(),
                item().plus(refused ? -amount() : 0, -amount()),
                "The asset system has %s the debit of Procedure %s."
                        .formatted(refused ? "refused" : "confirmed", booking));
        return true;
    }

    private boolean debitsOutside() {
        AccountId payer = details().from().accountId();
        return payer != null && decision.get(payer).profile().outsideFunds();
    }

    void drop(ProcedureId booking) {
        Exposure.Id exposure = exposure();
        if (exposure != null) {
            Corrections.drop(decision, exposure, booking);
        } else if (named().item() != null && item().onSuspense()) {
            changeItem(item().plus(0, -amount()), "Procedure " + booking + " did not go ahead.");
        }
    }

    /** Null unless it is a correction. */
    private Exposure.@Nullable Id exposure() {
        Case named = named();
        if (named.exposure() != null) {
            return Exposure.Id.parse(named.exposure());
        }
        boolean atBank = terms.bizType() == BizType.ADJUSTMENT
                && (details().from().book().atBank() || details().to().book().atBank());
        ProcedureRef deposit = named.finding().procedureId();
        return atBank && deposit != null && named.item() != null && item().onSuspense()
                ? Exposure.Id.of(ProcedureId.of(deposit))
                : null;
    }

    /** The case that lists what an exposure's Procedure has in suspense. Null if it can have nothing there. */
    private @Nullable CaseId suspenseCase(Exposure.Id exposure) {
        Terms subject = exposure.line() != 0
                ? null
                : decision.get(new ProcedureId(exposure.procedure())).terms();
        if (subject == null || !subject.amount().ccy().equals(terms.amount().ccy())) {
            return null;
        }
        return subject.details() instanceof CaseBookingDetails returned
                ? returned.caseId()
                : subject.bizType() == BizType.CASH_DEPOSIT
                        ? CaseId.of(CaseKind.SUSPENSE, Long.toString(exposure.procedure()))
                        : null;
    }

    /** The argument is what this booking has reserved already. */
    private void mustBeInSuspense(long ownClaim) {
        Case named = named();
        Case.Item item = named.item();
        if (item == null || !item.onSuspense() || !named.isOpen()) {
            throw ownClaim > 0
                    ? noLongerHeld()
                    : Rejection.invalid("case_id", "must name a case that has money to settle");
        }
        if (!item.open().ccy().equals(terms.amount().ccy())) {
            throw Rejection.invalid(
                    "ccy", "must be the case's currency, " + item.open().ccy());
        }
        long open = item.open().minorUnits();
        if (suspenseChange() != -Long.signum(open) || open == 0) {
            throw ownClaim > 0
                    ? noLongerHeld()
                    : Rejection.invalid(
                            "case_id",
                            open > 0
                                    ? "has money in suspense, so the money must come from there"
                                    : "owes money to suspense, so only an adjustment to suspense can settle it");
        }
        if (Math.abs(open) < item.reserved() - ownClaim + amount()) {
            throw ownClaim > 0
                    ? noLongerHeld()
                    : new Rejection(
                            Rejection.Code.INSUFFICIENT_FUNDS,
                            "amount",
                            "amount is more than the " + item.open().ccy().format(item.unclaimed())
                                    + " that this case still holds");
        }
        ProcedureRef deposit = named.finding().procedureId();
        if (open > 0 && deposit != null) {
            mustHaveCome(decision.get(ProcedureId.of(deposit)));
        }
    }

    /** A deposit can be credited on a guess and then taken off again. What it leaves in suspense never came. */
    private void mustHaveCome(Procedure deposit) {
        // Under the lock of its account, which is what guards its exposure.
        decision.need(deposit.terms().accounts());
        OutsideFunds.mustBeRecovered(decision, deposit);
        Exposure exposure = BankProgress.of(deposit).exposed ? decision.find(Exposure.Id.of(deposit.id())) : null;
        if (exposure != null && exposure.assessment().open(terms.amount().ccy()) < 0) {
            throw Rejection.illegal("By the bank's evidence, not all of this money came. Book the correction in case "
                    + exposure.caseId() + " first.");
        }
    }

    /** The keys under which a later report would credit a line's money a second time. */
    private List<ProcedureKey> reserves(Exposure.Id exposure, List<String> lineIds) {
        StrayLine line = mustNotBeDeposited(exposure);
        if (line == null) {
            return List.of();
        }
        return LineKeys.carried(line.channel(), lineIds, line.amount());
    }

    /** Returns the line, if the exposure is that of a credit with no Procedure. */
    private @Nullable StrayLine mustNotBeDeposited(Exposure.Id exposure) {
        StrayLine line = exposure.line() == 0 ? null : decision.find(new StrayLine.Id(exposure.line()));
        if (line == null || line.amount().minorUnits() < 0) {
            return null;
        }
        AccountId account = details().to().accountId();
        if (account != null) {
            UnshownDeposits.mustNotExplain(decision, line, account);
        }
        return line;
    }

    private void mustNotCreditTwice(Exposure.Id exposure) {
        if (exposure.line() == 0
                && details().from().book().atBank()
                && (details().to().accountId() != null || suspenseChange() > 0)) {
            Procedure subject = decision.get(new ProcedureId(exposure.procedure()));
            LikeDeposits.mustNotHaveItsMoney(decision, subject);
            CreditedReturns.mustNotHaveItsMoney(decision, subject);
        }
    }

    private void changeItem(Case.Item item, String why) {
        Suspense.change(decision, named(), item, why);
    }

    private static Rejection noLongerHeld() {
        return new Rejection(Rejection.Code.INSUFFICIENT_FUNDS, null, "The case no longer holds this money.");
    }

    private int suspenseChange() {
        return details().to().book().equals(Book.SUSPENSE)
                ? 1
                : details().from().book().equals(Book.SUSPENSE) ? -1 : 0;
    }

    private Case named() {
        return decision.getOrReject(details().caseId(), () -> Rejection.invalid("case_id", "names no case"));
    }

    private Case.Item item() {
        return requireNonNull(named().item());
    }

    private long amount() {
        return terms.amount().minorUnits();
    }

    private CaseBookingDetails details() {
        return (CaseBookingDetails) terms.details();
    }
}
