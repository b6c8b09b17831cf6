package io.sluice.banksim;

import io.sluice.bank.Mandate;
import io.sluice.banksim.Booking.Order;
import io.sluice.banksim.Booking.Stage;
import io.sluice.channel.Transfer;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Wire;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.databind.json.JsonMapper;

/** A simulated bank's own book and what it does with each request, whatever protocol the request came by. */
public final class BankBook implements AutoCloseable {
    private static final Duration MONEY_GOES_BACK_AFTER = Duration.ofSeconds(5);
    private static final int BUSY_ANSWERS = 2;
    private static final JsonMapper JSON = new JsonMapper();

    /** What the bank does about a submission. */
    public enum Reaction {
        ANSWER,
        BUSY,
        /** The caller hears nothing. */
        HANG_UP
    }

    /** The reaction, and the transfer as it then stands. */
    public record Reply(Reaction reaction, Booking booking) {}

    /**
     * One line of the journal.
     *
     * @param booking a transfer as it now stands
     * @param depositor who has started that transfer at the bank, if it is a deposit
     * @param settled the reports that Sluice has said it has
     */
    private record Change(
            @Nullable Booking booking,
            @Nullable BankCustomer depositor,
            @Nullable List<BankReport> reports,
            @Nullable List<Integer> settled) {}

    private final InstantSource clock;
    private final boolean deduplicates;
    private final List<Booking> bookings = new ArrayList<>();
    private final Map<String, Integer> latestByReference = new HashMap<>();
    private final Map<Integer, BankCustomer> depositors = new HashMap<>();
    private final ReportLog reports = new ReportLog();
    private final Queue<Booking> goingBack = new PriorityQueue<>(Comparator.comparing(Booking::dueAt));
    private final Journal journal;

    /** A bank that does not deduplicate pays again each time a reference is submitted. */
    public BankBook(Path file, InstantSource clock, boolean deduplicates) throws IOException {
        this.clock = clock;
        this.deduplicates = deduplicates;
        this.journal = new Journal(file, line -> apply(JSON.readValue(line, Change.class)));
    }

    public boolean deduplicates() {
        return deduplicates;
    }

    /**
     * Fails with a {@link Rejection} if it is in answer to a request that is not open, or that asked for something else.
     *
     * @param inAnswerTo the bank's own reference, if the customer asked for this withdrawal here
     */
    public Mono<Reply> submit(Order order, @Nullable String inAnswerTo) {
        return durably(() -> {
            Behaviour behaviour = Behaviour.of(order.number());
            Booking known = latest(order.reference());
            if (known != null && known.stage() != Stage.UNSEEN && deduplicates) {
                return new Reply(Reaction.ANSWER, save(known.submittedAgain()));
            }
            int serial = known != null && known.stage() == Stage.UNSEEN ? known.serial() : bookings.size();
            if (known == null && inAnswerTo != null) {
                serial = openRequest(inAnswerTo, order).serial();
            }
            Booking unseen = unseen(serial, order, known == null ? 0 : known.submissions());
            if (behaviour == Behaviour.LOSES_FIRST_REQUEST && known == null) {
                return new Reply(Reaction.HANG_UP, save(unseen));
            }
            if (behaviour == Behaviour.BUSY_TWICE && unseen.submissions() < BUSY_ANSWERS) {
                return new Reply(Reaction.BUSY, save(unseen.submittedAgain()));
            }
            Reaction reaction = behaviour == Behaviour.LOSES_ANSWER ? Reaction.HANG_UP : Reaction.ANSWER;
            return new Reply(reaction, act(behaviour, unseen.submittedAgain()));
        });
    }

    /**
     * Books a payment from a file. That is no call, so it is neither lost nor turned away as busy, and nobody can ask for a refund.
     *
     * @param resumed the bank stopped while it was working through this very file
     */
    Mono<Booking> takeFromFile(Order order, boolean resumed) {
        return durably(() -> {
            Booking known = latest(order.reference());
            if (known != null && (resumed || deduplicates)) {
                return resumed ? known : save(known.submittedAgain());
            }
            Behaviour behaviour = Behaviour.of(order.number());
            return act(
                    behaviour == Behaviour.TAKES_AND_FAILS ? Behaviour.RETURNS : behaviour,
                    unseen(bookings.size(), order, 1));
        });
    }

