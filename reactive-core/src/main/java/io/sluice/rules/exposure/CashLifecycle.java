package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.Conflict;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The rules of a kind of Procedure that moves money on a bank's house account, and so shows on its statement. */
public abstract class CashLifecycle extends ExposedLifecycle {

    protected CashLifecycle(State initial, List<Transition> table) {
        super(initial, table);
    }

    /** Its amount as a statement would show it; 0 if the bank's word is another Procedure's evidence. */
    protected long expected(Draft draft) {
        return -draft.terms().amount().minorUnits();
    }

    /** What its state says that it has posted on the house account, signed likewise. */
    protected abstract long posted(Draft draft);

    /** Whose money a difference is. */
    protected abstract Side counterpart(Draft draft);

    /** The customers who hold what was passed on from suspense, if suspense no longer has this much of the Procedure's. */
    protected List<AccountId> paidFromSuspense(Draft draft, long minorUnits) {
        return List.of();
    }

    /**
     * How much the Procedure should post, now that the bank reports a movement that corrections may have booked already.
     * It notes what is left out.
     *
     * @param minorUnits positive if it comes from the bank
     * @param book the other side of the posting
     * @param counts the sides whose corrections stand for this posting
     */
    public static long rest(Draft draft, long minorUnits, Book book, Predicate<Side> counts) {
        Exposure exposure = BankProgress.of(draft).exposed ? draft.decision().find(Exposure.Id.of(draft.id())) : null;
        if (exposure == null) {
            return Math.abs(minorUnits);
        }
        long corrected = exposure.inputs()
                .booked()
                .filter(one ->
                        one.in(draft.terms().amount().ccy()) && (counts.test(one.from()) || counts.test(one.to())))
                .mapToLong(one -> one.change(exposure.bank()))
                .sum();
        // What an earlier Flow never put into this book cannot be taken out of it again.
        long neverPosted = exposure.inputs().withheld().stream()
                .filter(part -> part.book().equals(book))
                .mapToLong(Exposure.Withheld::minorUnits)
                .sum();
        long booked = -Long.signum(minorUnits) * (corrected + neverPosted);
        long withheld = Math.max(0, Math.min(booked, Math.abs(minorUnits)));
        if (withheld > 0) {
            var part = new Exposure.Withheld(draft.ledger().version(), book, withheld * Long.signum(minorUnits));
            draft.decision().put(exposure.id(), exposure.with(exposure.inputs().plus(part)));
        }
        return Math.abs(minorUnits) - withheld;
    }

    /** Whether a statement shows a payment that is still to be made as made. */
    public static boolean shownPaid(Decision decision, Procedure payment) {
        Shown shown = decision.find(new Shown.Of(payment.id()));
        return BankProgress.of(payment).bank.shownPaid()
                || (shown != null && shown.moved(-payment.terms().amount().minorUnits()));
    }

    /** A statement may have come that this Procedure has not been compared with yet. */
    @Override
    protected void prepare(Draft draft, Action action) {
        if (draft.terms().channel() == null || (posted(draft) != 0 && action != Action.REVERSE)) {
            return;
        }
        Shown shown = Shown.of(draft);
        noteShownPaid(draft, shown);
        BankProgress.of(draft).exposed |= !shown.lines().isEmpty();
        if (action == Action.REVERSE && BankProgress.of(draft).exposed) {
            Corrections.mustBeNone(draft.decision().find(Exposure.Id.of(draft.id())));
        }
    }

    @Override
    protected final boolean agreesWithAnswer(Draft draft) {
        BankLeg leg = BankProgress.of(draft).bank;
        boolean awaitsRefund =
                leg.lastWord() == BankResult.TAKEN_NOT_PAID && !draft.state().end() && posted(draft) == 0;
        return leg.stated() == null
                && (awaitsRefund || BankEvidence.answered(leg, expected(draft), posted(draft)) == posted(draft));
    }

