package io.sluice.backoffice.books;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.ledger.Book;
import io.sluice.storage.sql.BulkSession;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DayTurnoverTest {
    private final TestDatabase database = TestDatabase.create();
    private final TestClock clock = new TestClock();
    private final Rig rig = new Rig(database, clock);
    private final LocalDate first = TradingDay.dateAt(clock.instant());

    @AfterEach
    void stop() {
        rig.close();
    }

    @Test
    void theTrialBalanceIsTheSameHoweverMuchHasBeenSummed() {
        rig.client("manual", "11110000", "1.00");
        assertThat(catchUp()).isTrue();
        rig.client("manual", "11110000", "2.00");
        clock.advance(Duration.ofDays(1));
        rig.client("manual", "11110000", "4.00");

        for (int summed : List.of(100, 700, 700)) {
            assertThat(database.number("SELECT sum(amount) FROM day_total")).isEqualTo(summed);
            assertThat(Stream.of(-1, 0, 1).map(days -> atBank(first.plusDays(days))))
                    .containsExactly("none", "3.00", "7.00");
            assertThat(faults()).isEmpty();
            catchUp();
        }
    }

    @Test
    void aBatchThatCommitsAfterLaterOnesStillCountsOnItsOwnDay() {
        rig.client("manual", "11110000", "1.00");
        try (var slow = new BulkSession(database.address())) {
            slow.begin();
            slow.execute("""
                    INSERT INTO posting SELECT 0, nextval('batch_id'), 0, 50, 0, 0, 0, created_at, 0, 0, ccy, from_book, 'fees'
                    FROM posting""");
            clock.advance(Duration.ofDays(1));
            rig.client("manual", "11110000", "2.00");

            assertThat(catchUp()).isFalse();
            slow.commit();
        }

        assertThat(catchUp()).isTrue();
        assertThat(atBank(first)).isEqualTo("1.50");
        assertThat(faults()).isEmpty();
    }

    @Test
    void aWrongTotalIsFoundAndCanBeSummedAgain() {
        rig.client("manual", "11110000", "1.00");
        catchUp();
        database.execute("UPDATE day_total SET amount = amount + 1");
        assertThat(faults()).singleElement().asString().contains("is 101", "come to 100");

        database.execute("BEGIN; UPDATE day_total_mark SET through = 0; DELETE FROM day_total; COMMIT");
        assertThat(atBank(first)).isEqualTo("1.00");
        catchUp();
        assertThat(database.number("SELECT sum(amount) FROM day_total")).isEqualTo(100);
    }

    @Test
    void aWrongTotalOfAllDaysIsFoundAndCanBeSummedAgain() {
        rig.client("manual", "11110000", "1.00");
        catchUp();
        database.execute("UPDATE book_total SET amount = amount + 1");
        assertThat(faults()).singleElement().asString().contains("is 101", "its days come to 100");

        database.execute("SELECT sum_days_again()");
        catchUp();

        assertThat(faults()).isEmpty();
        assertThat(atBank(first)).isEqualTo("1.00");
    }

    private List<String> faults() {
        return database.column(DayTurnover.faults(DayTurnover.byDay("posting"), database.number(DayTurnover.MARK)));
    }

    private boolean catchUp() {
        return DayTurnover.catchUp(database.address()).block();
    }

    private String atBank(LocalDate day) {
        return Books.trialBalance(rig.node.database().readers(), day).block().stream()
                .filter(row -> row.book().equals(Book.bank("manual")))
                .map(row -> row.debits().toPlainString())
                .findFirst()
                .orElse("none");
    }
}
