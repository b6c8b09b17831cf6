package io.sluice.releases;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.backoffice.audit.NightlyCheck;
import io.sluice.database.Migrations;
import io.sluice.keys.Secret;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The nightly check on what 0.1.0 left, which has every kind of record that it knew. */
class FirstNightsTest {
    private static final Instant NOW = Instant.parse("2027-06-01T00:00:00Z");

    private static TestDatabase checked;
    private static NightlyCheck.Outcome firstNight;

    @BeforeAll
    static void upgradeAndCheck() throws IOException, SQLException {
        checked = TestDatabase.empty();
        new Release("0.1.0").load(checked.address());
        Migrations.apply(checked.address());
        firstNight = night(checked, 1);
    }

    @Test
    void theFirstNightReadsEverythingAndLaterOnesFindNothingInTheirSlices() {
        assertThat(firstNight.report().findings()).isEmpty();
        assertThat(firstNight.whole()).isTrue();

        TestDatabase later = checked.copy();
        for (int night = 0; night < 4; night++) {
            assertThat(night(later, (int) firstNight.report().procedures() / 3).whole())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            document SET body = jsonb_set(body::jsonb, '{sales_through}', '0')::text WHERE kind = 'schedule' | not each in exactly one payout
            document SET body = jsonb_set(body::jsonb, '{disputed}', '9')::text WHERE kind = 'schedule'      | disputed is 9
            document SET body = jsonb_set(body::jsonb, '{used}', '1')::text WHERE kind = 'authorisation'     | used is 1 minor units
            procedure SET progress = (progress::jsonb - 'payment_file')::text WHERE state NOT LIKE 'end%'    | Payment file
            operations_case SET open = false                                                                 | Suspense in
            """)
    void anEditThatCouldMoveMoneyDoesNotWaitForItsTurn(String edit, String finding) {
        TestDatabase damaged = checked.copy();
        damaged.tamper("UPDATE " + edit);

        assertThat(night(damaged, 1).report().findings()).anyMatch(found -> found.contains(finding));
    }

    private static NightlyCheck.Outcome night(TestDatabase database, int slice) {
        byte[] key = new byte[32];
        Arrays.fill(key, (byte) 1);
        return NightlyCheck.run(database.address(), Secret.of(key), NOW, slice);
    }
}