    @Override
    protected final Exposures.Finding assess(Draft draft, Exposure exposure) {
        draft.decision().need(List.of(new Shown.Of(draft.id()), new CoveredDays.Ends(exposure.channel())));
        Shown shown = Shown.of(draft);
        CoveredDays covered = CoveredDays.of(draft.decision(), exposure.channel());
        Currency ccy = draft.terms().amount().ccy();
        noteShownPaid(draft, shown);

        long own = own(draft, exposure);
        var evidence = new BankEvidence(draft, expected(draft), own, shown);
        var books = new BankFigures(exposure, ccy, own, counterpart(draft));
        boolean quiet = evidence.inTransit(covered);
        List<Assessment.Figure> figures = books.of(quiet ? List.of() : evidence.movements(covered));
        boolean clearedByLines = own < 0
                && !shown.lines().isEmpty()
                && figures.get(0).open() == 0
                // A figure that was corrected to the bank's own word does not rest on any file.
                && (BankProgress.of(draft).bank.stated() == null
                        || exposure.inputs().booked().findAny().isEmpty());
        closeConflictIfCovered(draft, covered);
        OwnUploads.doubt(draft, exposure, clearedByLines);
        Conflict.Raised conflict = BankProgress.of(draft).bank.openConflict();
        // A file that lacks lines is a common mistake, and must not suspend everyone whose line it lacks.
        long shownOpen = books.of(evidence.movements(false, false)).get(0).open();
        long excess = Math.max(0, -Math.max(figures.get(0).open(), shownOpen));
        long excused = justReversed(draft)
                ? excess
                : Math.min(excess, exposure.assessment().excused());
        List<Share> overpaid = draft.state().end() ? overpaid(draft, books.holders(excess - excused)) : List.of();
        var assessment = new Assessment(
                figures,
                conflict != null,
                draft.state().end() ? books.offer(figures) : null,
                List.of(),
                books.counterpart(),
                excused,
                overpaid,
                List.of());

        boolean byAnswerAlone =
                shown.lines().isEmpty() && BankProgress.of(draft).bank.lastWord() != null && shownOpen != 0;
        boolean contradicted = conflict != null || byAnswerAlone || !agreesWithAnswer(draft);
        boolean absent = !contradicted
                && shown.lines().isEmpty()
                && exposure.inputs().booked().findAny().isEmpty();
        Assessment.Figure figure = assessment.shown();
        Discrepancy what = !overpaid.isEmpty()
                ? Discrepancy.CUSTOMER_OVERPAID
                : absent ? Discrepancy.NOT_ON_STATEMENT : Discrepancy.FIGURES_DIFFER;
        boolean merelyLate = !draft.state().end() && own == 0 && figure.bank() == expected(draft);
        return new Exposures.Finding(
                assessment,
                contradicted ? CaseKind.BANK_CONTRADICTION : CaseKind.RECONCILIATION,
                !contradicted && (absent || merelyLate) ? Priority.P1 : Priority.P0,
                conflict != null
                        ? conflict.message()
                        : what.with(
                                reference(draft.voucher()),
                                exposure.channel(),
                                new Money(figure.bank(), figure.ccy()),
                                new Money(figure.booked(), figure.ccy())));
    }

    /** For the auditor: whether a stored figure is what these lines and the Procedure's answers give, for some covered times. */
    public final boolean explains(Draft draft, Exposure exposure, Shown shown) {
        var evidence = new BankEvidence(draft, expected(draft), own(draft, exposure), shown);
        var books = new BankFigures(exposure, draft.terms().amount().ccy(), evidence.own(), counterpart(draft));
        List<Money> inTransit = draft.state().end() ? evidence.movements(true, true) : List.of();
        return Stream.of(
                        evidence.movements(false, false),
                        evidence.movements(false, true),
                        evidence.movements(true, false),
                        evidence.movements(true, true),
                        inTransit)
                .anyMatch(movements ->
                        books.of(movements).equals(exposure.assessment().figures()));
    }

    private static boolean justReversed(Draft draft) {
        Reason reason = draft.reason();
        return reason != null
                && reason.code() == Reason.Code.REVERSED_BY_OPERATOR
                && draft.decision().get(draft.id()).decided() != draft.state();
    }

    private long own(Draft draft, Exposure exposure) {
        return posted(draft)
                - exposure.inputs().withheld().stream()
                        .mapToLong(Exposure.Withheld::minorUnits)
                        .sum();
    }

    /** The reference that the bank knows: a reported deposit never went there under ours. */
    public static String reference(Voucher voucher) {
        Terms terms = voucher.terms();
        return terms.bizType() == BizType.CASH_DEPOSIT && terms.businessKey() != null
                ? terms.businessKey()
                : requireNonNull(voucher.bankRef());
    }

    private static void closeConflictIfCovered(Draft draft, CoveredDays covered) {
        BankLeg leg = BankProgress.of(draft).bank;
        Conflict.Raised conflict = leg.openConflict();
        if (conflict != null
                && conflict.kind().endsWithStatement()
                && draft.state().end()
                && covered.due(
                        leg.doubtSince(),
                        conflict.at().plusMillis(1),
                        draft.terms().amount().asReconciled().ccy())) {
            leg.closeConflict();
        }
    }

    private List<Share> overpaid(Draft draft, List<Share> holders) {
        return holders.stream()
                .flatMap(holder -> holder.side().book().equals(Book.SUSPENSE)
                        ? paidFromSuspense(draft, holder.minorUnits()).stream()
                                .map(id -> new Share(Side.customer(id), holder.minorUnits()))
                        : Stream.of(holder))
                .filter(holder -> holder.side().accountId() != null)
                .toList();
    }

    private void noteShownPaid(Draft draft, Shown shown) {
        BankLeg leg = BankProgress.of(draft).bank;
        boolean unbooked = !draft.state().end() && posted(draft) == 0 && leg.finalWord() != BankResult.TAKEN_NOT_PAID;
        leg.showPaid(unbooked && shown.moved(expected(draft)), draft.channel().automatic(), draft.now());
    }
}
