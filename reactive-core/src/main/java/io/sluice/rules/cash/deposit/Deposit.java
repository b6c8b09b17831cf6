package io.sluice.rules.cash.deposit;

import static io.sluice.rules.procedure.State.DEPOSIT_OK;
import static io.sluice.rules.procedure.State.DEPOSIT_REVERSED;
import static io.sluice.rules.procedure.State.MANUAL_CONFIRM;
import static io.sluice.rules.procedure.State.PENDING;
import static io.sluice.rules.procedure.State.REJECTED;
import static io.sluice.rules.procedure.State.WAITING;
import static io.sluice.rules.procedure.Transition.leaving;

import io.sluice.bank.BankResult;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Position;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Progress.Held;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankLifecycle;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankRole;
import io.sluice.rules.review.Concern;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The life of a deposit. */
public final class Deposit extends CashLifecycle {
    public static final Deposit LIFECYCLE = new Deposit();

    private Deposit() {
        super(WAITING, rows());
    }

    // spotless:off
    private static List<Transition> rows() {
        return List.of(
            // The money arrives.
            leaving(WAITING).when("a pull that a report has already credited", Deposit::creditedElsewhere).to(REJECTED)
                .doing(draft -> draft.fail(alreadyCredited(draft))),
            leaving(WAITING).when("arrived, with no matching account", draft -> draft.terms().accountId() == null)
                .to(REJECTED)
                .moving("bank → suspense", Credits::unmatched).doing(because(Code.NO_MATCHING_ACCOUNT)),
            leaving(WAITING).when("arrived, for a closed account", draft -> arrived(draft) && draft.account().closed()).to(REJECTED)
                .moving("bank → suspense", Credits::unmatched).doing(because(Code.ACCOUNT_CLOSED)),
            leaving(WAITING).when("arrived from a third party, and the policy is to return it", Payers::goesBack).to(REJECTED)
                .moving("bank → suspense", Credits::keepForReturn).doing(because(Code.THIRD_PARTY)),
            leaving(WAITING).when("arrived, with a reason for review", draft -> arrived(draft) && !concerns(draft).isEmpty())
                .to(MANUAL_CONFIRM)
                .moving("bank → suspense", Credits::intoSuspense)
                .doing(draft -> Confirmation.ask(draft, concerns(draft), DayCount.weight(draft))),
            leaving(WAITING).when("arrived", Deposit::arrived).to(PENDING),
            leaving(WAITING).on(Trigger.TRANSFER_DONE).when("outcome unknown", BankLifecycle::outcomeUnknown).to(WAITING)
                .doing(draft -> DepositProgress.of(draft).arrived = true),
            leaving(MANUAL_CONFIRM).on(Trigger.APPROVED).to(PENDING)
                .doing(Credits::mustHaveCome).doing(Payers::mustBeWelcome),
            leaving(PENDING).to(DEPOSIT_OK)
                .moving("bank or suspense → available (frozen, for a hold)", Credits::credit),
            leaving(DEPOSIT_OK).on(Trigger.RELEASE_HOLD).when("it is held", held(Held.FROZEN)).to(DEPOSIT_OK)
                .moving("frozen → available", Credits::releaseHold),

            // A pull fails.
            leaving(WAITING).on(Trigger.REFUSED).to(REJECTED)
                .doing(because(Code.BANK_REFUSED)),
            leaving(WAITING).on(Trigger.RETURNED).to(REJECTED)
                .doing(because(Code.BANK_RETURNED)),
            leaving(WAITING).on(Trigger.STOPPED).to(REJECTED),
            leaving(WAITING).when("certainly unsent, and the cut-off passes", Deposit::missedCutOff).to(REJECTED)
                .doing(because(Code.BANK_UNREACHABLE)),
            leaving(WAITING).on(Trigger.TRANSFER_FAILED).when("outcome unknown, or refund overdue", Deposit::leftToPeople)
                .to(REJECTED)
                .doing(because(Code.TRANSFER_FAILED)),
            leaving(WAITING).on(Trigger.TRANSFER_FAILED).when("certainly unsent, and held after a restore", Deposit::heldAsRepeat)
                .to(REJECTED)
                .doing(draft -> draft.fail(new Reason(Code.ALREADY_CREDITED, "The bank collected this in a time that the database has lost."))),
            leaving(REJECTED).on(Trigger.PAID).when("it had been given up", Deposit::givenUp).to(REJECTED)
                .moving("bank → suspense", Credits::cameAfterAll),

            // Turned down, or undone.
            leaving(MANUAL_CONFIRM).on(Trigger.DECLINED).to(REJECTED)
                .moving("stays in suspense", Credits::leaveInSuspense).doing(because(Code.REVIEW_REJECTED)),
            leaving(MANUAL_CONFIRM).on(Trigger.RETURNED).to(REJECTED)
                .moving("suspense → bank", Credits::outOfSuspense).doing(because(Code.BANK_RETURNED)),
            leaving(DEPOSIT_OK).on(Trigger.REVERSE).to(DEPOSIT_REVERSED)
                .moving("available → suspense", Credits::reverse).doing(because(Code.REVERSED_BY_OPERATOR)),
            leaving(DEPOSIT_OK).on(Trigger.RETURNED).to(DEPOSIT_REVERSED)
                .moving("available → bank", Credits::refund).doing(because(Code.BANK_RETURNED)),
            refundedFromSuspense(REJECTED),
            refundedFromSuspense(DEPOSIT_REVERSED));
    }
    // spotless:on

