package io.sluice.channel;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import java.util.List;
import java.util.Optional;
import reactor.core.publisher.Mono;

/**
 * One configured way of reaching one bank. Wire formats, signatures and error codes stay behind it.
 *
 * <p>Every call sends its request at most once, and must not block. An error, an empty answer or a time-out counts as
 * {@link BankResult#UNKNOWN}, so an adapter needs to name a result only when it is sure of it.
 */
public interface Channel extends AutoCloseable {
    ChannelRules rules();

    Mono<BankAnswer> submit(Transfer transfer);

    Mono<BankAnswer> query(Transfer transfer);

    /** Asks for money back that the bank took and did not pay. Asking twice must be harmless. */
    Mono<BankAnswer> refund(Transfer transfer);

    /** Asks for a mandate, or how the asking stands. Asking twice must be harmless. */
    Mono<Mandate> mandate(Payee payee);

    /** Ends a mandate, and answers {@link Mandate#CLOSED} once the bank has. Asking twice must be harmless. */
    Mono<Mandate> closeMandate(Payee payee);

    /**
     * Says no to a withdrawal that the customer asked for at the bank, and answers {@link BankResult#REFUSED} once the
     * bank has taken note. Saying it twice must be harmless. It is called only on a channel that has brought such a request.
     */
    default Mono<BankAnswer> decline(Decline decline) {
        return Mono.empty();
    }

    /** Empty unless it keeps a connection that only one node may hold. */
    default Optional<Link> link() {
        return Optional.empty();
    }

    /** Empty unless its bank calls Sluice back over HTTP. */
    default Optional<Callbacks> callbacks() {
        return Optional.empty();
    }

    /** What the bank has to report unasked, if it must be fetched. */
    default List<ReportSource> reportSources() {
        return List.of();
    }

    /** Empty if this bank's statements must be uploaded. */
    default Optional<StatementSource> statements() {
        return Optional.empty();
    }

    /** Empty unless it leads to a split provider, in which case no transfer or mandate is ever asked of it. */
    default Optional<SplitProvider> splitProvider() {
        return Optional.empty();
    }

    /** Whether this node can send now. While it cannot, work waits for a node that can. */
    default boolean connected() {
        return true;
    }

    @Override
    default void close() {}
}
