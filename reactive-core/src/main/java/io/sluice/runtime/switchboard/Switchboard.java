package io.sluice.runtime.switchboard;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.channel.Channel;
import io.sluice.channel.Decline;
import io.sluice.channel.Payee;
import io.sluice.channel.SplitOrder;
import io.sluice.channel.SplitProvider;
import io.sluice.channel.Transfer;
import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.kernel.BankCall;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.MandateCall;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.storage.store.JobTable;
import io.sluice.storage.vault.NumberVault;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;

/** Makes the calls that committed batches have recorded, and turns what comes back into commands. */
public final class Switchboard implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Switchboard.class);

    /** A node that was held up for this long after recording a call may be about to lose its lease. */
    private static final long TOO_LATE_NANOS = JobTable.LEASE.dividedBy(2).toNanos();

    /** Hears of each call about a transfer when it ends, on an event loop. */
    public interface CallListener {
        void ended(TransferCall call, BankResult result, long startNanos);
    }

    private final List<CallListener> listeners = new CopyOnWriteArrayList<>();
    private final Map<String, Line> lines = new LinkedHashMap<>();
    private final NumberVault vault;
    private final AtomicInteger permitsOut = new AtomicInteger();
    private volatile boolean closing;

    public Switchboard(List<Line> lines, NumberVault vault) {
        lines.forEach(line -> this.lines.put(line.name(), line));
        this.vault = vault;
    }

    public Collection<Line> lines() {
        return lines.values();
    }

    public void afterCall(CallListener listener) {
        listeners.add(listener);
    }

    /** Whether this node is one that can call the channel's bank now. */
    public boolean reaches(String channel) {
        Line line = lines.get(channel);
        return !closing && line != null && line.channel().connected();
    }

    public boolean takePermit(String channel, boolean waited) {
        boolean taken = reaches(channel) && line(channel).gate().tryEnter(waited);
        if (taken) {
            permitsOut.incrementAndGet();
        }
        return taken;
    }

    public void cancelPermit(String channel) {
        line(channel).gate().cancel();
        permitsOut.decrementAndGet();
    }

    /**
     * Makes a call under its permit, and hands on the command that records its answer.
     *
     * @param recordedNanos {@link System#nanoTime} when the batch that recorded it began
     */
    public void call(BankCall call, long recordedNanos, Consumer<Command<?>> record) {
        Line line = line(call.channel());
        long start = System.nanoTime();
        if (call instanceof TransferCall transfer) {
            if (start - recordedNanos > TOO_LATE_NANOS) {
                record.accept(new BankAnswered(transfer, BankAnswer.of(BankResult.NOT_SENT, "This node was held up.")));
                cancelPermit(call.channel());
                return;
            }
            attempt(line, () -> send(line.channel(), transfer), why -> BankAnswer.of(BankResult.UNKNOWN, why))
                    .subscribe(answer -> {
                        BankResult result = answer.result();
                        leave(line, result != BankResult.UNKNOWN && result != BankResult.NOT_SENT, start);
                        record.accept(new BankAnswered(transfer, answer));
                        permitsOut.decrementAndGet();
                        for (CallListener listener : listeners) {
                            listener.ended(transfer, result, start);
                        }
                    });
        } else if (call instanceof MandateCall mandate) {
            BankAccount account = mandate.bankAccount();
            attempt(line, () -> ask(line.channel(), account).map(Optional::of), why -> Optional.<Mandate>empty())
                    .subscribe(answer -> {
                        leave(line, answer.isPresent(), start);
                        record.accept(new Mandates.Answered(
                                account.id(), account.revision(), answer.orElse(Mandate.PENDING)));
                        permitsOut.decrementAndGet();
                    });
        }
    }

    /** From now on no permit is given, so new work is left as jobs for other nodes. */
    public void stopCalling() {
        closing = true;
    }

    public boolean idle() {
        return permitsOut.get() == 0;
    }

    @Override
    public void close() {
        lines.values().forEach(line -> line.channel().close());
    }

    private static void leave(Line line, boolean answered, long startNanos) {
        line.gate().leave(answered, System.nanoTime() - startNanos);
    }

    /** Always gives exactly one value. */
    private static <T> Mono<T> attempt(Line line, Supplier<Mono<T>> call, Function<String, T> unknown) {
        return Mono.defer(call).single().timeout(line.timeout()).onErrorResume(failure -> {
            // An adapter's message may quote a request, so only the kind of failure is kept.
            String why = failure.getClass().getSimpleName();
            LOG.debug("A call to {} failed with {}", line.name(), why);
            return Mono.just(unknown.apply("No usable answer: " + why));
        });
    }

    private Mono<Mandate> ask(Channel channel, BankAccount account) {
        return account.closing() ? channel.closeMandate(payee(account)) : channel.mandate(payee(account));
    }

    private Mono<BankAnswer> send(Channel channel, TransferCall call) {
        Procedure procedure = call.procedure();
        SplitProvider provider = channel.splitProvider().orElse(null);
        if (provider != null) {
            SplitOrder order = SplitOrders.of(procedure);
            return call.kind() == TransferCall.Kind.SUBMIT ? provider.submit(order) : provider.query(order);
        }
        return switch (call.kind()) {
            case SUBMIT -> channel.submit(transfer(call));
            case QUERY -> channel.query(transfer(call));
            case REFUND -> channel.refund(transfer(call));
            case DECLINE ->
                channel.decline(new Decline(
                        requireNonNull(procedure.voucher().bankRef()),
                        requireNonNull(procedure.transferRef()),
                        Wire.name(requireNonNull(procedure.reason()).code())));
        };
    }

    private Transfer transfer(TransferCall call) {
        Procedure procedure = call.procedure();
        return new Transfer(
                requireNonNull(procedure.voucher().bankRef()),
                Deposit.pulled(procedure.terms()) ? Transfer.Direction.DEPOSIT : Transfer.Direction.WITHDRAWAL,
                procedure.terms().amount(),
                payee(requireNonNull(call.bankAccount())),
                procedure.transactionDate(),
                procedure.voucher().askedAtBank() ? procedure.transferRef() : null);
    }

    private Payee payee(BankAccount account) {
        return new Payee(vault.reveal(account.number()), account.holderName(), account.bankCode());
    }

    private Line line(String channel) {
        return requireNonNull(lines.get(channel));
    }
}
