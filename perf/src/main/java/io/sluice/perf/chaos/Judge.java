package io.sluice.perf.chaos;

import io.sluice.perf.chaos.Evidence.Booking;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.rules.kernel.Wire;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds what callers asked for and were told against the API and the banks' books. */
final class Judge {
    enum Finding {
        LOST,
        PAID_TWICE,
        UNFINISHED,
        /** It never reached a bank that does not deduplicate, so it is rightly not sent again. */
        HELD_FOR_PEOPLE,
        WRONG_BALANCE
    }

    private static final Map<String, Set<String>> STATUSES_BY_BANK_STATE = Map.of(
            "paid", Set.of("end_ok"),
            "refused", Set.of("end_reject"),
            "returned", Set.of("end_reverse", "end_reject"));

    private final Evidence evidence;
    private final boolean banksDeduplicate;
    private final Map<Finding, Long> counts = new EnumMap<>(Finding.class);
    private final Complaints complaints = new Complaints();
    private final Map<String, Long> expected = new HashMap<>();

    Judge(List<AccountHolder> customers, Collection<Order> orders, Evidence evidence, boolean banksDeduplicate) {
        this.evidence = evidence;
        this.banksDeduplicate = banksDeduplicate;
        customers.forEach(customer -> expected.put(customer.user(), AccountHolder.OPENING));
        Map<Long, List<Standing>> procedures =
                evidence.procedures().stream().collect(Collectors.groupingBy(Standing::amount));
        Map<Long, List<Booking>> bookings =
                evidence.bookings().stream().collect(Collectors.groupingBy(Booking::amount));
        procedures.remove(AccountHolder.OPENING);
        for (Order order : orders) {
            List<Standing> here = Objects.requireNonNullElse(procedures.remove(order.amount()), List.of());
            List<Booking> atBank = Objects.requireNonNullElse(bookings.remove(order.amount()), List.of());
            Finding finding = here.size() > 1 || atBank.size() > 1
                    ? Finding.PAID_TWICE
                    : judge(order, here.isEmpty() ? null : here.get(0), atBank.isEmpty() ? null : atBank.get(0));
            if (finding != null) {
                found(finding, order + " is " + here + " here, and " + atBank + " at the bank");
            }
        }
        Stream.concat(procedures.values().stream(), bookings.values().stream())
                .forEach(stray -> found(Finding.PAID_TWICE, "Nobody asked for " + stray));
        expected.forEach((user, balance) -> {
            if (!balance.equals(evidence.balances().get(user))) {
                found(
                        Finding.WRONG_BALANCE,
                        "%s has %s, and should have %d"
                                .formatted(user, evidence.balances().get(user), balance));
            }
        });
        evidence.leftBehind().forEach(account -> found(Finding.WRONG_BALANCE, account));
        evidence.graveCases().forEach(open -> complaints.add("A case is open: " + open));
    }

    long count(Finding finding) {
        return counts.getOrDefault(finding, 0L);
    }

    /** Empty if all is well. */
    List<String> complaints() {
        return complaints.first();
    }

    private @Nullable Finding judge(Order order, @Nullable Standing now, @Nullable Booking booking) {
        Standing told = order.told();
        if (now == null) {
            return order.acknowledged() || booking != null ? Finding.LOST : null;
        }
        expect(order.customer().user(), order.kind().toCustomer * order.amount(), now);
        expect(Merchant.USER, order.kind().toMerchant * order.amount(), now);
        if (told != null && !follows(told, now)) {
            return Finding.LOST;
        }
        if (booking != null
                && booking.submissions() > 1
                && booking.submissions() > 1 + answers(now, "no_such_transfer", "try_again")) {
            // Only the bank's deduplication has saved it.
            return Finding.PAID_TWICE;
        }
        if (!now.ended() || now.attention() != null) {
            boolean unseen = booking == null || booking.submissions() == 0;
            return !banksDeduplicate && unseen && answers(now, "no_such_transfer") > 0
                    ? Finding.HELD_FOR_PEOPLE
                    : Finding.UNFINISHED;
        }
        String atBank = !order.kind().inBankBook ? "paid" : booking == null ? "nothing" : booking.state();
        if (!STATUSES_BY_BANK_STATE.getOrDefault(atBank, Set.of()).contains(now.status())) {
            return Finding.LOST;
        }
        return atBank.equals("paid") && order.comesBack() ? Finding.UNFINISHED : null;
    }

    /** A debit is set aside from the start, and a credit comes only at the end. */
    private void expect(String user, long change, Standing now) {
        if (change != 0 && (now.ended() ? now.status().equals("end_ok") : change < 0)) {
            expected.merge(user, change, Long::sum);
        }
    }

    private static boolean follows(Standing told, Standing now) {
        boolean reversed = told.status().equals("end_ok") && now.status().equals("end_reverse");
        return now.id().equals(told.id())
                && now.version() >= told.version()
                && (!told.ended() || reversed || now.status().equals(told.status()));
    }

    private long answers(Standing procedure, String... results) {
        return evidence.bankAnswers().apply(procedure).stream()
                .filter(List.of(results)::contains)
                .count();
    }

    private void found(Finding finding, String what) {
        counts.merge(finding, 1L, Long::sum);
        if (finding != Finding.HELD_FOR_PEOPLE) {
            complaints.add(Wire.name(finding) + ": " + what);
        }
    }
}
