package io.sluice.rules.review;

import static io.sluice.simulation.Desk.refusal;
import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.CHIEF;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.OPERATOR_2;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static io.sluice.simulation.Firm.SUPERVISOR_2;
import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.decision.Rejection.Code;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.Duty;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Tier;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private final Desk desk = new Desk(Market.US, "USD", "2027-02-01T10:00");

    @BeforeEach
    void fund() {
        desk.fund("5000000");
    }

    @ParameterizedTest
    @CsvSource({
        "50000,",
        "50000.01, OPERATOR",
        "99999.99, OPERATOR",
        "100000, SUPERVISOR",
        "1000000, SUPERVISOR",
        "1000000.01, TWO_SUPERVISORS"
    })
    void theAmountChoosesTheTier(String amount, Tier tier) {
        assertThat(tier(desk.withdraw(amount, CAREFUL))).isEqualTo(tier);
    }

    @Test
    void aDaysWithdrawalsCountTogetherLessThoseThatFailed() {
        Ticket failed = desk.withdraw("50000", CAREFUL).answer(BankResult.REFUSED);
        assertThat(failed.state()).isEqualTo(State.REJECTED);

        assertThat(Stream.of("50000", "0.01", "50000", "900000").map(amount -> tier(desk.withdraw(amount, CAREFUL))))
                .containsExactly(null, Tier.OPERATOR, Tier.SUPERVISOR, Tier.TWO_SUPERVISORS);

        desk.at("2027-02-02T10:00");
        assertThat(tier(desk.withdraw("50000", CAREFUL))).isNull();
    }

    @Test
    void oneThatMovesToAnotherDayIsWeighedWithThatDaysWithdrawals() {
        desk.bankInReach(false);
        desk.at("2027-02-06T04:00");
        Ticket friday = desk.withdraw("30000", CAREFUL);
        desk.at("2027-02-06T05:00");
        Ticket weekend = desk.withdraw("30000", CAREFUL);
        desk.at("2027-02-08T00:00");

        assertThat(Stream.of(friday, weekend).map(ReviewTest::tier)).containsExactly(null, Tier.OPERATOR);
    }

    @Test
    void aStrangerABlacklistHitAndAnUnknownCurrencyGoToASupervisor() {
        Ticket stranger = desk.withdraw("1", desk.bankAccount(CAREFUL, "Lee Siu Ming"), 0, WithdrawalDetails.PLAIN);
        desk.set(new BlacklistEntry(BlacklistEntry.Kind.USER, Desk.USER, Desk.USER, true));
        Ticket blacklisted = desk.withdraw("1", CAREFUL);
        Ticket yen = new Desk(Market.HK, "JPY", "2027-02-01T10:00").withdraw("1", CAREFUL);

        for (Ticket ticket : List.of(blacklisted, yen)) {
            assertThat(refusal(() -> ticket.approve(OPERATOR))).isEqualTo(Code.FORBIDDEN);
            assertThat(ticket.approve(SUPERVISOR).state()).isEqualTo(State.TRANSFER_AUTO);
        }
        assertThat(tier(stranger)).isEqualTo(Tier.SUPERVISOR);
        assertThat(stranger.approve(SUPERVISOR).reason())
                .as("nobody approved the later hit")
                .isEqualTo(Reason.Code.BLACKLISTED);
    }

    @Test
    void twoSupervisorsAreTwoPeopleByEveryRoute() {
        Ticket large = desk.withdraw("2000000", CAREFUL).approve(SUPERVISOR);
        assertThat(large.review().standing().state()).isEqualTo(ReviewState.PENDING);
        onDuty(SUPERVISOR);
        var reassign = new WorkReview(
                large.review().id(),
                WorkReview.Action.REASSIGN,
                large.review().standing().version(),
                SUPERVISOR.name(),
                CHIEF,
                "Yours.");

        assertThat(refusal(() -> large.approve(SUPERVISOR))).isEqualTo(Code.FORBIDDEN);
        assertThat(refusal(() -> large.act(Action.MANUAL_CONFIRM, SUPERVISOR))).isEqualTo(Code.FORBIDDEN);
        assertThat(refusal(() -> large.approve(Firm.ROBOT))).isEqualTo(Code.FORBIDDEN);
        assertThat(refusal(() -> desk.run(reassign))).isEqualTo(Code.INVALID_REQUEST);
        assertThat(route(Map.of(), large)).isEmpty();
        assertThat(large.act(Action.MANUAL_CONFIRM, SUPERVISOR_2).state()).isEqualTo(State.TRANSFER_AUTO);
    }

    @Test
    void oneRejectionIsEnough() {
        Ticket large =
                desk.withdraw("2000000", CAREFUL).approve(SUPERVISOR).work(WorkReview.Action.REJECT, SUPERVISOR_2);

        assertThat(large.reason()).isEqualTo(Reason.Code.REVIEW_REJECTED);
    }

    /** A review that an operator may decide. Where it is assigned, olga has it; a dash means refused. */
    @ParameterizedTest(name = "{1} in {0}")
    @CsvSource(delimiter = '|', textBlock = """
            # from    | who        | CLAIM    APPROVE  REJECT   ESCALATE  HAND_BACK REASSIGN WITHDRAW COMMENT
            PENDING   | olga       | ASSIGNED APPROVED REJECTED ESCALATED -         -        -        PENDING
            PENDING   | supervisor | ASSIGNED APPROVED REJECTED ESCALATED -         ASSIGNED -        PENDING
            PENDING   | requester  | -        -        -        -         -         -        WITHDRAWN -
            PENDING   | admin      | -        -        -        -         -         -        -        -
            ASSIGNED  | olga       | ASSIGNED APPROVED REJECTED ESCALATED PENDING   -        -        ASSIGNED
            ASSIGNED  | omar       | -        -        -        -         -         -        -        ASSIGNED
            ASSIGNED  | supervisor | ASSIGNED APPROVED REJECTED ESCALATED -         ASSIGNED -        ASSIGNED
            ESCALATED | olga       | -        -        -        -         -         -        -        ESCALATED
            ESCALATED | supervisor | ASSIGNED APPROVED REJECTED -         -         ASSIGNED -        ESCALATED
            APPROVED  | supervisor | -        -        -        -         -         -        -        APPROVED
            REJECTED  | supervisor | -        -        -        -         -         -        -        REJECTED
            WITHDRAWN | supervisor | -        -        -        -         -         -        -        WITHDRAWN
            """)
    void everyActionInEveryState(ReviewState from, String who, String expected) {
        onDuty(SUPERVISOR_2);
        Actor actor = Map.of(
                        "olga",
                        OPERATOR,
                        "omar",
                        OPERATOR_2,
                        "supervisor",
                        SUPERVISOR,
                        "requester",
                        Firm.SERVICE,
                        "admin",
                        Firm.ADMIN)
                .get(who);
        List<String> results = new ArrayList<>();
        for (WorkReview.Action action : WorkReview.Action.values()) {
            Review opened = desk.run(outside(action.name(), "100")).value();
            Review review = switch (from) {
                case PENDING -> opened;
                case ASSIGNED -> work(opened, WorkReview.Action.CLAIM, OPERATOR);
                case ESCALATED -> work(opened, WorkReview.Action.ESCALATE, OPERATOR);
                case APPROVED -> work(opened, WorkReview.Action.APPROVE, OPERATOR);
                case REJECTED -> work(opened, WorkReview.Action.REJECT, OPERATOR);
                case WITHDRAWN -> work(opened, WorkReview.Action.WITHDRAW, Firm.SERVICE);
            };
            try {
                results.add(work(review, action, actor).standing().state().name());
            } catch (Rejection refused) {
                results.add("-");
            }
        }
        assertThat(results).containsExactly(expected.split(" +", -1));
    }

    @Test
    void anOutsideTransactionIsReviewedOnce() {
        Review first = desk.run(outside("order-1", "100")).value();

        assertThat(desk.run(outside("order-1", "100"))).isEqualTo(new Created<>(first, false));
        assertThat(refusal(() -> desk.run(outside("order-1", "101")))).isEqualTo(Code.DUPLICATE_BUSINESS_KEY);
    }

    @Test
    void theRouterGivesTheRiskiestAndOldestToTheLeastBusyWhoMayTakeIt() {
        Ticket older = desk.withdraw("50001", CAREFUL).after(ofMinutes(1));
        Ticket newer = desk.withdraw("1", CAREFUL).after(ofMinutes(1));
        Ticket risky = desk.withdraw("200000", CAREFUL);
        assertThat(route(Map.of(), older)).isEmpty();
        onDuty(OPERATOR, OPERATOR_2, SUPERVISOR);

        assertThat(route(Map.of("olga", 1, "sam", 5), newer, older, risky))
                .containsExactly(assign(risky, "sam"), assign(older, "omar"), assign(newer, "olga"));
    }

    @Test
    void theRouterPassesOverWhoeverHandedItBackOrHasGoneOffDuty() {
        onDuty(OPERATOR, OPERATOR_2);
        Ticket ticket = desk.withdraw("50001", CAREFUL);
        desk.run(assign(ticket, "olga"));
        ticket.work(WorkReview.Action.HAND_BACK, OPERATOR);
        assertThat(route(Map.of("omar", 9), ticket)).containsExactly(assign(ticket, "omar"));

        desk.run(new ChangeSetting(List.of(new Duty("omar", false, false)), OPERATOR_2, null));
        assertThat(desk.run(assign(ticket, "omar")).standing().assignee()).isNull();
    }

    @Test
    void anOperatorCannotGoOnDutyAsASupervisor() {
        var pretence = new ChangeSetting(List.of(new Duty("olga", true, true)), OPERATOR, null);

        assertThat(refusal(() -> desk.run(pretence))).isEqualTo(Code.FORBIDDEN);
    }

    @Test
    void aReviewThatNobodyTakesEscalatesAndIsNeverApproved() {
        Ticket ticket = desk.withdraw("50001", CAREFUL).after(ofMinutes(15).minusMillis(1));
        assertThat(ticket.review().standing().state()).isEqualTo(ReviewState.PENDING);
        assertThat(ticket.after(Duration.ofMillis(1)).review().standing().state())
                .isEqualTo(ReviewState.ESCALATED);

        assertThat(ticket.after(Duration.ofDays(30)).review().standing().alarms())
                .containsExactly(Review.Alarm.ASSIGNMENT_MISSED, Review.Alarm.SLA_MISSED);
        assertThat(ticket.state()).isEqualTo(State.MANUAL_CONFIRM);
    }

    @Test
    void theAssigneeIsWarnedBeforeTheHourAndLosesTheReviewAfterIt() {
        Ticket ticket = desk.withdraw("50001", CAREFUL).work(WorkReview.Action.CLAIM, OPERATOR);
        assertThat(ticket.after(ofMinutes(44)).review().standing().alarms()).isEmpty();
        assertThat(ticket.after(ofMinutes(1)).review().standing().alarms()).containsExactly(Review.Alarm.SLA_WARNING);

        assertThat(ticket.after(ofMinutes(15)).review().standing().state()).isEqualTo(ReviewState.ESCALATED);
        assertThat(refusal(() -> ticket.approve(OPERATOR))).isEqualTo(Code.FORBIDDEN);
    }

    @Test
    void aPolicyTakesEffectOnceAnotherPersonApprovesItAndLeavesOpenReviewsAlone() {
        Ticket earlier = desk.withdraw("50001", CAREFUL);
        var strict = new ProposePolicy(
                Map.of("USD", new Policy.Thresholds(0, 0, 0, 0)), Policy.SHIPPED.sla(), CHIEF, "Stricter.");
        Review proposal = desk.run(strict);
        Review rival = desk.run(strict);
        assertThat(refusal(() -> work(proposal, WorkReview.Action.APPROVE, CHIEF)))
                .isEqualTo(Code.FORBIDDEN);
        assertThat(desk.settings().policy()).isEqualTo(Policy.SHIPPED);

        work(proposal, WorkReview.Action.APPROVE, SUPERVISOR);
        assertThat(refusal(() -> work(rival, WorkReview.Action.APPROVE, SUPERVISOR)))
                .isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(desk.withdraw("1", CAREFUL).review().brief())
                .extracting(Review.Brief::tier, Review.Brief::policyVersion)
                .containsExactly(Tier.TWO_SUPERVISORS, 2);
        assertThat(earlier.approve(OPERATOR).state()).isEqualTo(State.TRANSFER_AUTO);
    }

    @Test
    void noAdminChangesThePolicyAlone() {
        assertThat(refusal(() -> desk.set(Policy.SHIPPED))).isEqualTo(Code.FORBIDDEN);
    }

    @Test
    void cancellingAProcedureWithdrawsItsReview() {
        Ticket ticket = desk.withdraw("50001", CAREFUL);
        Review review = ticket.review();
        assertThat(refusal(() -> work(review, WorkReview.Action.WITHDRAW, Firm.SERVICE)))
                .isEqualTo(Code.FORBIDDEN);

        ticket.act(Action.CANCEL, Firm.SERVICE);
        assertThat(desk.get(review.id()).standing().state()).isEqualTo(ReviewState.WITHDRAWN);
    }

    private static Tier tier(Ticket ticket) {
        return ticket.state() == State.MANUAL_CONFIRM ? ticket.review().brief().tier() : null;
    }

    private static Router.Assign assign(Ticket ticket, String person) {
        return new Router.Assign(ticket.review().id(), person);
    }

    private List<Router.Assign> route(Map<String, Integer> load, Ticket... waiting) {
        return Router.route(
                Stream.of(waiting).map(Ticket::review).toList(),
                desk.settings().onDuty().values(),
                load);
    }

    private void onDuty(Actor... people) {
        for (Actor person : people) {
            desk.run(new ChangeSetting(
                    List.of(new Duty(person.name(), person.is(Role.SUPERVISOR), true)), person, null));
        }
    }

    private RequestOutsideReview outside(String id, String amount) {
        return new RequestOutsideReview(
                new RequestOutsideReview.OutsideTransaction(id, "{}"), desk.money(amount), Firm.SERVICE);
    }

    private Review work(Review review, WorkReview.Action action, Actor actor) {
        return desk.run(new WorkReview(
                review.id(), action, review.standing().version(), SUPERVISOR_2.name(), actor, "Looked."));
    }
}