    private static Transition refundedFromSuspense(State state) {
        return leaving(state)
                .on(Trigger.RETURNED)
                .when("it was left in suspense", held(Held.SUSPENSE))
                .to(state)
                .moving("suspense → bank", Credits::refundFromSuspense);
    }

    public static boolean pulled(Terms terms) {
        return terms.bizType() == BizType.CASH_DEPOSIT && terms.bankAccountId() != null;
    }

    /** Whether a report could be of a statement's line that people have already credited to the same account. */
    static boolean likeCreditedLine(Decision decision, Terms terms) {
        AccountId account = terms.accountId();
        if (account == null) {
            return false;
        }
        List<ProcedureKey> keys = details(terms).likeCredits(account, terms.amount(), decision.now());
        decision.need(List.of(account));
        decision.need(keys);
        return keys.stream().anyMatch(key -> decision.find(key) != null);
    }

    static DepositDetails details(Terms terms) {
        return (DepositDetails) terms.details();
    }

    static boolean arrived(Draft draft) {
        return DepositProgress.of(draft).arrived || BankProgress.of(draft).bank.finalWord() == BankResult.PAID;
    }

    private static boolean creditedElsewhere(Draft draft) {
        return DepositProgress.of(draft).creditedBy != 0;
    }

    private static Reason alreadyCredited(Draft draft) {
        return new Reason(
                Code.ALREADY_CREDITED,
                "Procedure " + DepositProgress.of(draft).creditedBy + " has already credited this money.");
    }

    private static boolean leftToPeople(Draft draft) {
        return BankLifecycle.outcomeUnknown(draft) || Flags.has(draft, Attention.REFUND_OVERDUE);
    }

    private static boolean heldAsRepeat(Draft draft) {
        BankLeg leg = BankProgress.of(draft).bank;
        return leg.heldAsRepeat() && leg.certainlyUnsent();
    }

    private static boolean givenUp(Draft draft) {
        return !DepositProgress.of(draft).arrived && !creditedElsewhere(draft);
    }

    private static boolean missedCutOff(Draft draft) {
        return BankProgress.of(draft).bank.certainlyUnsent() && !draft.now().isBefore(draft.cutOff());
    }

    private static Predicate<Draft> held(Held where) {
        return draft -> draft.progress().held == where;
    }

    private static Consumer<Draft> because(Code code) {
        return draft -> draft.fail(code);
    }

    private static Set<Concern> concerns(Draft draft) {
        Terms terms = draft.terms();
        DepositDetails details = details(terms);
        BankAccount from = pulled(terms) ? draft.bankAccount() : null;
        Set<Concern> concerns = LIFECYCLE.blacklistHits(draft);
        for (String payer : Arrays.asList(Payers.unchecked(draft), from == null ? null : from.holderName())) {

            if (payer != null && !draft.account().profile().heldBy(payer)) {
                concerns.add(Concern.PAYER_NOT_HOLDER);
            }
        }

        if (DepositProgress.of(draft).likeLine) {
            concerns.add(Concern.POSSIBLE_DUPLICATE);
        }
        if (details.type().reviewed()) {
            concerns.add(Concern.DEPOSIT_TYPE);
        }
        if (details.expectedAmount() != null
                && details.expectedAmount() != terms.amount().minorUnits()) {
            concerns.add(Concern.UNEXPECTED_AMOUNT);
        }
        if (draft.settings().policy().reviewsDeposit(DayCount.weight(draft))) {
            concerns.add(Concern.ABOVE_THRESHOLD);
        }
        return concerns;
    }

    @Override
    public Progress newProgress() {
        return new DepositProgress();
    }

    @Override
    protected boolean movesOnApproval() {
        return true;
    }

    @Override
    public Set<Concern> blacklistHits(Draft draft) {
        Set<Concern> hits = super.blacklistHits(draft);
        hits.addAll(Concern.ofPayer(
                draft.settings(), details(draft.terms()).payerName(), DepositProgress.of(draft).payerDigest));
        hits.addAll(Payers.listedAsMatched(draft));
        return hits;
    }

    @Override
    protected void describe(Draft draft, Map<String, String> facts) {
        DepositDetails details = details(draft.terms());
        if (details.payerName() != null) {
            facts.put("payer_name", details.payerName());
        }
        if (details.payerAccount() != null) {
            facts.put("payer_account", details.payerAccount().number().masked());
        }
    }

    @Override
    protected long countsAtOnce(Draft draft) {
        return draft.terms().accountId() == null ? 0 : draft.terms().amount().minorUnits();
    }

    @Override
    public Class<DepositDetails> detailsType() {
        return DepositDetails.class;
    }

