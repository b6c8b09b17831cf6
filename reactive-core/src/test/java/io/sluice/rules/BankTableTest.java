package io.sluice.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Everything that a bank can say, in every situation. The expectations are the specification's. */
class BankTableTest {
    /** The state afterwards, with = for the same. ! opens a P0 case, and !! suspends the account too. */
    private static final String REPORTS = """
            .                   PAID          REFUSED  TAKEN_NOT_PAID RETURNED
            WAITING             =!            =        =!             =!
            IN_REVIEW           =!            =        =!             =!
            QUEUED              =!            =        =!             =!
            PAUSED              =!            =        =!             =!
            NEXT_DAY            =!            =        =!             =!
            UNSENT              TRANSFER_DONE REJECTED RETURN         TRANSFER_REVERSED
            SENDING             TRANSFER_DONE REJECTED RETURN         TRANSFER_REVERSED
            PROCESSING          TRANSFER_DONE REJECTED RETURN         TRANSFER_REVERSED
            UNKNOWN             TRANSFER_DONE REJECTED RETURN         TRANSFER_REVERSED
            BY_HAND             TRANSFER_DONE REJECTED RETURN         TRANSFER_REVERSED
            BY_HAND_EARLY       WAITING_TRADE REJECTED RETURN         TRANSFER_REVERSED
            PAID_EARLY          =             =!       =!             TRANSFER_REVERSED
            REFUNDING           =!            =!       =              REJECTED
            DONE                =             =!       =!             TRANSFER_REVERSED
            DONE_BY_GUESS       =             =!       =!             TRANSFER_REVERSED
            BANK_REFUSED        =!!           =        =!             =
            ROLLED_BACK         =!!           =        =!             =
            CANCELLED           =!!           =        =!             =
            CAME_BACK           =             =        =              =
            REVERSED            =!!           =        =!             =
            PULL_UNSENT         DEPOSIT_OK    REJECTED =              REJECTED
            PULL_PROCESSING     DEPOSIT_OK    REJECTED =              REJECTED
            PULL_UNKNOWN        DEPOSIT_OK    REJECTED =              REJECTED
            PULL_REFUNDING      =!            =!       =              REJECTED
            PULL_REFUND_OVERDUE =!            =!       =              REJECTED
            PULL_GUESSED        =             =!!      =!!            DEPOSIT_REVERSED
            PULL_GIVEN_UP       =!            =        =              =
            DEPOSIT_IN_REVIEW   =             =!       =!             REJECTED
            DEPOSIT_OK          =             =!!      =!!            DEPOSIT_REVERSED
            DEPOSIT_HELD        =             =!!      =!!            DEPOSIT_REVERSED
            DEPOSIT_DECLINED    =             =!       =!             =
            DEPOSIT_REVERSED    =             =!       =!             =
            DEPOSIT_REFUNDED    =             =        =              =
            SEND_BACK_IN_REVIEW =             =        =              =
            SENDING_BACK        =             =        =              =
            SENT_BACK           =             =        =              =
            """;

    /** The state after an answer to each kind of call, and the next call if there is one within five seconds. */
    private static final String ANSWERS = """
            .                first_submission     poll                 poll_of_naive_bank  resend              refund
            PAID             TRANSFER_DONE        TRANSFER_DONE        TRANSFER_DONE       TRANSFER_DONE       RETURN,REFUND
            REFUSED          REJECTED             REJECTED             REJECTED            REJECTED            RETURN,REFUND
            TAKEN_NOT_PAID   RETURN,REFUND        RETURN,REFUND        RETURN,REFUND       RETURN,REFUND       RETURN,QUERY
            RETURNED         TRANSFER_REVERSED    TRANSFER_REVERSED    TRANSFER_REVERSED   TRANSFER_REVERSED   REJECTED
            ACCEPTED         TRANSFER_AUTO,QUERY  TRANSFER_AUTO,QUERY  TRANSFER_AUTO,QUERY TRANSFER_AUTO,QUERY RETURN,QUERY
            TURNED_AWAY      REJECTED             TRANSFER_AUTO,QUERY  TRANSFER_AUTO,QUERY TRANSFER_AUTO,QUERY RETURN,REFUND
            TRY_AGAIN        TRANSFER_AUTO,SUBMIT TRANSFER_AUTO,QUERY  TRANSFER_AUTO,QUERY TRANSFER_AUTO,QUERY RETURN,REFUND
            NOT_SENT         TRANSFER_AUTO,SUBMIT TRANSFER_AUTO,QUERY  TRANSFER_AUTO,QUERY TRANSFER_AUTO,QUERY RETURN,REFUND
            NO_SUCH_TRANSFER TRANSFER_AUTO,QUERY  TRANSFER_AUTO,SUBMIT TRANSFER_AUTO,QUERY TRANSFER_AUTO,QUERY RETURN,REFUND
            UNKNOWN          TRANSFER_AUTO,QUERY  TRANSFER_AUTO,QUERY  TRANSFER_AUTO,QUERY TRANSFER_AUTO,QUERY RETURN,REFUND
            """;

