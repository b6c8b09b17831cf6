package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.ledger.Ledger;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.review.Review;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Each test plants a bug around the real rules, and names the promise by which the simulation must catch it. */
class PlantedFaultsTest {
    private static final int SEEDS = 100;

    @Test
    void aRefundOnTimeOut() {
        assertCaught(
                "Sluice books only what the bank has done",
                commands((command, store) -> command instanceof BankAnswered answered
                                && answered.answer().result() == BankResult.UNKNOWN
                        ? new BankAnswered(answered.call(), BankAnswer.of(BankResult.REFUSED, null))
                        : command));
    }

    @Test
    void processingTakenForPaid() {
        assertCaught(
                "Sluice books only what the bank has done",
                commands((command, store) -> command instanceof BankAnswered answered
                                && answered.answer().result() == BankResult.ACCEPTED
                        ? new BankAnswered(answered.call(), BankAnswer.of(BankResult.PAID, null))
                        : command));
    }

    @Test
    void aSkippedVersionCheck() {
        assertCaught(
                "People act on the version that they saw",
                commands((command, store) -> command instanceof Act act
                        ? new Act(
                                act.id(),
                                act.action(),
                                store.get(act.id()).version(),
                                act.transferRef(),
                                act.actor(),
                                act.remark())
                        : command));
    }

    @Test
    void resendingToABankThatDoesNotDeduplicate() {
        assertCaught("A second submission is safe", new Fault() {
            @Override
            public ChannelRules channel(ChannelRules real) {
                return new ChannelRules(
                        real.name(), real.prefix(), real.automatic(), real.withdrawals(), real.pulls(), true);
            }
        });
    }

    @Test
    void selfApproval() {
        assertCaught("Nobody approves their own request", facts(Review.class, review -> {
            Review.Brief was = review.brief();
            var brief = new Review.Brief(
                    "nobody",
                    List.of(),
                    was.amount(),
                    was.concerns(),
                    was.tier(),
                    was.facts(),
                    was.policyVersion(),
                    was.sla(),
                    was.openedAt());
            return new Review(review.id(), review.revision(), review.question(), brief, review.standing());
        }));
    }

    @Test
    void oneSupervisorCountingTwice() {
        assertCaught("Nobody counts twice", facts(Review.class, review -> {
            Review.Standing was = review.standing();
            List<String> anonymous = Collections.nCopies(was.approvers().size(), "somebody");
            var standing = new Review.Standing(
                    was.state(),
                    was.version(),
                    was.assignee(),
                    anonymous,
                    was.passedBy(),
                    was.escalated(),
                    was.alarms(),
                    was.assignedAt(),
                    was.endedAt());
            return new Review(review.id(), review.revision(), review.question(), review.brief(), standing);
        }));
    }

    @Test
    void unfreezingWhatWasNeverFrozen() {
        assertCaught("Frozen and in transit are what Procedures account for", afterWithdraw((decision, withdrawal) -> {
            AccountId account = withdrawal.terms().accountId();
            Money amount = withdrawal.terms().amount();
            if (withdrawal.state() == State.REJECTED
                    && decision.get(account).balance().frozen() >= amount.minorUnits()) {
                new Ledger(decision, withdrawal.id().value(), withdrawal.version())
                        .post(account, Book.FROZEN, Book.AVAILABLE, amount);
            }
        }));
    }

    @Test
    void aLostJob() {
        assertCaught("An unfinished Procedure has a job", afterWithdraw((decision, withdrawal) -> {
            var subject = new Job.Subject(Job.Kind.PROCEDURE, withdrawal.id().toString());
            decision.put(subject, Job.at(subject, withdrawal.revision(), null));
        }));
    }

    @Test
    void forgottenDayTotals() {
        assertCaught(
                "A day's total is what its user has moved",
                facts(Account.class, account -> account.with(DayTotals.NONE)));
    }

    /** The seed in the message must fail alone, in the same words. */
    static void assertCaught(String promise, Fault fault) {
        Violation caught = violation(1, SEEDS, fault);
        assertThat(caught).hasMessageContaining(promise);

        Matcher seed = Pattern.compile("-Dsluice\\.seed=(\\d+)\\. At step \\d+").matcher(caught.getMessage());
        assertThat(seed.find()).isTrue();
        assertThat(violation(Long.parseLong(seed.group(1)), 1, fault)).hasMessageContainingAll(seed.group(), promise);
    }

    private static Violation violation(long firstSeed, int seeds, Fault fault) {
        return assertThrows(Violation.class, () -> Simulation.run(firstSeed, seeds, fault, change -> {}));
    }

    static Fault commands(BiFunction<Command<?>, Store, Command<?>> rewrite) {
        return new Fault() {
            @Override
            public Command<?> command(Command<?> meant, Store store) {
                return rewrite.apply(meant, store);
            }
        };
    }

    private static <T> Fault facts(Class<T> type, UnaryOperator<T> rewrite) {
        return new Fault() {
            @Override
            public Object fact(Object stored) {
                return type.isInstance(stored) ? rewrite.apply(type.cast(stored)) : stored;
            }
        };
    }

    private static Fault afterWithdraw(BiConsumer<Decision, Procedure> more) {
        return commands(
                (command, store) -> command instanceof Withdraw withdraw ? new Followed(withdraw, more) : command);
    }

    private record Followed(Withdraw withdraw, BiConsumer<Decision, Procedure> more)
            implements Command<Created<Procedure>> {
        @Override
        public List<Key<?>> needs() {
            return withdraw.needs();
        }

        @Override
        public Created<Procedure> decide(Decision decision) {
            Created<Procedure> created = withdraw.decide(decision);
            if (created.first()) {
                more.accept(decision, created.value());
            }
            return created;
        }
    }
}
