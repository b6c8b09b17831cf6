package io.sluice.pain001;

import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.paymentfile.PreviewPaymentFile;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.PaymentFileTable;
import io.sluice.storage.vault.NumberVault;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Makes one channel's payment files from the withdrawals that wait. */
public record FileMaker(Engine engine, Database database, NumberVault vault, ChannelConfig channel) {
    public static final int MAX_PAYMENTS = 1000;

    /** Empty if no withdrawal is ready. Those that cannot go, however many, hold up no others. */
    public Mono<Created<PaymentFile>> make(Caller caller, String remark) {
        return pages().concatMap(waiting -> make(caller, waiting, remark), 0).next();
    }

    /** The first thousand that wait, or the first that hold one which can go. */
    public Mono<PreviewPaymentFile.Contents> preview() {
        return pages().concatMap(waiting -> engine.submit(new PreviewPaymentFile(channel.name(), waiting)), 0)
                .takeUntil(contents -> !contents.going().isEmpty())
                .reduce((earlier, later) -> later.going().isEmpty() ? earlier : later);
    }

    /** Empty if none of these is ready. */
    public Mono<Created<PaymentFile>> make(Caller caller, List<Procedure> waiting, String remark) {
        return engine.submit(new MakePaymentFile(caller, channel.name(), payers(waiting), waiting, remark))
                .flatMap(Mono::justOrEmpty);
    }

    /** Up to a file's worth of those that wait, from after an id. */
    public Mono<List<Procedure>> waiting(long after) {
        return PaymentFileTable.waiting(database.readers(), channel.name(), after, MAX_PAYMENTS);
    }

    private Flux<List<Procedure>> pages() {
        return waiting(0)
                .expand(page -> page.size() < MAX_PAYMENTS
                        ? Mono.empty()
                        : waiting(page.get(page.size() - 1).id().value()));
    }

    private Map<String, PaymentFile.Payer> payers(List<Procedure> waiting) {
        try {
            return waiting.stream()
                    .map(procedure -> procedure.terms().amount().ccy())
                    .distinct()
                    .collect(Collectors.toMap(Currency::code, ccy -> FileSettings.payer(channel, ccy, vault)));
        } catch (IllegalArgumentException e) {
            throw Rejection.invalid("channel", "is not set up for payment files: " + e.getMessage());
        }
    }
}
