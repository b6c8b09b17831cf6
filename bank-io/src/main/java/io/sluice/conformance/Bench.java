package io.sluice.conformance;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.banksim.Behaviour;
import io.sluice.channel.Channel;
import io.sluice.channel.Inbox;
import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.ReportSource;
import io.sluice.channel.Transfer;
import io.sluice.rules.calendar.Market;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Stands where Sluice would: it calls an adapter as Sluice does, holds its link, and collects its notices. */
final class Bench implements Inbox, AutoCloseable {
    private static final Duration LOOK_AGAIN_AFTER = Duration.ofMillis(100);

    private final Channel channel;
    private final Trial trial;
    private final AtomicLong lastId = new AtomicLong(System.currentTimeMillis() * 1000);
    private final Queue<Notice> notices = new ConcurrentLinkedQueue<>();
    private final Map<String, String> cursors = new ConcurrentHashMap<>();
    private final Disposable link;

    Bench(Channel channel, Trial trial) {
        this.channel = channel;
        this.trial = trial;
        link = channel.link()
                .map(held -> held.hold(this, InstantSource.system())
                        .subscribeOn(Schedulers.parallel())
                        .subscribe())
                .orElseGet(Disposables::disposed);
    }

    @Override
    public Mono<Void> store(Notice notice) {
        return Mono.fromRunnable(() -> notices.add(notice));
    }

    Payee payee(Behaviour behaviour) {
        return new Payee(requireNonNull(trial.accounts().get(behaviour)), "Conformance Check", null);
    }

    /** Under a reference that has never been used. */
    Transfer transfer(Behaviour behaviour, Transfer.Direction direction) {
        return new Transfer(
                channel.rules().reference(lastId.incrementAndGet()),
                direction,
                trial.amount(),
                payee(behaviour),
                LocalDate.now(Market.HK.zone()),
                null);
    }

    /** On a thread where Reactor refuses to block. Fails the check if a kept message gives the account away. */
    Mono<BankAnswer> answer(Transfer transfer, Function<Transfer, Mono<BankAnswer>> call) {
        return onEventLoop(() -> call.apply(transfer))
                .onErrorResume(failure -> Mono.just(
                        BankAnswer.of(BankResult.UNKNOWN, failure.getClass().getSimpleName())))
                .doOnNext(answer -> inspect(transfer, answer));
    }

    BankAnswer ask(Transfer transfer, Function<Transfer, Mono<BankAnswer>> call) {
        return requireNonNull(answer(transfer, call).block());
    }

    Mandate mandate(Supplier<Mono<Mandate>> call) {
        return requireNonNull(onEventLoop(call).onErrorReturn(Mandate.PENDING).block());
    }

    /** Everything that the bank has said unasked about a transfer, by push, callback or fetch. */
    List<BankAnswer> reports(Transfer transfer, @Nullable String transferRef) {
        channel.reportSources().forEach(this::fetchAll);
        List<BankAnswer> about = notices.stream()
                .flatMap(notice -> notice instanceof Notice.Status status
                                && (transfer.reference().equals(status.reference())
                                        || (transferRef != null
                                                && transferRef.equals(
                                                        status.answer().transferRef())))
                        ? Stream.of(status.answer())
                        : Stream.empty())
                .toList();
        about.forEach(answer -> inspect(transfer, answer));
        return about;
    }

    /** The first value that passes the test. Fails the check if none has, once the trial's patience is at an end. */
    <T> T eventually(String wanted, Supplier<T> look, Predicate<T> test) {
        long deadline = System.nanoTime() + trial.patience().toNanos();
        T seen = look.get();
        while (!test.test(seen)) {
            require(System.nanoTime() - deadline < 0, "expected " + wanted + " in time");
            trial.passTime().run();
            Mono.delay(LOOK_AGAIN_AFTER).block();
            seen = look.get();
        }
        return seen;
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new Nonconformity(otherwise);
        }
    }

    @Override
    public void close() {
        link.dispose();
    }

    private <T> Mono<T> onEventLoop(Supplier<Mono<T>> call) {
        return Mono.defer(call).subscribeOn(Schedulers.parallel()).single().timeout(trial.timeout());
    }

    private void fetchAll(ReportSource source) {
        ReportSource.Reports page;
        do {
            page = requireNonNull(
                    onEventLoop(() -> source.fetch(cursors.get(source.name()))).block());
            notices.addAll(page.notices());
            if (page.cursor() != null) {
                cursors.put(source.name(), page.cursor());
            }
        } while (page.more());
    }

    private static void inspect(Transfer transfer, BankAnswer answer) {
        String number = transfer.payee().number();
        require(!answer.toString().contains(number), "an answer holds the account number in the clear");
        require(
                answer.amount() == null || answer.amount().equals(transfer.amount()),
                "an answer states another amount: " + answer.amount());
        require(
                answer.accountMasked() == null || answer.accountMasked().equals(SealedNumber.mask(number)),
                "an answer states another account: " + answer.accountMasked());
    }
}
