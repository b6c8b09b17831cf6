package io.sluice.simulation;

import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.review.Concern;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** A transfer is submitted only when it may be, and again only when that cannot pay it twice. */
final class SendingCheck implements Check {
    private static final class Attempts {
        /** The submissions that the bank may have, by call number. */
        final Set<Integer> doubtful = new HashSet<>();

        boolean bankHasNotSeenIt;
        boolean released;
    }

    private final Store store;
    private final Bank bank;
    private final Map<ProcedureId, Attempts> attempts = new HashMap<>();

    SendingCheck(Store store, Bank bank) {
        this.store = store;
        this.bank = bank;
    }

    @Override
    public void after(Change change) {
        if (change.command() instanceof BankAnswered answered) {
            Attempts made = of(answered.call().procedure().id());
            BankResult result = answered.answer().result();
            if (result == BankResult.NOT_SENT || result == BankResult.TRY_AGAIN) {
                made.doubtful.remove(answered.call().number());
            }
            made.bankHasNotSeenIt |= result == BankResult.NO_SUCH_TRANSFER;
        } else if (change.command() instanceof Act act && act.action() == Action.START_TRANSFER) {
            of(act.id()).released = act.actor().is(Role.SUPERVISOR);
        }
        for (TransferCall call : change.effects(TransferCall.class)) {
            if (call.kind() == TransferCall.Kind.SUBMIT) {
                submitted(call, change.now());
            }
        }
    }

    private void submitted(TransferCall call, Instant now) {
        Procedure procedure = call.procedure();
        Attempts made = of(procedure.id());
        boolean first = made.doubtful.isEmpty();
        Violation.unless(
                first || (!call.channel().equals(Firm.NAIVE) && made.bankHasNotSeenIt),
                "A second submission is safe",
                bank.transferOf(procedure));
        Settings settings = store.settings();
        Violation.unless(
                made.released || !settings.pausedChannels().contains(call.channel()),
                "A paused channel sends nothing",
                procedure);
        Violation.unless(
                call.channel().equals(Firm.PROVIDER)
                        || store.get(call.bankAccount().id()).mandate() == Mandate.OPEN,
                "Nothing is sent without a mandate",
                procedure);
        if (procedure.terms().bizType() == BizType.CASH_WITHDRAW) {
            mayLeave(procedure, settings);
            Violation.unless(
                    made.bankHasNotSeenIt || inHours(procedure, settings.calendar(), now),
                    "Money leaves in hours",
                    procedure,
                    now);
        }
        made.doubtful.add(call.number());
        made.bankHasNotSeenIt = false;
    }

    private void mayLeave(Procedure procedure, Settings settings) {
        Account.Profile profile = store.get(procedure.terms().accountId()).profile();
        Violation.unless(!profile.suspended(), "Nothing leaves a suspended account", procedure);
        Violation.unless(
                !settings.blacklisted(BlacklistEntry.Kind.USER, profile.userId())
                        || procedure.progress().approved.contains(Concern.BLACKLISTED_USER),
                "A blacklist hit leaves only with approval",
                procedure);
    }

    private static boolean inHours(Procedure procedure, TradingCalendar calendar, Instant now) {
        Market market = procedure.voucher().holder().market();
        LocalDate date = procedure.transactionDate();
        return calendar.covers(market, date.getYear())
                && calendar.trades(market, date)
                && !date.isAfter(now.atOffset(ZoneOffset.ofHours(8)).toLocalDate())
                && now.isBefore(calendar.cutOff(market, date));
    }

    private Attempts of(ProcedureId id) {
        return attempts.computeIfAbsent(id, unknown -> new Attempts());
    }
}
