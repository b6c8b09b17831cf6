package io.sluice.calendarfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.Exchange;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalendarTableTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "date,kind,name\n2027-02-05,half_day,Eve\n2027-02-08,closed,New Year\n",
                "\uFEFFdate,kind\r\n2027-02-05,half_day\r\n2027-02-08,closed\r\n,\r\n\r\n",
                "date,kind\r2027-02-05,half_day\r2027-02-08,closed",
                "sep=;\nDate;Kind;Name\n2027/2/5;Half Day;Eve, Lunar\n2027/2/8;CLOSED;New Year",
                "name\tkind\tdate\nEve\thalf-day\t20270205\nNew Year\tclosed\t2027.02.08",
                "HKEX holidays\n\n\"date\", \"kind\", \"name\"\n \"2027-02-08 00:00:00\" , closed ,\"Two\nlines\"\n2027-02-05,half_day",
                "date,kind,name\n2027年2月5日,half_day,除夕\n２０２７－０２－０８,closed,春節",
                "date,kind\n2027-02-05,half_day\ndate,kind\n2027-02-08,closed\n2027-02-08,closed",
                "name,date,kind,\n\"Eve; up to date; checked\",2027-02-05,half_day,\n,2027-02-08,closed,",
                "Up to date; checked\ndate,kind\n2027-02-05,half_day\n2027-02-08,closed",
                "\"date\" ; \"kind\"\n2027-02-05;half_day\n2027-02-08;closed"
            })
    void readsFilesAsPeopleSaveThem(String file) {
        assertThat(days(file.getBytes(UTF_8))).containsExactly("2027-02-05 HALF_DAY", "2027-02-08 CLOSED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                                | No row is a header
            date,kind                                         | at least one day
            2027-02-05,closed                                 | No row is a header
            date,kind⏎05/02/2027,closed                       | Row 2, column date: "05/02/2027" must be a day that exists, with its year first
            date,kind⏎46423,closed                            | Row 2, column date
            date,kind⏎⏎2027-02-30,closed                      | Row 3, column date: "2027-02-30" must be a day that exists
            date,kind⏎2027-02-05,holiday                      | Row 2, column kind: "holiday" must be one of closed, half_day
            date,kind⏎2027-02-05                              | Row 2, column kind
            date,kind⏎2027-02-05,closed⏎2027-02-05,half_day   | Row 3, column date: "2027-02-05" is listed as both
            date,kind⏎2027-02-05,"closed                      | Row 2: a quoted value is not closed
            """)
    void namesTheRowAndTheFault(String file, String fault) {
        assertThatThrownBy(() -> days(file.replace('⏎', '\n').getBytes(UTF_8)))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining(fault);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Big5", "GBK", "UTF-16"})
    void saysHowToSaveAFileInAnotherEncoding(String charset) {
        byte[] file = "date,kind,name\n2027-02-08,closed,春節".getBytes(Charset.forName(charset));

        assertThatThrownBy(() -> days(file)).hasMessageContaining("CSV UTF-8");
    }

    private static List<String> days(byte[] file) {
        return CalendarTable.read(file, Exchange.HKEX, false).block().stream()
                .flatMap(year -> year.days().stream())
                .map(day -> day.date() + " " + day.kind())
                .toList();
    }
}
