package io.sluice.rules;

import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.decision.Rejection.Code;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every action in every situation, by every kind of caller. The expectations are the specification's. */
class ActionTableTest {
    /** Any pair that is not listed is refused. † needs a second person. */
    private static final String ALLOWED = """
            WAITING             REJECT          operator            REJECTED
            WAITING             CANCEL          supervisor,creator  CANCELLED
            WAITING             FORCE_ROLLBACK  supervisor          REJECTED †
            IN_REVIEW           MANUAL_CONFIRM  operator            TRANSFER_AUTO
            IN_REVIEW           MANUAL_REJECT   operator            REJECTED
            IN_REVIEW           REJECT          operator            REJECTED
            IN_REVIEW           CANCEL          supervisor,creator  CANCELLED
            IN_REVIEW           FORCE_ROLLBACK  supervisor          REJECTED †
            NEXT_DAY            REJECT          operator            REJECTED
            NEXT_DAY            CANCEL          supervisor,creator  CANCELLED
            NEXT_DAY            FORCE_ROLLBACK  supervisor          REJECTED †
            QUEUED              START_TRANSFER  operator            TRANSFER_MANUAL
            QUEUED              MOVE_NEXT       operator            MOVE_NEXT
            QUEUED              CANCEL          supervisor,creator  CANCELLED
            QUEUED              FORCE_ROLLBACK  supervisor          REJECTED †
            PAUSED              START_TRANSFER  supervisor          TRANSFER_AUTO
            PAUSED              MOVE_NEXT       operator            MOVE_NEXT
            PAUSED              FORCE_ROLLBACK  supervisor          REJECTED †
            UNSENT              MOVE_NEXT       operator            MOVE_NEXT
            UNSENT              FORCE_ROLLBACK  supervisor          REJECTED †
            UNKNOWN             TRANSFER_DONE   operator            TRANSFER_DONE
            UNKNOWN             TRANSFER_FAILED operator            REJECTED †
            UNKNOWN             FORCE_ROLLBACK  supervisor          REJECTED †
            UNKNOWN             FORCE_COMPLETE  supervisor          TRANSFER_DONE †
            BY_HAND             MOVE_NEXT       owner               MOVE_NEXT
            BY_HAND             TRANSFER_DONE   operator            TRANSFER_DONE
            BY_HAND             TRANSFER_FAILED operator            REJECTED †
            BY_HAND             FORCE_ROLLBACK  supervisor          REJECTED †
            BY_HAND             FORCE_COMPLETE  supervisor          TRANSFER_DONE †
            BY_HAND_EARLY       MOVE_NEXT       owner               MOVE_NEXT
            BY_HAND_EARLY       TRANSFER_DONE   operator            WAITING_TRADE
            BY_HAND_EARLY       TRANSFER_FAILED operator            REJECTED †
            BY_HAND_EARLY       FORCE_ROLLBACK  supervisor          REJECTED †
            BY_HAND_EARLY       FORCE_COMPLETE  supervisor          TRANSFER_DONE †
            PAID_EARLY          FORCE_COMPLETE  supervisor          TRANSFER_DONE †
            REFUNDING           FORCE_ROLLBACK  supervisor          REJECTED †
            DONE                REVERSE         supervisor          TRANSFER_REVERSED †
            DONE_BY_GUESS       REVERSE         supervisor          TRANSFER_REVERSED †
            PULL_UNKNOWN        TRANSFER_DONE   operator            DEPOSIT_OK †
            PULL_UNKNOWN        TRANSFER_FAILED operator            REJECTED
            PULL_REFUND_OVERDUE TRANSFER_FAILED operator            REJECTED
            PULL_GUESSED        REVERSE         supervisor          DEPOSIT_REVERSED †
            DEPOSIT_IN_REVIEW   MANUAL_CONFIRM  operator            DEPOSIT_OK
            DEPOSIT_IN_REVIEW   MANUAL_REJECT   operator            REJECTED
            DEPOSIT_OK          REVERSE         supervisor          DEPOSIT_REVERSED †
            DEPOSIT_HELD        REVERSE         supervisor          DEPOSIT_REVERSED †
            DEPOSIT_HELD        RELEASE_HOLD    operator,creator    DEPOSIT_OK
            ALLOCATE_IN_REVIEW  MANUAL_CONFIRM  supervisor          BOOKED
            ALLOCATE_IN_REVIEW  MANUAL_REJECT   supervisor          REJECTED
            ALLOCATE_IN_REVIEW  CANCEL          supervisor,creator  CANCELLED
            SEND_BACK_IN_REVIEW MANUAL_CONFIRM  supervisor          TRANSFER_MANUAL
            SEND_BACK_IN_REVIEW MANUAL_REJECT   supervisor          REJECTED
            SEND_BACK_IN_REVIEW CANCEL          supervisor,creator  CANCELLED
            SENDING_BACK        START_TRANSFER  operator            TRANSFER_MANUAL
            SENDING_BACK        TRANSFER_DONE   operator            TRANSFER_DONE
            SENDING_BACK        TRANSFER_FAILED operator            REJECTED †
            """;

    private static final List<Actor> CALLERS = List.of(
            Firm.SERVICE,
            Firm.OTHER_SERVICE,
            Firm.VIEWER,
            Firm.ADMIN,
            Firm.OPERATOR,
            Firm.OPERATOR_2,
            Firm.SUPERVISOR,
            Firm.SUPERVISOR_2);

