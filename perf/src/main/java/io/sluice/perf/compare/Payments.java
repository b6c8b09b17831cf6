package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.BankBook;
import io.sluice.banksim.Booking;
import io.sluice.money.Money;
import java.util.List;

/** What a bank says that it has paid: how many transfers, and how much in all. A second payment counts in both. */
record Payments(long transfers, long references, long minorUnits) {
    static Payments in(BankBook book) {
        List<Booking> paid = requireNonNull(book.transfers().block()).stream()
                .filter(booking -> booking.stage() == Booking.Stage.PAID)
                .toList();
        return new Payments(
                paid.stream().mapToLong(Booking::submissions).sum(),
                paid.stream()
                        .map(booking -> booking.order().reference())
                        .distinct()
                        .count(),
                paid.stream()
                        .mapToLong(booking -> Money.parse(booking.order().amount(), Clientele.HKD)
                                .minorUnits())
                        .sum());
    }

    /** Each of these orders, paid once. */
    static Payments owedFor(Orders orders) {
        return new Payments(orders.count(), orders.count(), orders.minorUnits());
    }
}
