package io.sluice.rules.restore;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.settings.LostTime;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResumeChannelTest {
    private static final LostTime LOST =
            new LostTime("bank", 1, at("01T22:00"), at("03T09:00"), at("03T09:00"), List.of("HKD"), List.of(), false);

    /** Each statement is written as its day, its currency, and the day and time up to which it speaks. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01 * 02T00:00, 02 * 03T00:00, 03 * 03T09:00                       | true
            01 HKD 02T00:00, 02 * 03T00:00, 03 HKD 03T10:00                   | true
            01 * 02T00:00, 02 * 03T00:00, 03 * 03T08:59                       | false
            01 * 02T00:00, 03 * 03T09:00                                      | false
            01 * 01T23:00, 02 * 03T00:00, 03 * 03T09:00                       | false
            01 USD 02T00:00, 02 USD 03T00:00, 03 USD 03T09:00                 | false
            01 HKD 02T00:00, 01 USD 02T00:00, 02 * 03T00:00, 03 HKD 03T09:00  | false
            """)
    void statementsMustSpeakForEveryMomentInEveryCurrency(String statements, boolean covered) {
        Map<Map.Entry<LocalDate, String>, Instant> ends = Stream.of(statements.split(", ", -1))
                .map(statement -> statement.split(" ", -1))
                .collect(Collectors.toMap(
                        words -> Map.entry(LocalDate.parse("2027-03-" + words[0]), words[1].replace("*", "")),
                        words -> at(words[2])));

        assertThat(ResumeChannel.covered(LOST, ends)).isEqualTo(covered);
    }

    private static Instant at(String dayAndTime) {
        return OffsetDateTime.parse("2027-03-" + dayAndTime + ":00+08:00").toInstant();
    }
}