    private record Allowed(String who, State to, boolean secondPerson) {
        boolean includes(Actor actor, Procedure procedure) {
            return (who.contains("operator") && actor.is(Role.OPERATOR))
                    || (who.contains("supervisor") && actor.is(Role.SUPERVISOR))
                    || (who.contains("creator")
                            && actor.name().equals(procedure.voucher().caller()))
                    || (who.contains("owner") && actor.equals(Firm.SUPERVISOR_2));
        }
    }

    static Stream<Arguments> pairs() {
        return Stream.of(Situation.values())
                .flatMap(situation -> Stream.of(Action.values()).map(action -> Arguments.of(situation, action)));
    }

    @ParameterizedTest(name = "{1} in {0}")
    @MethodSource("pairs")
    void isAllowedOrRefused(Situation situation, Action action) {
        Allowed allowed = allowed(situation, action);
        for (Actor actor : CALLERS) {
            Ticket ticket = situation.arrange();
            Procedure before = ticket.procedure();
            boolean may = allowed != null && allowed.includes(actor, before);
            assertThat(offered(ticket, before, actor).contains(action))
                    .as("offered to %s", actor)
                    .isEqualTo(may);
            if (may) {
                takesEffect(ticket, action, actor, allowed);
            } else {
                Code code = refusal(() -> ticket.act(action, actor));
                // Whoever has the role is refused for the state.
                if (allowed != null
                        || (action == Action.INCREASE
                                ? actor.name().equals(before.voucher().caller()) && actor.is(Role.SERVICE)
                                : actor.is(Role.SUPERVISOR))) {
                    assertThat(code)
                            .as("for %s", actor)
                            .isEqualTo(allowed == null ? Code.ILLEGAL_TRANSITION : Code.FORBIDDEN);
                }
                assertThat(ticket.procedure()).isSameAs(before);
            }
        }
    }

    /** No commit ends in these states, so the test makes up a Procedure that is in one. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NEXT_DAY   | FREEZE          | [REJECT, CANCEL, FORCE_ROLLBACK]
            NEXT_DAY   | CONFIRMED       | [REJECT, CANCEL, FORCE_ROLLBACK]
            NEXT_DAY   | NEW             | [REJECT, CANCEL, FORCE_ROLLBACK]
            NEXT_DAY   | UNFREEZE        | []
            CANCELLED  | TRANSFER_REJECT | []
            DEPOSIT_OK | PENDING         | []
            ALLOCATED  | WAITING         | []
            """)
    void inStatesThatNothingRestsIn(Situation like, State state, String actions) {
        Ticket ticket = like.arrange();
        Procedure real = ticket.procedure();
        var passing = new Procedure(
                real.id(),
                real.voucher(),
                state,
                1,
                1,
                real.updatedAt(),
                real.transactionDate(),
                null,
                null,
                null,
                real.progress());

        assertThat(offered(ticket, passing, Firm.SUPERVISOR)).hasToString(actions);
    }

    @ParameterizedTest
    @CsvSource({
        "BY_HAND, TRANSFER_DONE, , Paid.",
        "BY_HAND, TRANSFER_DONE, REF, ' '",
        "PULL_UNKNOWN, TRANSFER_FAILED, REF, Failed."
    })
    void needsARemarkAndOnlyAPaymentHasAReference(Situation situation, Action action, String reference, String remark) {
        Ticket ticket = situation.arrange();
        var act = new Act(ticket.id(), action, ticket.procedure().version(), reference, Firm.OPERATOR, remark);

        assertThat(refusal(() -> ticket.desk().run(act))).isEqualTo(Code.INVALID_REQUEST);
    }

    private static void takesEffect(Ticket ticket, Action action, Actor actor, Allowed allowed) {
        Procedure before = ticket.procedure();
        assertThat(refusal(() -> ticket.desk().run(ticket.request(action, actor, before.version() - 1))))
                .isEqualTo(Code.VERSION_CONFLICT);
        ticket.act(action, actor);
        if (allowed.secondPerson()) {
            assertThat(ticket.procedure().version()).isEqualTo(before.version());
            assertThat(refusal(() -> ticket.approve(actor))).isEqualTo(Code.FORBIDDEN);
            assertThat(refusal(() -> ticket.approve(Actor.of("another operator", Role.OPERATOR))))
                    .isEqualTo(Code.FORBIDDEN);
            ticket.approve(Firm.CHIEF);
        }
        assertThat(ticket.state()).isEqualTo(allowed.to());
        assertThat(ticket.procedure().version()).isGreaterThan(before.version());
    }

    private static List<Action> offered(Ticket ticket, Procedure procedure, Actor actor) {
        return ticket.desk().offers(procedure, actor).stream()
                .map(Act.Offer::action)
                .toList();
    }

    private static Allowed allowed(Situation situation, Action action) {
        return ALLOWED.lines()
                .map(line -> line.split(" +", -1))
                .filter(cells -> Situation.valueOf(cells[0]) == situation && Action.valueOf(cells[1]) == action)
                .map(cells -> new Allowed(cells[2], State.valueOf(cells[3]), cells.length > 4))
                .findFirst()
                .orElse(null);
    }
}
