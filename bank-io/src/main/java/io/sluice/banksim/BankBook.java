package io.sluice.banksim;

import io.sluice.banksim.Booking.Order;
import io.sluice.banksim.Booking.Stage;
import io.sluice.decision.Rejection;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Supplier;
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

    /** One line of the journal: a transfer as it now stands, and the stages of it to report unasked. */
    private record Change(Booking booking, List<Stage> reported) {}

    private final InstantSource clock;
    private final boolean deduplicates;
    private final List<Booking> bookings = new ArrayList<>();
    private final Map<String, Integer> latestByReference = new HashMap<>();
    private final List<Booking> reports = new ArrayList<>();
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

    public Mono<Reply> submit(Order order) {
        return durably(() -> {
            Behaviour behaviour = Behaviour.of(order.number());
            Booking known = latest(order.reference());
            if (known != null && known.stage() != Stage.UNSEEN && deduplicates) {
                return new Reply(Reaction.ANSWER, save(known.submittedAgain()));
            }
            int serial = known != null && known.stage() == Stage.UNSEEN ? known.serial() : bookings.size();
            int submissions = known == null ? 0 : known.submissions();
            var unseen = new Booking(serial, order, Stage.UNSEEN, submissions, clock.instant(), null, null, null);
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
            if (booking.stage() != Stage.PROCESSING) {
                throw Rejection.illegal("The bank is not processing this transfer.");
            }
            Stage stage = paid ? Stage.PAID : Stage.REFUSED;
            return save(booking.at(stage, null), stage);
        });
    }

    /** What it has to report unasked, oldest first, each as the transfer stood then. */
    public Mono<List<Booking>> reports(int skip, int limit) {
        return durably(() -> List.copyOf(
                reports.subList(Math.min(skip, reports.size()), (int) Math.min((long) skip + limit, reports.size()))));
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

    private Optional<Booking> seen(String reference) {
        return Optional.ofNullable(latest(reference)).filter(booking -> booking.stage() != Stage.UNSEEN);
    }

    private @Nullable Booking latest(String reference) {
        Integer serial = latestByReference.get(reference);
        return serial == null ? null : bookings.get(serial);
    }

    private Booking save(Booking booking, Stage... reported) {
        var change = new Change(booking.dated(clock.instant()), List.of(reported));
        journal.append(JSON.writeValueAsString(change));
        apply(change);
        return change.booking();
    }

    private void apply(Change change) {
        Booking booking = change.booking();
        if (booking.serial() == bookings.size()) {
            bookings.add(booking);
            latestByReference.put(booking.order().reference(), booking.serial());
        } else {
            bookings.set(booking.serial(), booking);
        }
        if (booking.dueAt() != null) {
            goingBack.add(booking);
        }
        change.reported().forEach(stage -> reports.add(booking.at(stage, null)));
    }
}
