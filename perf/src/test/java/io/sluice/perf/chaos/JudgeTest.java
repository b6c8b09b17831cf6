package io.sluice.perf.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.perf.cluster.AccountHolder;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A clean run means something only if a dirty one would be noticed. */
class JudgeTest {
    private static final AccountHolder CUSTOMER = new AccountHolder("user", "1", "2", "cmb", "77665544");
    private static final long AMOUNT = 500;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # told     | in the API    | at the bank   | sent | bank's answers   | debited | found
            pending    | end_ok        | paid          | 1    |                  | 500     |
            pending    | end_ok        | paid          | 2    | no_such_transfer | 500     |
            end_ok     | end_reverse   | returned      | 1    |                  | 0       |
            pending    |               |               | 0    |                  | 0       | LOST
            pending    | end_ok        |               | 0    |                  | 500     | LOST
            pending    | end_reject    | paid          | 1    |                  | 0       | LOST
            end_reject | end_ok        | paid          | 1    |                  | 500     | LOST
            pending    | end_ok        | paid paid     | 1    |                  | 0       | PAID_TWICE
            pending    | end_ok end_ok | paid          | 1    |                  | 0       | PAID_TWICE
            pending    | end_ok        | paid          | 2    | unknown          | 500     | PAID_TWICE
            pending    | pending       |               | 0    | no_such_transfer | 500     | UNFINISHED
            pending    | end_ok        | paid          | 1    |                  | 499     | WRONG_BALANCE
            """)
    void aWithdrawalIsJudged(
            String told, String here, String atBank, int sent, String answers, long debited, Judge.Finding found) {
        var evidence = new Evidence(
                words(here).map(JudgeTest::standing).toList(),
                words(atBank)
                        .map(state -> new Evidence.Booking(AMOUNT, state, sent))
                        .toList(),
                Map.of(CUSTOMER.user(), AccountHolder.OPENING - debited),
                List.of(),
                List.of(),
                procedure -> words(answers).toList());

        var judge = new Judge(
                List.of(CUSTOMER),
                List.of(new Order(AMOUNT, Order.Kind.WITHDRAWAL, CUSTOMER, true, standing(told))),
                evidence,
                true);

        assertThat(Stream.of(Judge.Finding.values()).filter(finding -> judge.count(finding) > 0))
                .containsExactlyElementsOf(Stream.ofNullable(found).toList());
        assertThat(judge.complaints()).hasSize(found == null ? 0 : 1);
    }

    @Test
    void eventsThatAreMissingRepeatedOrInventedAreNoticed() {
        var complaints = new Complaints();
        var heard = new Heard("A listener", false, complaints);
        IntStream.of(1, 1, 3, 4).forEach(version -> heard.add("7", version));

        List<Standing> procedures = List.of(standing("end_ok"));
        assertThat(heard.missed(procedures)).isEqualTo(1);
        assertThat(heard.invented(procedures)).isEqualTo(1);
        assertThat(complaints.first()).hasSize(3);
    }

    private static Standing standing(String status) {
        return new Standing("7", AMOUNT, status, 3, null);
    }

    private static Stream<String> words(String text) {
        return Stream.ofNullable(text).flatMap(Pattern.compile(" ")::splitAsStream);
    }
}
