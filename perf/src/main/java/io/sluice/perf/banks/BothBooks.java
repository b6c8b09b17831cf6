package io.sluice.perf.banks;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Booking;
import io.sluice.rules.kernel.Wire;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Sluice's Procedures beside the banks' own books, as they stand now. */
final class BothBooks {
    /** A deposit that began at the bank goes by the bank's reference in its book, and all else by ours. */
    private static final String PROCEDURES = """
            SELECT channel || ' ' || coalesce(business_key, bank_ref_id), split_part(state, '/', 1),
                   channel || ' ' || transfer_ref_id,
                   (biz_type, state) IN (('cash_withdraw', 'pending/transfer_auto'), ('cash_deposit', 'new/waiting'))
                       AND EXISTS (SELECT FROM bank_message WHERE procedure_id = id AND result = 'no_such_transfer')
            FROM procedure WHERE channel <> 'manual'""";

    private final BankRig rig;
    private final List<Booking> bookings = new ArrayList<>();
    private final int procedures;
    private final Map<String, Long> disagreements = new TreeMap<>();
    private long heldUnknown;

    BothBooks(BankRig rig, List<String> channels) {
        this.rig = rig;
        Map<String, Booking> unmatched = new HashMap<>();
        boolean deduplicate = rig.book(channels.get(0)).deduplicates();
        for (String channel : channels) {
            for (Booking booking : requireNonNull(rig.book(channel).transfers().block())) {
                bookings.add(booking);
                unmatched.put(channel + " " + booking.order().reference(), booking);
            }
        }
        List<List<String>> rows = rig.rows(PROCEDURES);
        procedures = rows.size();
        for (List<String> row : rows) {
            Booking booking = unmatched.remove(row.get(0));
            if (booking == null && !deduplicate && row.get(3).equals("t")) {
                // If the customer asked for it at the bank, their request is still open there.
                unmatched.remove(row.get(2));
                heldUnknown++;
            } else if (booking == null || !agree(booking, row.get(1))) {
                disagree(row.get(1), booking);
            }
        }
        unmatched.values().forEach(booking -> disagree("nothing", booking));
    }

    int procedures() {
        return procedures;
    }

    long disagreements() {
        return disagreements.values().stream().mapToLong(count -> count).sum();
    }

    Map<String, Long> disagreementsByStates() {
        return disagreements;
    }

    long heldUnknown() {
        return heldUnknown;
    }

    long sentTwice() {
        return bookings.stream().filter(booking -> booking.submissions() > 1).count();
    }

    long balanceError() {
        long paidIn = bookings.stream()
                .filter(booking -> booking.stage() == Booking.Stage.PAID)
                .mapToLong(booking -> booking.order().direction().equals("deposit") ? 1 : -1)
                .sum();
        long gained = rig.number("SELECT sum(available + frozen + in_transit - %d) FROM account"
                .formatted(BankRig.OPENING.minorUnits()));
        return gained - paidIn * BankRig.AMOUNT.minorUnits();
    }

    private void disagree(String status, @Nullable Booking booking) {
        String atBank = booking == null ? "nothing" : Wire.name(booking.stage());
        disagreements.merge(status + " here, " + atBank + " at the bank", 1L, Long::sum);
    }

    private static boolean agree(Booking booking, String status) {
        return switch (booking.stage()) {
            case PAID -> booking.dueAt() == null && status.equals("end_ok");
            case REFUSED -> status.equals("end_reject");
            case RETURNED -> status.equals("end_reverse") || status.equals("end_reject");
            case UNSEEN, PROCESSING, TAKEN -> false;
        };
    }
}
