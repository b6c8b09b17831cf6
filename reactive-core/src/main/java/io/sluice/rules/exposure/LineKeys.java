package io.sluice.rules.exposure;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The keys by which money that people have booked from a statement's line is known when it is reported. */
public final class LineKeys {
    /** How far apart a line and a report of the same money may be. */
    public static final int NEAR_DAYS = 5;

    /** A payer may quote one id every month, and each booking that stands costs a look-up. */
    private static final int LONGEST_QUEUE = 3;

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

    /** The same for all the ids of one line. */
    public static List<ProcedureKey> carried(String channel, List<String> ids, Money amount) {
        return ids.stream()
                .flatMap(id -> carried(channel, id, amount).stream())
                .distinct()
                .toList();
    }

    /** The deposit or the correction that has booked a line with this id and amount. One that was undone does not count. */
    public static @Nullable ProcedureId bookedUnder(Decision decision, String channel, String id, Money amount) {
        return first(decision, carried(channel, id, amount), holder -> stands(decision, holder, side -> true));
    }

    /** The same, if a customer has got some of that money. */
    public static @Nullable ProcedureId creditedUnder(Decision decision, String channel, String id, Money amount) {
        return first(
                decision,
                carried(channel, id, amount),
                holder -> stands(decision, holder, side -> side.accountId() != null));
    }

    /** Takes these keys for a booking. If another has one already, this one queues behind it, since that may be undone. */
    public static void reserve(Decision decision, List<ProcedureKey> keys, ProcedureId booking) {
        decision.need(keys);
        CaseId own = caseOf(decision, booking);
        for (ProcedureKey key : keys) {
            ProcedureKey place = key;
            int ahead = 0;
            for (ProcedureId holder = decision.find(place); holder != null; holder = decision.find(place)) {
                if (key.scope().equals(CREDITED)
                        || holder.equals(booking)
                        || (own != null && own.equals(caseOf(decision, holder)))
                        || (stands(decision, holder, side -> true) && ++ahead == LONGEST_QUEUE)) {
                    break;
                }
                place = behind(key, holder);
            }
            if (decision.find(place) == null) {
                decision.put(place, booking);
            }
        }
    }

    private static @Nullable ProcedureId first(
            Decision decision, List<ProcedureKey> keys, Predicate<ProcedureId> counts) {
        decision.need(keys);
        for (ProcedureKey key : keys) {
            for (ProcedureId holder = decision.find(key); holder != null; holder = decision.find(behind(key, holder))) {
                if (counts.test(holder)) {
                    return holder;
                }
            }
        }
        return null;
    }

    /** A key is never given up, so the next booking takes one that is named after the last. */
    private static ProcedureKey behind(ProcedureKey key, ProcedureId holder) {
        return new ProcedureKey(key.key() + ">" + holder, key.scope());
    }

    /** Taken if a line of this amount was credited to the account within {@link #NEAR_DAYS} of this day. */
    public static ProcedureKey credited(AccountId account, Money amount, LocalDate day) {
        return new ProcedureKey(account + ":" + amount.minorUnits() + ":" + day, CREDITED);
    }

    /** The booking that has one of those keys, unless it has been undone. */
    public static @Nullable ProcedureId standingCredit(Decision decision, ProcedureKey credited) {
        return first(decision, List.of(credited), holder -> stands(decision, holder, side -> side.accountId() != null));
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

    /** Whether such sides still hold money from the line. A deposit always accounts for its own. */
    private static boolean stands(Decision decision, ProcedureId holder, Predicate<Side> counts) {
        CaseId caseId = caseOf(decision, holder);
        String name = caseId == null ? null : decision.get(caseId).exposure();
        if (name == null) {
            return true;
        }
        Exposure exposure = decision.get(Exposure.Id.parse(name));
        return exposure.inputs()
                        .booked()
                        .filter(one -> counts.test(one.from()) || counts.test(one.to()))
                        .mapToLong(one -> one.change(exposure.bank()))
                        .sum()
                != 0;
    }

    private static @Nullable CaseId caseOf(Decision decision, ProcedureId booking) {
        return decision.get(booking).terms().details() instanceof NamesCase adjustment ? adjustment.caseId() : null;
    }

    /** The terms of a Procedure that is booked in a case. */
    public interface NamesCase {
        CaseId caseId();
    }
}
