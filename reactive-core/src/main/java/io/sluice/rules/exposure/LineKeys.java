package io.sluice.rules.exposure;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys by which money that people have booked from a statement's line is known when it is reported. */
public final class LineKeys {
    /** How far apart a line and a report of the same money may be. */
    public static final int NEAR_DAYS = 5;

    private static final String CREDITED = "credited";
    private static final Pattern PADDING = Pattern.compile("^[\\s\\p{Z}0]+(?=.)|[\\s\\p{Z}]+");

    private LineKeys() {}

    /**
     * For an id that the line carries: as it is written, and without padding. A payer may quote one id again and again,
     * so it counts only for the same amount. It is hashed, because it may be an account's number.
     */
    public static List<ProcedureKey> carried(String channel, String id, Money amount) {
        return Stream.of(id, PADDING.matcher(id).replaceAll(""))
                .map(form -> amount.minorUnits() + ":" + form.toUpperCase(Locale.ROOT))
                .distinct()
                .map(both -> new ProcedureKey(
                        UUID.nameUUIDFromBytes(both.getBytes(UTF_8)).toString(), "line:" + channel))
                .toList();
    }

    /** The deposit or the correction that has booked a line with this id and amount. One that was undone does not count. */
    public static @Nullable ProcedureId bookedUnder(Decision decision, String channel, String id, Money amount) {
        List<ProcedureKey> keys = carried(channel, id, amount);
        decision.need(keys);
        return keys.stream()
                .map(key -> decision.find(current(decision, key)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Takes these keys for a booking, unless another one that still stands has them. */
    public static void reserve(Decision decision, List<ProcedureKey> keys, ProcedureId booking) {
        decision.need(keys);
        for (ProcedureKey key : keys) {
            ProcedureKey free = key.scope().equals(CREDITED) ? key : current(decision, key);
            if (decision.find(free) == null) {
                decision.put(free, booking);
            }
        }
    }

    /** A key is never given up. When its booking has been undone, the next one takes a key that is named after that one. */
    private static ProcedureKey current(Decision decision, ProcedureKey key) {
        ProcedureId holder = decision.find(key);
        return holder == null || stands(decision, holder)
                ? key
                : current(decision, new ProcedureKey(key.key() + ">" + holder, key.scope()));
    }

    /** Taken if a line of this amount was credited to the account within {@link #NEAR_DAYS} of this day. */
    public static ProcedureKey credited(AccountId account, Money amount, LocalDate day) {
        return new ProcedureKey(account + ":" + amount.minorUnits() + ":" + day, CREDITED);
    }

    /** All that a line takes when it is credited, so that a report needs to look up only its own day's. */
    public static List<ProcedureKey> creditedAround(
            AccountId account, Money amount, LocalDate lineDay, LocalDate today) {
        return Stream.of(lineDay, today)
                .flatMap(day -> day.minusDays(NEAR_DAYS).datesUntil(day.plusDays(NEAR_DAYS + 1)))
                .distinct()
                .map(day -> credited(account, amount, day))
                .toList();
    }

    private static boolean stands(Decision decision, ProcedureId holder) {
        if (!(decision.get(holder).terms().details() instanceof NamesCase adjustment)) {
            return true;
        }
        String exposure = decision.get(adjustment.caseId()).exposure();
        return exposure == null
                || decision.get(Exposure.Id.parse(exposure))
                                .assessment()
                                .figures()
                                .get(0)
                                .booked()
                        != 0;
    }

    /** The terms of a Procedure that is booked in a case. */
    public interface NamesCase {
        CaseId caseId();
    }
}
