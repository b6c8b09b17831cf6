package io.sluice.rules;

import static io.sluice.bank.BankResult.PAID;
import static io.sluice.bank.BankResult.REFUSED;
import static io.sluice.simulation.Desk.refusal;
import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.CHIEF;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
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
    void inEveryOrderTheOfferedCorrectionsReachTheBanksLastWord(Guess guess) {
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
                        Exposure.Id.of(story.ticket.id()).newCaseId(),
                        BizType.ADJUSTMENT,
                        "100",
                        Book.AVAILABLE,
                        BANK)))
                .isEqualTo(Rejection.Code.INVALID_REQUEST);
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
    void aWriteOffThatThePaymentOvertookIsRefused() {
        var story = new Story(Guess.PULL_CAME);
        List.of(Step.NEVER_SEEN, Step.REVERSE).forEach(story::take);
        Ticket writeOff = story.desk.settle(story.caseId(), BizType.ADJUSTMENT, "100", Book.SUSPENSE, BANK);
        story.take(Step.PAID);

        assertThat(refusal(() -> writeOff.approve(SUPERVISOR))).isEqualTo(Rejection.Code.INSUFFICIENT_FUNDS);
        assertThat(story.desk.cases()).containsExactly("P2 SUSPENSE");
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
    void undoingACorrectionIsAChangeOfSignInTheSameCase() {
        var story = new Story(Guess.WITHDRAWAL_PAID);
        story.take(Step.REFUSED);
        assertThat(story.desk.get(story.caseId()).figures().open()).isEqualTo(story.desk.money("100"));

        List.of(Step.WORK_THE_CASES, Step.PAID).forEach(story::take);

        assertThat(story.desk.openCases()).extracting(Case::id).containsExactly(story.caseId());
        assertThat(story.desk.get(story.caseId()).figures().open().decimal()).isEqualTo("-100.00");
        assertThat(story.desk.account().profile().suspended()).isTrue();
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

        CaseId caseId() {
            return Exposure.Id.of(ticket.id()).newCaseId();
        }

        /** People book what is offered, empty suspense, and close a case that is left with nothing open. */
        void workTheCases() {
            Case exposed = desk.get(caseId());
            Case.Offer offer = exposed == null ? null : exposed.figures().correction();
            if (offer != null) {
                desk.settle(
                                caseId(),
                                BizType.ADJUSTMENT,
                                offer.amount().decimal(),
                                offer.from().book(),
                                offer.to().book())
                        .approve(SUPERVISOR);
            }
            for (Case found : desk.openCases()) {
                if (found.item() == null) {
                    assertThat(found.figures().open().minorUnits()).isZero();
                    desk.run(new WorkCase(found.id(), WorkCase.Action.RESOLVE, CHIEF, "Right."));
                } else if (found.item().open().minorUnits() < 0) {
                    settle(found, BizType.ADJUSTMENT, Book.AVAILABLE, Book.SUSPENSE);
                } else {
                    settle(found, BizType.ALLOCATE, Book.SUSPENSE, Book.AVAILABLE);
                }
            }
        }

        private void settle(Case found, BizType type, Book from, Book to) {
            desk.settle(found.id(), type, "100", from, to).approve(SUPERVISOR);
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