    /** Empty if the bank does not know the reference. */
    public Mono<Optional<Booking>> find(String reference) {
        return durably(() -> seen(reference));
    }

    /** Starts giving back money that it took and did not pay. */
    public Mono<Optional<Booking>> refund(String reference) {
        return durably(() -> seen(reference)
                .map(booking -> booking.stage() == Stage.TAKEN && booking.dueAt() == null
                        ? save(booking.at(Stage.TAKEN, goesBackAt()))
                        : booking));
    }

    /** Ends a transfer that it has kept processing. Fails with a {@link Rejection} for any other. */
    public Mono<Booking> resolve(String reference, boolean paid) {
        return durably(() -> {
            Booking booking = seen(reference).orElseThrow(() -> Rejection.notFound("transfer at this bank"));
            if (booking.stage() != Stage.PROCESSING || booking.awaitsAnswer()) {
                throw Rejection.illegal("The bank is not processing this transfer.");
            }
            Stage stage = paid ? Stage.PAID : Stage.REFUSED;
            return save(booking.at(stage, null), stage);
        });
    }

    /** The customer pays in, or asks for a withdrawal. Until Sluice names it, it goes by the bank's own reference. */
    public Mono<Booking> initiate(Transfer.Direction direction, BankCustomer customer, Money amount) {
        return durably(() -> {
            int serial = bookings.size();
            var order = new Order(
                    Booking.bankReference(serial),
                    Wire.name(direction),
                    amount.decimal(),
                    amount.ccy().code(),
                    customer.number(),
                    null,
                    direction == Transfer.Direction.DEPOSIT ? customer : null);
            Booking booking = unseen(serial, order, 0).at(Stage.PROCESSING, null);
            if (direction == Transfer.Direction.WITHDRAWAL) {
                write(new Change(booking, null, List.of(report(1, booking, customer, null)), null));
                return booking;
            }
            write(new Change(booking, customer, null, null));
            return switch (Behaviour.of(customer.number())) {
                case REFUSES -> save(booking.at(Stage.REFUSED, null));
                case KEEPS_PROCESSING -> booking;
                case RETURNS -> save(booking.at(Stage.PAID, goesBackAt()), Stage.PAID);
                case REPEATS_REPORTS -> save(booking.at(Stage.PAID, null), Stage.PAID, Stage.PAID, Stage.PAID);
                default -> save(booking.at(Stage.PAID, null), Stage.PAID);
            };
        });
    }

    /** Sluice says no to a customer's request. Empty if there is none under that reference of the bank's. */
    public Mono<Optional<Booking>> decline(String reference, String inAnswerTo) {
        return durably(() -> Optional.ofNullable(latest(inAnswerTo))
                .map(asked -> asked.awaitsAnswer() || asked.stage() == Stage.UNSEEN
                        ? save(unseen(asked.serial(), asked.order().under(reference), asked.submissions())
                                .at(Stage.REFUSED, null))
                        : asked));
    }

    /** The customer opens or closes a mandate. The bank only passes that on: it does not check transfers against it. */
    public Mono<Mandate> changeMandate(BankCustomer customer, Mandate mandate) {
        return durably(() -> {
            write(new Change(null, null, List.of(report(1, null, customer, mandate)), null));
            return mandate;
        });
    }

    /** Every transfer that it has acted on, oldest first. */
    public Mono<List<Booking>> transfers() {
        return durably(() -> bookings.stream()
                .filter(booking -> booking.stage() != Stage.UNSEEN)
                .toList());
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }

    <T> Mono<T> readReports(Function<ReportLog, T> read) {
        return durably(() -> read.apply(reports));
    }

    /** Notes that Sluice has the reports that the function picks. */
    Mono<Void> settle(Function<ReportLog, Stream<BankReport>> pick) {
        return durably(() -> {
                    List<Integer> sequences =
                            pick.apply(reports).map(BankReport::sequence).toList();
                    write(new Change(null, null, null, sequences));
                    return sequences;
                })
                .then();
    }

