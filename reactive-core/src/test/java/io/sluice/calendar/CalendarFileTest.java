package io.sluice.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.decision.Rejection;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalendarFileTest {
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
            ''                                                | needs a header row
            date,kind                                         | at least one day
            2027-02-05,closed                                 | needs a header row
            date,kind⏎05/02/2027,closed                       | row 2: write the date "05/02/2027" with its year first
            date,kind⏎46423,closed                            | row 2: write the date
            date,kind⏎⏎2027-02-30,closed                      | row 3: there is no such date
            date,kind⏎2027-02-05,holiday                      | row 2: the kind must be one of closed, half_day
            date,kind⏎2027-02-05                              | row 2: the kind
            date,kind⏎2027-02-05,closed⏎2027-02-05,half_day   | row 3: 2027-02-05 is listed as both
            date,kind⏎2027-02-05,"closed                      | is not valid CSV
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

    @Test
    void shipsEachExchangesYears() {
        assertThat(CalendarFile.shipped())
                .extracting(year -> year.exchange() + " " + year.year() + (year.provisional() ? "?" : ""))
                .containsExactly(
                        "HKEX 2026", "HKEX 2027", "NYSE 2026", "NYSE 2027", "NYSE 2028", "SSE 2026", "SSE 2027?");
    }

    private static List<String> days(byte[] file) {
        return CalendarFile.read(file, Exchange.HKEX, false).stream()
                .flatMap(year -> year.days().stream())
                .map(day -> day.date() + " " + day.kind())
                .toList();
    }
}
