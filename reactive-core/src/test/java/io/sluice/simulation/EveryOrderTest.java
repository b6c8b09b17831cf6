package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.procedure.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Walks every order of up to six different events, and settles after each. An event that is refused changes nothing, so
 * the orders that go on from it are those of the walk without it.
 */
class EveryOrderTest {
    private static final int LONGEST = 6;

    private record Event(String name, Predicate<Dispute> happen) {
        @Override
        public String toString() {
            return name;
        }
    }

    private static final Event WRONG_WAY = new Event(
            "a correction the wrong way",
            it -> it.correct(offer -> new Case.Offer(offer.to(), offer.from(), offer.amount())));
    private static final Event TOO_MUCH = new Event(
            "a correction of a cent too much",
            it -> it.correct(offer -> new Case.Offer(
                    offer.from(),
                    offer.to(),
                    new Money(it.open() + 1, offer.amount().ccy()))));

    private static final List<Event> FOR_BOTH = List.of(
            WRONG_WAY,
            TOO_MUCH,
            new Event("the bank reports a return", it -> it.bankReports(BankResult.RETURNED)),
            new Event("a true statement", it -> it.upload(Stream::of)),
            new Event("a retraction", Dispute::retractFirstFile),
            new Event("the offered correction", it -> it.correct(offer -> offer)),
            new Event("a supervisor accepts it", Dispute::accept),
            new Event("reverse", it -> it.act(Action.REVERSE)));

    @Test
    void aDeposit() {
        walkAll(
                true,
                new Event("a service reports it", it -> it.serviceReports(false)),
                new Event("a service reports it under its own id", it -> it.serviceReports(true)),
                new Event("the bank takes it back", it -> it.bankReturns(Dispute.AMOUNT)),
                new Event(
                        "a statement with 90",
                        it -> it.upload(line -> Stream.of(line.misprinted(line.minorUnits() * 9 / 10)))),
                new Event("book_deposit", Dispute::bookAsDeposit));
    }

    @Test
    void aWithdrawal() {
        walkAll(
                false,
                new Event("transfer_done", it -> it.act(Action.TRANSFER_DONE)),
                new Event("transfer_failed", it -> it.act(Action.TRANSFER_FAILED)),
                new Event("move_next", it -> it.act(Action.MOVE_NEXT)),
                new Event("reject", it -> it.act(Action.REJECT)),
                new Event("the bank reports it paid", it -> it.bankReports(BankResult.PAID)),
                new Event("the bank returns 95", it -> it.bankReturns(Dispute.AMOUNT * 95 / 100)),
                new Event(
                        "a statement with each line twice",
                        it -> it.upload(line -> Stream.of(line, line.misprinted(line.minorUnits())))));
    }

    private static void walkAll(boolean deposit, Event... own) {
        List<Event> events = Stream.concat(FOR_BOTH.stream(), Stream.of(own)).toList();
        List<List<Event>> orders = List.of(List.of());
        List<List<Event>> walked = new ArrayList<>();
        for (int length = 1; length <= LONGEST; length++) {
            orders = orders.parallelStream()
                    .flatMap(order -> longer(deposit, order, events).stream())
                    .toList();
            walked.addAll(orders);
        }

        assertThat(walked.stream().flatMap(List::stream).distinct())
                .containsExactlyInAnyOrderElementsOf(events.stream()
                        .filter(event -> !event.equals(WRONG_WAY) && !event.equals(TOO_MUCH))
                        .toList());
        assertThat(orders).hasSizeGreaterThan(1_000);
    }

    /** Tries each further event, and returns the orders in which it took effect. */
    private static List<List<Event>> longer(boolean deposit, List<Event> order, List<Event> events) {
        List<List<Event>> longer = new ArrayList<>();
        Dispute dispute = null;
        for (Event next :
                events.stream().filter(event -> !order.contains(event)).toList()) {
            List<Event> tried = Stream.concat(order.stream(), Stream.of(next)).toList();
            try {
                dispute = dispute != null ? dispute : replay(deposit, order);
                if (dispute.attempt(next.happen())) {
                    dispute.settle();
                    dispute = null;
                    longer.add(tried);
                }
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("After " + tried + ": " + failure.getMessage(), failure);
            }
        }
        return longer;
    }

    private static Dispute replay(boolean deposit, List<Event> order) {
        var dispute = new Dispute(deposit);
        order.forEach(event -> dispute.attempt(event.happen()));
        return dispute;
    }
}