    public LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), Market.HK.zone());
    }

    private Booking act(Behaviour behaviour, Booking booking) {
        return switch (behaviour) {
            case REFUSES -> save(booking.at(Stage.REFUSED, null));
            case KEEPS_PROCESSING -> save(booking.at(Stage.PROCESSING, null));
            case TAKES_AND_FAILS -> save(booking.at(Stage.TAKEN, null));
            case RETURNS -> save(booking.at(Stage.PAID, goesBackAt()));
            case REPEATS_REPORTS -> save(booking.at(Stage.PAID, null), Stage.PAID, Stage.PROCESSING, Stage.PAID);
            case PAYS, LOSES_ANSWER, LOSES_FIRST_REQUEST, BUSY_TWICE -> save(booking.at(Stage.PAID, null));
        };
    }

    /** The bank says nothing that is not on its disk. */
    private <T> Mono<T> durably(Supplier<T> work) {
        return Mono.defer(() -> {
            synchronized (this) {
                sendBackWhatIsDue();
                T result = work.get();
                return journal.durable().thenReturn(result);
            }
        });
    }

    private void sendBackWhatIsDue() {
        while (!goingBack.isEmpty()
                && !clock.instant().isBefore(goingBack.element().dueAt())) {
            Booking booking = bookings.get(goingBack.remove().serial());
            if (booking.dueAt() != null) {
                save(booking.at(Stage.RETURNED, null).dated(booking.dueAt()), Stage.RETURNED);
            }
        }
    }

    private Instant goesBackAt() {
        return clock.instant().plus(MONEY_GOES_BACK_AFTER);
    }

    private Booking unseen(int serial, Order order, int submissions) {
        return new Booking(serial, order, Stage.UNSEEN, submissions, clock.instant(), null, null, null);
    }

    private Booking openRequest(String bankReference, Order answer) {
        Booking asked = latest(bankReference);
        if (asked == null
                || !asked.awaitsAnswer()
                || !asked.order().under(answer.reference()).equals(answer)) {
            throw Rejection.illegal("The customer has no such request open.");
        }
        return asked;
    }

    private Optional<Booking> seen(String reference) {
        return Optional.ofNullable(latest(reference)).filter(booking -> booking.stage() != Stage.UNSEEN);
    }

    private @Nullable Booking latest(String reference) {
        Integer serial = latestByReference.get(reference);
        return serial == null ? null : bookings.get(serial);
    }

    private Booking save(Booking booking, Stage... reported) {
        Booking dated = booking.dated(clock.instant());
        BankCustomer depositor = depositors.get(booking.serial());
        List<BankReport> news = new ArrayList<>();
        for (Stage stage : reported) {
            // Sluice hears of a customer's own deposit only once its money has arrived.
            if (depositor == null || stage != Stage.REFUSED) {
                news.add(report(news.size() + 1, dated.at(stage, null), stage == Stage.PAID ? depositor : null, null));
            }
        }
        write(new Change(dated, null, news, null));
        return dated;
    }

    private BankReport report(
            int place, @Nullable Booking booking, @Nullable BankCustomer customer, @Nullable Mandate mandate) {
        return new BankReport(reports.last() + place, today(), booking, customer, mandate);
    }

    private void write(Change change) {
        journal.append(JSON.writeValueAsString(change));
        apply(change);
    }

    private void apply(Change change) {
        Booking booking = change.booking();
        if (booking != null) {
            if (booking.serial() == bookings.size()) {
                bookings.add(booking);
            } else {
                bookings.set(booking.serial(), booking);
            }
            latestByReference.merge(booking.order().reference(), booking.serial(), Math::max);
            if (booking.dueAt() != null) {
                goingBack.add(booking);
            }
            if (change.depositor() != null) {
                depositors.put(booking.serial(), change.depositor());
            }
        }
        Optional.ofNullable(change.reports()).ifPresent(news -> news.forEach(reports::add));
        Optional.ofNullable(change.settled()).ifPresent(sequences -> sequences.forEach(reports::settle));
    }
}