    /** An allocation has no channel, so no bank can name it. */
    static Stream<Arguments> reports() {
        return Stream.of(Situation.values())
                .filter(situation -> !situation.name().startsWith("ALLOCATE"))
                .flatMap(situation -> Stream.of(BankResult.values())
                        .map(result -> Arguments.of(
                                situation,
                                result,
                                result.finalWord() ? cell(REPORTS, situation.name(), result.name()) : "=")));
    }

    static Stream<Arguments> answers() {
        return Stream.of("first_submission", "poll", "poll_of_naive_bank", "resend", "refund")
                .flatMap(call -> Stream.of(BankResult.values())
                        .map(result -> Arguments.of(call, result, cell(ANSWERS, result.name(), call))));
    }

    @ParameterizedTest(name = "{1} in {0}: {2}")
    @MethodSource("reports")
    void aReport(Situation situation, BankResult result, String expected) {
        Ticket ticket = situation.arrange();
        Desk desk = ticket.desk();
        String balanceBefore = desk.balance();

        ticket.report(result);

        boolean p0 = desk.cases().stream().anyMatch(found -> found.startsWith("P0"));
        String state = ticket.state() == situation.state ? "=" : ticket.state().name();
        assertThat(state + (p0 ? "!" : "") + (desk.account().profile().suspended() ? "!" : ""))
                .isEqualTo(expected);
        if (state.equals("=")) {
            assertThat(desk.balance()).isEqualTo(balanceBefore);
        }

        List<Object> once = List.of(ticket.procedure().version(), desk.account(), desk.openCases());
        ticket.report(result);
        assertThat(List.of(ticket.procedure().version(), desk.account(), desk.openCases()))
                .as("after a repeat")
                .isEqualTo(once);
    }

    @ParameterizedTest(name = "{1} to a {0}: {2}")
    @MethodSource("answers")
    void anAnswer(String call, BankResult result, String expected) {
        Ticket ticket = new Desk().withdraw("100", call.contains("naive") ? Firm.NAIVE : Firm.CAREFUL);
        switch (call) {
            case "poll", "poll_of_naive_bank" -> ticket.answer(BankResult.UNKNOWN);
            case "resend" -> ticket.answer(BankResult.UNKNOWN).answer(BankResult.NO_SUCH_TRANSFER);
            case "refund" -> ticket.answer(BankResult.TAKEN_NOT_PAID);
            default -> {}
        }
        int made = ticket.calls().size();

        ticket.answer(result).after(Duration.ofSeconds(5));

        String next =
                ticket.callKinds().stream().skip(made).map(kind -> "," + kind).collect(Collectors.joining());
        assertThat(ticket.state() + next).isEqualTo(expected);
    }

    private static String cell(String table, String row, String column) {
        List<List<String>> rows =
                table.lines().map(line -> List.of(line.split(" +", -1))).toList();
        return rows.stream()
                .filter(cells -> cells.get(0).equals(row))
                .findFirst()
                .orElseThrow()
                .get(rows.get(0).indexOf(column));
    }
}
