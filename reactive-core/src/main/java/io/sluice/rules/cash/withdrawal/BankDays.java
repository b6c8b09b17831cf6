package io.sluice.rules.cash.withdrawal;

import static java.util.Objects.requireNonNullElse;

import io.sluice.bank.Filing;
import io.sluice.rules.calendar.Exchange;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The days on which a bank that is sent files works. They need not be the days on which the customer's market trades. */
public final class BankDays {
    private BankDays() {}

    public static LocalDate onOrAfter(Settings settings, Filing filing, LocalDate first) {
        return settings.calendar().bankDay(holidays(filing), first);
    }

    /** By when the bank has carried out a file that it has now: the end of its next working day. */
    public static Instant paidBy(Settings settings, Filing filing, Instant now) {
        return TradingDay.beginningOf(
                onOrAfter(settings, filing, TradingDay.dateAt(now).plusDays(1)).plusDays(1));
    }

    /** The day on which the bank is asked to pay, and which the customer is promised. */
    public static LocalDate dueOn(Procedure withdrawal) {
        return requireNonNullElse(OutgoingProgress.of(withdrawal).dueOn, withdrawal.transactionDate());
    }

    /** Keeps that day in step until a file has named it. */
    public static void keep(Draft draft) {
        OutgoingProgress progress = OutgoingProgress.of(draft);
        // A withdrawal that has ended may outlive its channel.
        Filing filing = draft.state().end() || progress.paymentFile != null
                ? null
                : draft.channel().filing();
        if (filing != null) {
            // New York's date is still open when Hong Kong's next one has begun.
            LocalDate today = LocalDate.ofInstant(
                    draft.now(), holidays(filing) == Exchange.NYSE ? Market.US.zone() : TradingDay.HONG_KONG);
            LocalDate due =
                    onOrAfter(draft.settings(), filing, Collections.max(List.of(draft.transactionDate(), today)));
            progress.dueOn = due.equals(draft.transactionDate()) ? null : due;
        }
    }

    private static @Nullable Exchange holidays(Filing filing) {
        return filing.calendar() == null ? null : Exchange.valueOf(filing.calendar());
    }
}
