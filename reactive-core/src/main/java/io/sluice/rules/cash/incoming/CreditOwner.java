package io.sluice.rules.cash.incoming;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.DepositProgress;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Exposures;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.reconciliation.LineClaim;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Books a credit that matching has found the owner of, as an ordinary deposit. It may come twice, or late: the line's key
 * lets only one through, and the owner must still fit under the account's lock.
 *
 * @param bankId the bank's own id for the line, if that tells it from all others
 * @param ids all under which someone might report the same money
 */
public record CreditOwner(
        Credit credit,
        Candidate owner,
        MatchTerms terms,
        @Nullable String bankId,
        List<String> ids) implements Command.Internal<CreditOwner.Result> {
    /** Null in place of a deposit if the line, the notice or the customer has changed meanwhile. */
    public record Result(
            @Nullable ProcedureId deposit, @Nullable DepositNotice usedNotice) {
        static final Result OVERTAKEN = new Result(null, null);
    }

    /** Taken for a deposit that Sluice gave its line, with no person. */
    public static ProcedureKey matchedBySluice(ProcedureId deposit) {
        return new ProcedureKey("matched-" + deposit, "matched");
    }

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(List.of(accountId(), caller().key(), unshown()));
        keys.addAll(Exposures.lineFacts(credit.lineId(), credit.channel()));
        keys.addAll(LineClaim.idFacts(credit.channel(), ids, credit.amount()));
        keys.add(ProcedureKey.deposit(credit.channel(), lineKey().key()));
        keys.add(BankReported.earlyRefund(
                credit.channel(), requireNonNullElse(bankId, lineKey().key())));
        Stream.ofNullable(owner.bankAccount()).forEach(keys::add);
        Stream.ofNullable(owner.notice()).map(DepositNotice::key).forEach(keys::add);
        return keys;
    }

    @Override
    public List<Key<?>> needsAt(Instant now) {
        List<Key<?>> keys = needs();
        keys.addAll(LineKeys.creditedAround(accountId(), credit.amount(), credit.day(), TradingDay.dateAt(now)));
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    /** Refused if the account may have had this money under another id. */
    @Override
    public Result decide(Decision decision) {
        StrayLine line = decision.find(new StrayLine.Id(credit.lineId()));
        Exposure exposure = decision.find(Exposure.Id.ofLine(credit.lineId()));
        boolean peoplesAlready =
                exposure != null && (LineClaim.corrected(exposure) || exposure.standing() != Exposure.Standing.OPEN);
        Candidate now = stillFitting(decision);
        if (line == null
                || peoplesAlready
                || now == null
                || decision.find(lineKey()) != null
                || justReported(decision)) {
            return Result.OVERTAKEN;
        }
        List<String> ownIds =
                ids.stream().filter(id -> !ofOtherMoney(decision, id)).toList();
        Procedure reported = reported(decision, line);
        Procedure deposit = reported != null ? reported : start(decision, line, now, ownIds);
        LineClaim.take(decision, line, ownIds, deposit);
        if (reported == null || decision.find(matchedBySluice(deposit.id())) == null) {
            decision.put(matchedBySluice(deposit.id()), deposit.id());
        }
        Exposures.reassessLine(decision, line.id(), line.channel());
        DepositNotice notice = now.notice();
        boolean noticed = reported != null && decision.find(DepositNotice.usedBy(deposit.id())) != null;
        return new Result(deposit.id(), notice == null || noticed ? null : notice.matchTo(decision, deposit.id()));
    }

    private @Nullable Candidate stillFitting(Decision decision) {
        var directory = new Directory();
        directory.add(decision.get(accountId()));
        if (owner.bankAccount() != null) {
            directory.add(decision.get(owner.bankAccount()));
        }
        if (owner.notice() != null) {
            DepositNotice notice = decision.get(owner.notice().key());
            // It may be what chose between the user's accounts.
            if (!notice.waitsAt(decision.now())) {
                return null;
            }
            directory.add(notice);
        }
        Match match = new CreditMatcher(directory, terms, decision.now()).match(credit);
        return match.why() == Match.Why.FITS ? match.owner() : null;
    }

    /** What was loaded lacks whatever this very batch has booked. */
    private boolean justReported(Decision decision) {
        return decision.earlier(Flow.class).stream()
                .filter(flow -> flow.to() == State.WAITING || flow.to() == State.TRANSFER_REVERSED)
                .map(flow -> decision.get(new ProcedureId(flow.procedureId())).terms())
                .anyMatch(other -> accountId().equals(other.accountId())
                        && other.amount().minorUnits() == credit.amount().minorUnits());
    }

    /** The deposit that a service or the bank has reported for this money, under an id that the line lacks. */
    private @Nullable Procedure reported(Decision decision, StrayLine line) {
        List<UnshownDeposits.Deposit> unshown = requireNonNullElse(decision.find(unshown()), List.of());
        decision.need(unshown.stream().map(UnshownDeposits.Deposit::id).toList());
        return unshown.stream()
                .filter(one -> Math.abs(ChronoUnit.DAYS.between(one.day(), line.day())) <= LineKeys.NEAR_DAYS)
                .map(one -> decision.get(one.id()))
                .filter(one -> one.terms().bizType() == BizType.CASH_DEPOSIT && !Deposit.pulled(one.terms()))
                .min(Comparator.comparingLong(one -> one.id().value()))
                .orElse(null);
    }

    private Procedure start(Decision decision, StrayLine line, Candidate fitting, List<String> ownIds) {
        UnshownDeposits.mustNotExplain(decision, line, accountId());
        String channel = credit.channel();
        boolean free = bankId != null
                && ownIds.contains(bankId)
                && LineKeys.bookedUnder(decision, channel, bankId, line.amount()) == null;
        String transactionId = free ? requireNonNull(bankId) : lineKey().key();
        LinePayer payer = credit.payer();
        var matched = new DepositDetails.Matched(
                line.id(),
                List.copyOf(fitting.clues()),
                fitting.notice() == null ? null : fitting.notice().id());
        var creation = new Creation(
                decision,
                caller(),
                new Terms(
                        BizType.CASH_DEPOSIT,
                        accountId(),
                        LineClaim.inCurrencyOf(fitting.account(), line.amount()),
                        0,
                        channel,
                        null,
                        transactionId,
                        DepositDetails.paidBy(
                                DepositDetails.Type.NORMAL, payer.name(), payer.account(), line.day(), matched)));
        boolean doubtful = creditedOtherwise(decision, line);
        Draft draft = creation.start(null, null);
        draft.knownAs(ProcedureKey.deposit(channel, transactionId));
        DepositProgress progress = DepositProgress.of(draft);
        progress.arrived = true;
        progress.restsOnLine = true;
        progress.likeLine = doubtful;
        progress.payerDigest = payer.numberDigest(Settings.of(decision));
        return BankReported.saveNewDeposit(draft);
    }

    /** A correction, or another channel's line, has brought the account this amount: one file may have come twice. */
    private boolean creditedOtherwise(Decision decision, StrayLine line) {
        ProcedureId earlier =
                LineKeys.standingCredit(decision, LineKeys.credited(accountId(), line.amount(), line.day()));
        return earlier != null
                && !credit.channel().equals(decision.get(earlier).terms().channel());
    }

    /** A payer may quote the id of a deposit that has another amount, or a line of its own. Or a wrong file gave the id to another account. */
    private boolean ofOtherMoney(Decision decision, String id) {
        ProcedureId known = decision.find(ProcedureKey.deposit(credit.channel(), id));
        return known != null
                && (!decision.get(known).terms().amount().asReconciled().equals(credit.amount())
                        || (BankProgress.of(decision.get(known)).restsOnLine
                                && !accountId()
                                        .equals(decision.get(known).terms().accountId()))
                        || !requireNonNullElse(decision.find(new Shown.Of(known)), Shown.NOTHING)
                                .lines()
                                .isEmpty());
    }

    private AccountId accountId() {
        return owner.account().id();
    }

    private ProcedureKey lineKey() {
        return StrayLine.bookedAs(credit.channel(), credit.lineId());
    }

    private Caller caller() {
        return Caller.bank(lineKey());
    }

    private UnshownDeposits unshown() {
        return new UnshownDeposits(
                accountId(), credit.channel(), credit.amount().minorUnits());
    }
}
