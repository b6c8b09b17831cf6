package io.sluice.banksim;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.Mandate;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.Messages.Instruction;
import io.sluice.bankwire.Messages.ReportKind;
import io.sluice.bankwire.Messages.Status;
import io.sluice.bankwire.StatusCode;
import io.sluice.bankwire.Verb;
import io.sluice.channel.Transfer;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Answers {@link Messages} from a simulated bank's book, and words its reports, for any protocol. */
final class Teller {
    private final BankBook book;
    private final Function<JsonNode, Booking.Order> reader;
    private final StatementDesk statements;
    private final AtomicLong requests = new AtomicLong(System.currentTimeMillis() * 1000);

    Teller(BankBook book, boolean paysOut) {
        this(book, request -> transfer(Messages.read(request, Instruction.class), paysOut));
    }

    /** The reader makes an order of a submission, or throws if it is a bad one. */
    Teller(BankBook book, Function<JsonNode, Booking.Order> reader) {
        this.book = book;
        this.reader = reader;
        this.statements = new StatementDesk(book);
    }

    /** Empty if the caller is to hear nothing. */
    Mono<Object> answer(Verb verb, JsonNode request) {
        String reference = request.path("reference").asString("");
        Mono<?> answer;
        try {
            answer = switch (verb) {
                case SUBMIT ->
                    submit(reader.apply(request), request.path("in_answer_to").stringValue(null));
                case QUERY -> found(book.find(reference), reference);
                case REFUND -> found(book.refund(reference), reference);
                case DECLINE ->
                    found(book.decline(reference, request.path("in_answer_to").asString("")), reference);
                case OPEN_MANDATE -> Mono.just(new Messages.MandateStatus(Wire.name(Mandate.OPEN)));
                case CLOSE_MANDATE -> Mono.just(new Messages.MandateStatus(Wire.name(Mandate.CLOSED)));
                case STATEMENT ->
                    statements
                            .piece(Messages.read(request, Messages.StatementRequest.class))
                            .cast(Object.class)
                            .defaultIfEmpty(bare(StatusCode.NOT_FOUND, null));
            };
        } catch (RuntimeException malformed) {
            return Mono.just(badRequest(reference));
        }
        return answer.cast(Object.class).onErrorResume(Rejection.class, refused -> Mono.just(badRequest(reference)));
    }

    Status badRequest(@Nullable String reference) {
        return bare(StatusCode.BAD_REQUEST, reference);
    }

    static ReportKind kind(BankReport report) {
        if (report.booking() == null) {
            return ReportKind.MANDATE;
        }
        return report.customer() == null
                ? ReportKind.STATUS
                : Wire.parse(ReportKind.class, report.booking().order().direction());
    }

    ObjectNode word(BankReport report) {
        ReportKind kind = kind(report);
        Object content = switch (kind) {
            case STATUS -> status(requireNonNull(report.booking()));
            case DEPOSIT, WITHDRAWAL -> initiation(requireNonNull(report.booking()), requireNonNull(report.customer()));
            case MANDATE -> {
                BankCustomer customer = requireNonNull(report.customer());
                yield new Messages.MandateChange(
                        Wire.name(requireNonNull(report.mandate())),
                        customer.number(),
                        customer.holderName(),
                        null,
                        customer.tradeAccId());
            }
        };
        return Messages.tree(new Messages.ReportHead(Wire.name(kind), report.sequence()))
                .setAll(Messages.tree(content));
    }

    private static Booking.Order transfer(Instruction asked, boolean paysOut) {
        Transfer.Direction direction = Wire.parse(Transfer.Direction.class, asked.direction());
        if (direction == Transfer.Direction.WITHDRAWAL && !paysOut) {
            throw new IllegalArgumentException("This bank only collects");
        }
        return new Booking.Order(
                requireNonNull(asked.reference()),
                Wire.name(direction),
                Money.parse(asked.amount(), Currency.of(asked.ccy())).decimal(),
                asked.ccy(),
                requireNonNull(asked.accountNumber()));
    }

    private Mono<Status> submit(Booking.Order order, @Nullable String inAnswerTo) {
        return book.submit(order, inAnswerTo).mapNotNull(reply -> switch (reply.reaction()) {
            case ANSWER -> status(reply.booking());
            case BUSY -> bare(StatusCode.BUSY, order.reference());
            case HANG_UP -> null;
        });
    }

    private Mono<Status> found(Mono<Optional<Booking>> search, String reference) {
        return search.map(found -> found.map(this::status).orElseGet(() -> bare(StatusCode.NOT_FOUND, reference)));
    }

    private static Messages.Initiation initiation(Booking booking, BankCustomer customer) {
        return new Messages.Initiation(
                booking.bankReference(),
                booking.order().amount(),
                booking.order().ccy(),
                customer.number(),
                customer.holderName(),
                requireNonNull(customer.tradeAccId()),
                requireNonNull(customer.market()));
    }

    private Status status(Booking booking) {
        Booking.Order order = booking.order();
        StatusCode code = switch (booking.stage()) {
            case UNSEEN -> StatusCode.NOT_FOUND;
            case PROCESSING -> StatusCode.PROCESSING;
            case PAID -> StatusCode.PAID;
            case REFUSED -> StatusCode.REFUSED;
            case TAKEN -> StatusCode.DEBITED_NOT_PAID;
            case RETURNED -> order.direction().equals("deposit") ? StatusCode.REFUNDED : StatusCode.RETURNED;
        };
        return new Status(
                code.name(),
                booking.namedBySluice() ? order.reference() : null,
                booking.bankReference(),
                requestId(),
                order.amount(),
                order.ccy(),
                order.lines() == null ? order.number() : null,
                code == StatusCode.REFUSED && order.lines() == null
                        ? "The bank account does not accept this transfer."
                        : null);
    }

    private Status bare(StatusCode code, @Nullable String reference) {
        return new Status(code.name(), reference, null, requestId(), null, null, null, null);
    }

    private String requestId() {
        return Long.toString(requests.incrementAndGet(), Character.MAX_RADIX);
    }
}
