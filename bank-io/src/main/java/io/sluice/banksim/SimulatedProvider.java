package io.sluice.banksim;

import static java.util.Objects.requireNonNull;

import io.sluice.bankwire.Messages;
import io.sluice.keys.Secret;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.signedrest.RestSigning;
import io.sluice.splitprovider.SplitMessages;
import io.sluice.splitprovider.SplitProviderKind;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;

/** The provider's side of the {@code split_provider} protocol. */
public final class SimulatedProvider extends SimulatedBank {
    private static final Pattern DONE = Pattern.compile("/done/([0-9]{4}-[0-9]{2}-[0-9]{2})(?:\\?after=([0-9]{1,9}))?");

    /** A page of these, each with a hundred lines, stays under the size limit of an answer. */
    private static final int ORDERS_PER_PAGE = 100;

    /** An order's number that ends like this chooses a {@link Behaviour}. Money does not come back from a split. */
    private static final Pattern BEHAVIOUR = Pattern.compile("@(000[123468])$");

    private final RestCounter counter;
    private final Listener listener;

    /** Port 0 picks a free one. */
    public SimulatedProvider(BankBook book, Secret secret, int port) {
        super(SplitProviderKind.NAME, book);
        var teller = new Teller(book, SimulatedProvider::order);
        var reports = new ReportLists(book, teller);
        counter = new RestCounter(
                SplitProviderKind.DIALECT,
                new RestSigning(secret),
                teller,
                target -> reports.page(target).or(() -> done(target)));
        listener = counter.listen(port);
    }

    @Override
    public boolean takesCustomersTransfers() {
        return false;
    }

    @Override
    Map<String, String> protocolSettings() {
        return counter.settings(SplitProviderKind.NAME, "SPLIT", listener);
    }

    @Override
    Listener listener() {
        return listener;
    }

    private static Booking.Order order(JsonNode request) {
        var asked = Messages.read(request, SplitMessages.Instruction.class);
        Currency ccy = Currency.of(asked.ccy());
        long lines = asked.lines().stream()
                .mapToLong(line -> Money.parse(line.amount(), ccy).minorUnits())
                .sum();
        if (lines != Money.parse(asked.amount(), ccy).minorUnits()) {
            throw new IllegalArgumentException("The lines do not add up");
        }
        Matcher chosen = BEHAVIOUR.matcher(asked.orderId());
        return new Booking.Order(
                requireNonNull(asked.reference()),
                asked.refunds() == null ? "split" : "refund",
                asked.amount(),
                asked.ccy(),
                chosen.find() ? chosen.group(1) : "",
                asked.lines());
    }

    private Optional<Mono<?>> done(String target) {
        Matcher asked = DONE.matcher(target);
        if (!asked.matches()) {
            return Optional.empty();
        }
        int after = asked.group(2) == null ? -1 : Integer.parseInt(asked.group(2));
        return Optional.of(book().transfers().map(all -> {
            List<Booking> page = all.stream()
                    .filter(one -> one.serial() > after
                            && one.paidAt() != null
                            && TradingDay.dateAt(one.paidAt()).toString().equals(asked.group(1)))
                    .limit(ORDERS_PER_PAGE)
                    .toList();
            return new SplitMessages.DonePage(
                    page.stream()
                            .map(Booking::order)
                            .map(order -> new SplitMessages.Done(
                                    order.reference(), order.ccy(), requireNonNull(order.lines())))
                            .toList(),
                    Integer.toString(
                            page.isEmpty() ? after : page.get(page.size() - 1).serial()),
                    page.size() == ORDERS_PER_PAGE);
        }));
    }
}
