package io.sluice.edda;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.ChannelRules;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingCalendar;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Timings;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EddaPollsTest {
    @Test
    void theUsualPollsOutlastTheNextBusinessDayOfEveryPull() {
        var config = new ChannelConfig(
                "edda",
                Map.of(
                        "kind",
                        "edda",
                        "url",
                        "http://127.0.0.1:1",
                        "secret",
                        Secret.random().encoded()));
        ChannelRules.Polling polling = new EddaKind().open(config).rules().pulls();
        TradingCalendar calendar =
                Settings.configured(List.of(), Timings.DEFAULT, Map.of()).calendar();

        LocalDate.of(2026, 1, 1).datesUntil(LocalDate.of(2027, 12, 20)).forEach(date -> {
            Instant pulled = TradingDay.beginningOf(date).plus(Duration.ofHours(17));
            LocalDate taken = calendar.transactionDay(Market.HK, pulled, null).date();
            LocalDate answered =
                    calendar.onOrAfter(Market.HK, taken.plusDays(1)).date();
            assertThat(pulled.plus(polling.interval().multipliedBy(polling.polls())))
                    .as("a pull on the evening of %s", date)
                    .isAfter(TradingDay.beginningOf(answered.plusDays(1)));
        });
    }
}
