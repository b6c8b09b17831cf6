package io.sluice.simulation;

import static io.sluice.simulation.PlantedFaultsTest.assertCaught;
import static io.sluice.simulation.PlantedFaultsTest.commands;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.exposure.Reassess;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Accounts;
import io.sluice.rules.payments.merchant.RunPayout;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.review.WorkReview;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Plants the ways in which 0.1.0 lost or doubled money when a bank and the books disagreed. */
class PlantedDisputesTest {
    private static final String SHOWN_PAID = "What a statement shows paid is not postponed, paid again or failed";
    private static final String TWICE = "Nobody gets money twice";

    @Test
    void postponingWhatAStatementShowsPaid() {
        assertCaught(SHOWN_PAID, actingBlindly(Action.MOVE_NEXT));
    }

    @Test
    void rejectingWhatAStatementShowsPaid() {
        assertCaught(SHOWN_PAID, actingBlindly(Action.REJECT));
    }

    @Test
    void reversingWhatHasBeenCorrected() {
        assertCaught("What has been corrected is not reversed", actingBlindly(Action.REVERSE));
    }

    @Test
    void aCorrectionTheWrongWay() {
        assertCaught("A correction moves what is open towards 0", commands((command, store) -> {
            ProcedureRef reviewed = command instanceof WorkReview work
                    ? store.get(work.id()).question().procedureId()
                    : null;
            Terms.Details details = command instanceof BookCase asked
                    ? asked.details()
                    : reviewed == null
                            ? null
                            : store.get(ProcedureId.of(reviewed)).terms().details();
            Case found = details instanceof CaseBookingDetails booking ? store.get(booking.caseId()) : null;
            Case.Offer offer = found == null || found.figures() == null
                    ? null
                    : found.figures().correction();
            if (offer == null
                    || found.finding().procedureId() == null
                    || Firm.PROVIDER.equals(found.finding().channel())
                    || !((CaseBookingDetails) details).from().equals(offer.to())) {
                return command;
            }
            Money booked = found.figures().booked();
            var mirrored =
                    new Money(booked.minorUnits() - found.figures().open().minorUnits(), booked.ccy());
            return misled(
                    command,
                    ProcedureId.of(found.finding().procedureId()),
                    List.of(new Shown.Line(LocalDate.EPOCH, false, mirrored)));
        }));
    }

    @Test
    void bookingAReportedReturnThatHasBeenCorrected() {
        assertCaught(TWICE, commands((command, store) -> {
            Procedure subject = command instanceof BankReported report
                            && report.reference() != null
                            && report.answer().result() == BankResult.RETURNED
                    ? store.procedure(ChannelRules.procedureIdIn(report.reference()))
                    : null;
            return subject != null && subject.state() == State.TRANSFER_DONE
                    ? misled(command, subject.id(), List.of())
                    : command;
        }));
    }

    @Test
    void anAdjustedLineThatReservesNoReference() {
        assertCaught(
                TWICE,
                commands((command, store) -> command instanceof BookCase asked
                        ? new BookCase(asked.caller(), asked.bizType(), asked.amount(), asked.details())
                        : command));
    }

    @Test
    void creditingALineWhoseDepositHasAnotherId() {
        assertCaught(TWICE, new Fault() {
            @Override
            public Object fact(Object stored) {
                return stored instanceof List<?> list
                                && list.stream().allMatch(UnshownDeposits.Deposit.class::isInstance)
                        ? List.of()
                        : stored;
            }
        });
    }

    @Test
    void leavingAnOverpaidAccountActive() {
        assertCaught("An account that holds more than its due is suspended", commands((command, store) -> {
            Procedure subject = command instanceof Reassess reassess
                    ? store.procedure(reassess.id().procedure())
                    : null;
            AccountId account = subject == null || subject.terms().bizType() != BizType.CASH_WITHDRAW
                    ? null
                    : subject.terms().accountId();
            return account == null
                    ? command
                    : new Tampered(command, decision -> {
                        Object result = command.decide(decision);
                        Accounts.setSuspended(decision, decision.get(account), false, Actor.SYSTEM, "Planted.");
                        return result;
                    });
        }));
    }

