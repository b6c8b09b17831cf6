package io.sluice.rules;

import static io.sluice.bank.BankResult.PAID;
import static io.sluice.bank.BankResult.REFUSED;
import static io.sluice.simulation.Desk.refusal;
import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.Undo;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.DisputedMoney;
import io.sluice.rules.procedure.State;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** People guess, the bank has its say and changes its mind, and people put the books right in between. */
class DisputesTest {
    private static final Book BANK = Book.bank(CAREFUL);

    enum Guess {
        PULL_CAME,
        PULL_FAILED,
        WITHDRAWAL_PAID,
        WITHDRAWAL_FAILED
    }

    enum Step {
        NEVER_SEEN,
        REFUSED,
        PAID,
        RETURNED,
        REVERSE,
        WORK_THE_CASES
    }

    @ParameterizedTest
    @EnumSource
    void inEveryOrderTheCasesHoldEnoughToReachTheBanksLastWord(Guess guess) {
        orders(5).forEach(steps -> {
            var story = new Story(guess);
            assertThatCode(() -> {
                        steps.forEach(story::take);
                        story.workTheCases();
                    })
                    .as("%s", steps)
                    .doesNotThrowAnyException();

            assertThat(story.desk.balance()).as("%s", steps).isEqualTo(story.rightBalance());
            assertThat(story.desk.cases()).as("%s", steps).isEmpty();
        });
    }

