package io.sluice.perf.compare;

import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.procedure.Caller;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.IntStream;

/** Makes up withdrawals, and keeps its own tally of them to check the books against. */
public final class Orders {
    /** So small that a customer's total for the day stays far below the amount that is reviewed. */
    private static final int MAX_MINOR_UNITS = 1000;

    private final List<Clientele.Customer> customers;
    private final AtomicLongArray minorUnits;
    private final LongAdder count = new LongAdder();

    public Orders(Clientele clientele) {
        customers = clientele.customers();
        minorUnits = new AtomicLongArray(customers.size());
    }

    static Withdraw order(Clientele.Customer customer, long minorUnits) {
        return new Withdraw(
                new Caller(Clientele.SERVICE, null, randomKey()),
                customer.account(),
                new Money(minorUnits, Clientele.HKD),
                0,
                customer.bankAccount(),
                null,
                randomKey(),
                WithdrawalDetails.PLAIN);
    }

    Withdraw next() {
        return nextOf(ThreadLocalRandom.current().nextInt(customers.size()));
    }

    Withdraw nextOf(int customer) {
        long amount = ThreadLocalRandom.current().nextInt(1, MAX_MINOR_UNITS + 1);
        minorUnits.addAndGet(customer, amount);
        count.increment();
        return order(customers.get(customer), amount);
    }

    public long count() {
        return count.sum();
    }

    long minorUnitsOf(int customer) {
        return minorUnits.get(customer);
    }

    long minorUnits() {
        return IntStream.range(0, minorUnits.length())
                .mapToLong(minorUnits::get)
                .sum();
    }

    static String randomKey() {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