    @Test
    void payingOutASaleThatItsProviderDenies() {
        assertCaught(
                "A payout is its lines, less the sales that their provider denies",
                commands((command, store) -> command instanceof RunPayout run
                        ? new RunPayout(
                                run.accountId(),
                                run.revision(),
                                run.sales(),
                                run.refunds(),
                                run.failed(),
                                0,
                                run.owed(),
                                run.actor())
                        : command));
    }

    @Test
    void anOperatorClosingACaseWithOpenMoney() {
        assertCaught(
                "Only a supervisor who had no hand in it accepts open money",
                commands((command, store) -> command instanceof WorkCase work
                                && work.actor().is(Role.OPERATOR)
                        ? new WorkCase(
                                work.id(), work.action(), Actor.of(work.actor().name(), Role.SUPERVISOR), work.remark())
                        : command));
    }

    @Test
    void moneyThatVanishesWithItsCase() {
        assertCaught(
                "A case is open exactly while money is open",
                commands((command, store) -> command instanceof WorkCase work
                                && work.action() == WorkCase.Action.RESOLVE
                                && work.actor().is(Role.SUPERVISOR)
                                && store.get(work.id()).exposure() != null
                                && store.get(work.id()).finding().procedureId() == null
                                && store.get(work.id()).isOpen()
                        ? new Tampered(
                                command,
                                decision -> Cases.close(decision, decision.get(work.id()), work.actor(), work.remark()))
                        : command));
    }

    @Test
    void aLineThatNobodyIsToldOf() {
        assertCaught(
                "The gap is the open and accepted exposures",
                commands((command, store) ->
                        command instanceof Reassess reassess && reassess.id().line() != 0
                                ? new Tampered(command, decision -> reassess.id())
                                : command));
    }

    @Test
    void aCaseThatOutlivesItsRetractedStatement() {
        assertCaught(
                "The gap is the open and accepted exposures",
                commands((command, store) -> command instanceof Reassess reassess
                                && reassess.id().line() != 0
                                && store.evidence.line(reassess.id().line()).files == 0
                        ? new Tampered(command, decision -> reassess.id())
                        : command));
    }

    /** The action, and its approval, know nothing of statements or corrections. */
    private static Fault actingBlindly(Action action) {
        return commands((command, store) -> {
            ProcedureId subject = command instanceof Act act && act.action() == action
                    ? act.id()
                    : command instanceof WorkReview work
                                    && store.get(work.id()).question() instanceof ActionRequest request
                                    && request.action() == action
                            ? request.procedureId()
                            : null;
            return subject == null || store.get(subject).terms().bizType() != BizType.CASH_WITHDRAW
                    ? command
                    : misled(command, subject, List.of());
        });
    }

    /** Decides a command as if these were a Procedure's lines and it had no exposure, and then lets it see the truth. */
    private static Command<?> misled(Command<?> command, ProcedureId subject, List<Shown.Line> lines) {
        return new Tampered(command, decision -> {
            var key = new Shown.Of(subject);
            Shown real = decision.get(key);
            decision.put(key, new Shown(lines, real.bookedAt()));
            Draft before = Draft.of(decision, decision.get(subject));
            boolean exposed = BankProgress.of(before).exposed;
            BankProgress.of(before).exposed = !lines.isEmpty();
            BankProgress.of(before).bank.showPaid(false, false, decision.now());
            before.write();
            Object result = command.decide(decision);
            decision.put(key, real);
            Draft after = Draft.of(decision, decision.get(subject));
            BankProgress.of(after).exposed |= exposed;
            after.save();
            return result;
        });
    }

    private record Tampered(Command<?> meant, Function<Decision, Object> instead) implements Command<Object> {
        @Override
        public List<Key<?>> needs() {
            return meant.needs();
        }

        @Override
        public boolean creates() {
            return meant.creates();
        }

        @Override
        public Object decide(Decision decision) {
            return instead.apply(decision);
        }
    }
}