    @Test
    void aReversedDepositIsNotTakenFromItsCustomerAgain() {
        var story = new Story(Guess.PULL_CAME);
        Desk desk = story.desk;
        story.ticket.actWithApproval(Action.REVERSE).report(REFUSED);

        assertThat(refusal(() -> desk.settle(
                        DisputedMoney.dispute(story.ticket.id()), BizType.ADJUSTMENT, "100", Book.AVAILABLE, BANK)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }

    @Test
    void aTrailingMessageDoesNotOutweighTheBanksRetraction() {
        var desk = new Desk();
        desk.pull("100")
                .answer(PAID)
                .report(REFUSED)
                .actWithApproval(Action.REVERSE)
                .report(BankResult.ACCEPTED);

        assertThat(refusal(() -> desk.settle(BizType.ALLOCATE, "100", Book.SUSPENSE, Book.AVAILABLE)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }

    @Test
    void anAdjustmentThatWasUndoneNoLongerStopsAReversal() {
        var story = new Story(Guess.WITHDRAWAL_PAID);
        List.of(Step.REFUSED, Step.WORK_THE_CASES, Step.PAID, Step.WORK_THE_CASES)
                .forEach(story::take);

        assertThat(story.ticket.actWithApproval(Action.REVERSE).state()).isEqualTo(State.TRANSFER_REVERSED);
    }

    @Test
    void aWriteOffThatThePaymentOvertookOpensACase() {
        var story = new Story(Guess.PULL_CAME);
        List.of(Step.NEVER_SEEN, Step.REVERSE).forEach(story::take);
        Ticket writeOff = story.desk.settle(BizType.ADJUSTMENT, "100", Book.SUSPENSE, BANK);
        story.take(Step.PAID);

        writeOff.approve(SUPERVISOR);

        assertThat(story.desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
    }

    @Test
    void aPaymentAfterTwoOtherWordsStillCounts() {
        var story = new Story(Guess.WITHDRAWAL_FAILED);
        story.ticket.report(BankResult.TAKEN_NOT_PAID).report(REFUSED);
        story.take(Step.WORK_THE_CASES);

        story.ticket.report(PAID);

        assertThat(story.desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
        assertThat(story.desk.account().profile().suspended()).isTrue();
    }

    @Test
    void undoingAnAdjustmentLeavesItsDisputeOpenWithTheMoney() {
        var story = new Story(Guess.WITHDRAWAL_PAID);
        List.of(Step.REFUSED, Step.WORK_THE_CASES, Step.PAID).forEach(story::take);
        CaseId dispute = DisputedMoney.dispute(story.ticket.id());

        story.desk
                .settle(Undo.idFor(dispute), BizType.ADJUSTMENT, "100", Book.AVAILABLE, BANK)
                .approve(SUPERVISOR);

        assertThat(story.desk.get(dispute).held()).isEqualTo(10_000);
    }

    /** Each starts with the bank's first word, since until then people have nothing to go by. */
    private static Stream<List<Step>> orders(int length) {
        return length == 1
                ? Stream.of(Step.NEVER_SEEN, Step.REFUSED, Step.PAID, Step.RETURNED)
                        .map(List::of)
                : orders(length - 1)
                        .flatMap(before -> Stream.of(Step.values()).map(step -> {
                            List<Step> steps = new ArrayList<>(before);
                            steps.add(step);
                            return steps;
                        }));
    }

    private static final class Story {
        final Desk desk = new Desk();
        final boolean pull;
        final Ticket ticket;
        Step lastWord = Step.NEVER_SEEN;

        Story(Guess guess) {
            pull = guess == Guess.PULL_CAME || guess == Guess.PULL_FAILED;
            ticket = (pull ? desk.pull("100") : desk.withdraw("100", CAREFUL)).unanswered();
            switch (guess) {
                case PULL_CAME -> ticket.actWithApproval(Action.TRANSFER_DONE);
                case PULL_FAILED -> ticket.act(Action.TRANSFER_FAILED, OPERATOR);
                case WITHDRAWAL_PAID -> ticket.act(Action.TRANSFER_DONE, OPERATOR);
                case WITHDRAWAL_FAILED -> ticket.actWithApproval(Action.TRANSFER_FAILED);
            }
        }

        void take(Step step) {
            switch (step) {
                case NEVER_SEEN -> {
                    if (lastWord == Step.NEVER_SEEN) {
                        ticket.answer(BankResult.NO_SUCH_TRANSFER).after(Duration.ofMinutes(5));
                    }
                }
                case REVERSE -> ifAllowed(() -> ticket.actWithApproval(Action.REVERSE));
                case WORK_THE_CASES -> workTheCases();
                default -> {
                    ticket.report(BankResult.valueOf(step.name()));
                    lastWord = lastWord == Step.RETURNED ? lastWord : step;
                }
            }
        }

        String rightBalance() {
            return (lastWord != Step.PAID ? 100_000 : pull ? 100_100 : 99_900) + " / 0 / 0";
        }

        /** Suspense first. Any other case is adjusted while the customer's balance is wrong, and then resolved. */
        void workTheCases() {
            for (Case found : desk.openCases()) {
                if (found.item() != null && found.item().onSuspense()) {
                    emptySuspense(found);
                }
            }
            for (Case found : desk.openCases()) {
                if (found.held() > 0 && excess() != 0) {
                    boolean over = excess() > 0;
                    settle(found, BizType.ADJUSTMENT, over ? Book.AVAILABLE : BANK, over ? BANK : Book.AVAILABLE);
                }
            }
            desk.openCases()
                    .forEach(
                            found -> desk.run(new WorkCase(found.id(), WorkCase.Action.RESOLVE, SUPERVISOR, "Right.")));
        }

        private void emptySuspense(Case found) {
            if (found.item().open().minorUnits() < 0) {
                settle(found, BizType.ADJUSTMENT, excess() > 0 ? Book.AVAILABLE : BANK, Book.SUSPENSE);
            } else if (lastWord == Step.PAID) {
                settle(found, BizType.ALLOCATE, Book.SUSPENSE, Book.AVAILABLE);
            } else {
                settle(found, BizType.ADJUSTMENT, Book.SUSPENSE, BANK);
            }
        }

        private void settle(Case found, BizType type, Book from, Book to) {
            desk.settle(found.id(), type, "100", from, to).approve(SUPERVISOR);
        }

        private long excess() {
            return Long.parseLong(desk.balance().split(" ", -1)[0])
                    - Long.parseLong(rightBalance().split(" ", -1)[0]);
        }

        private static void ifAllowed(Runnable action) {
            try {
                action.run();
            } catch (Rejection refused) {
                assertThat(refused.code()).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
            }
        }
    }
}