    /** Saying that a pull has come creates money. Giving one up does not: if it comes after all, it goes to suspense. */
    @Override
    public boolean needsSecondPerson(Action action) {
        return action == Action.TRANSFER_DONE || action == Action.REVERSE;
    }

    @Override
    protected void prepare(Draft draft, Action action) {
        super.prepare(draft, action);
        if (action == Action.REVERSE) {
            Credits.mustCoverReversal(draft);
        }
    }

    @Override
    protected void entering(Draft draft, State next) {
        if (next == REJECTED || next == DEPOSIT_REVERSED) {
            DayCount.set(draft, 0);
        }
        if (next == MANUAL_CONFIRM || next == PENDING) {
            DepositProgress.of(draft).arrived = true;
        }
    }

    @Override
    protected @Nullable Instant nextWakeUp(Draft draft) {
        if (draft.state() != WAITING) {
            return null;
        }
        Instant refundSince = BankProgress.of(draft).bank.refundSince();
        if (refundSince != null) {
            Instant overdue = refundSince.plus(draft.settings().timings().refundCase());
            return Flags.raiseAt(draft, overdue, Attention.REFUND_OVERDUE, Trouble.PAYER_NOT_REFUNDED.with());
        }
        return followsSettings(draft) ? draft.cutOff() : null;
    }

    @Override
    protected boolean followsSettings(Draft draft) {
        return draft.state() == WAITING && BankProgress.of(draft).bank.certainlyUnsent();
    }

    @Override
    protected boolean servesOutsideFunds(Terms terms) {
        return details(terms).holdType() == null;
    }

    @Override
    protected BankRole bankRole() {
        return DepositAtBank.ROLE;
    }

    @Override
    protected long expected(Draft draft) {
        boolean sameMoney = creditedElsewhere(draft) && !DepositProgress.of(draft).otherMoney;
        return sameMoney ? 0 : draft.terms().amount().minorUnits();
    }

    @Override
    protected long posted(Draft draft) {
        return draft.state() == DEPOSIT_OK || draft.progress().held == Held.SUSPENSE
                ? draft.terms().amount().minorUnits()
                : 0;
    }

    /** Money that people have kept from the account does not reach it by way of a correction. */
    @Override
    protected Side counterpart(Draft draft) {
        AccountId account = draft.terms().accountId();
        Reason reason = draft.reason();
        boolean keptFromAccount = reason != null
                && (reason.code() == Code.REVIEW_REJECTED
                        || reason.code() == Code.REVERSED_BY_OPERATOR
                        || reason.code() == Code.THIRD_PARTY);
        return account == null || keptFromAccount || draft.progress().held == Held.SUSPENSE
                ? Side.house(Book.SUSPENSE)
                : Side.customer(account);
    }

    @Override
    protected List<AccountId> paidFromSuspense(Draft draft, long minorUnits) {
        return Credits.holdersOfSuspense(draft, minorUnits);
    }

    @Override
    public boolean fits(Terms terms, State state, Position position) {
        Book bank = Credits.bank(terms);
        long amount = terms.amount().minorUnits();
        boolean inSuspense = position.is(bank, Book.SUSPENSE, amount);
        return switch (state) {
            case MANUAL_CONFIRM -> inSuspense;
            case PENDING, REJECTED -> inSuspense || position.isEmpty();
            case DEPOSIT_OK ->
                position.is(bank, Book.AVAILABLE, amount)
                        || (details(terms).holdType() != null && position.is(bank, Book.FROZEN, amount));
            // After a refund, suspense has borne whatever the customer could not.
            case DEPOSIT_REVERSED ->
                inSuspense || position.is(Book.SUSPENSE, Book.AVAILABLE, Math.max(0, position.in(Book.AVAILABLE)));
            default -> position.isEmpty();
        };
    }

    @Override
    protected boolean dueOnItsDate(Procedure procedure) {
        return procedure.state() == WAITING && BankProgress.of(procedure).bank.refundSince() == null;
    }

    @Override
    public Message whereabouts(Procedure procedure) {
        DepositProgress progress = DepositProgress.of(procedure);
        return switch (procedure.state()) {
            case WAITING -> whileWaiting(procedure);
            case DEPOSIT_OK ->
                progress.held == Held.FROZEN
                        ? CustomerMessage.DEPOSIT_HELD.with()
                        : CustomerMessage.DEPOSIT_CREDITED.with();
            case REJECTED, DEPOSIT_REVERSED ->
                progress.held == Held.SUSPENSE
                        ? CustomerMessage.DEPOSIT_IN_SUSPENSE.with()
                        : progress.creditedBy != 0
                                ? CustomerMessage.DEPOSIT_BOOKED_ELSEWHERE.with()
                                : CustomerMessage.DEPOSIT_FAILED.with();
            default -> CustomerMessage.DEPOSIT_IN_REVIEW.with();
        };
    }

    private Message whileWaiting(Procedure procedure) {
        if (BankProgress.of(procedure).bank.refundSince() != null) {
            return CustomerMessage.PULL_AWAITS_REFUND.with();
        }
        LocalDate due = expectedDate(procedure);
        return due == null ? CustomerMessage.PULL_ASKED.with() : CustomerMessage.PULL_DUE.with(due);
    }
}
