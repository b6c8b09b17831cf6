package io.sluice.splitprovider;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.ChannelRules;
import io.sluice.bankwire.Messages;
import io.sluice.bankwire.Verb;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ReportSource;
import io.sluice.channel.SplitOrder;
import io.sluice.channel.SplitProvider;
import io.sluice.channel.StatementSource;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.signedrest.RestChannel;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Words splits and their refunds for the provider. */
final class SplitProviderChannel extends RestChannel implements SplitProvider {
    private static final Duration PAGE_TIMEOUT = Duration.ofMinutes(1);

    private final List<ReportSource> notices;

    SplitProviderChannel(ChannelConfig config) {
        super(
                config,
                ChannelRules.splitProvider(
                        config.name(), config.prefix(), config.polling("split", 10, "5s"), config.deduplicates()),
                SplitProviderKind.DIALECT);
        notices = List.of(reportList("reports", config.duration("report-interval", "2m")));
    }

    @Override
    public Mono<BankAnswer> submit(SplitOrder order) {
        var instruction = new SplitMessages.Instruction(
                order.reference(),
                order.refunds(),
                order.orderId(),
                order.payer(),
                order.amount().decimal(),
                order.amount().ccy().code(),
                order.lines().stream()
                        .map(line -> new SplitMessages.Line(
                                line.participant(), line.amount().decimal()))
                        .toList());
        return ask(Verb.SUBMIT, instruction, order.reference(), null);
    }

    @Override
    public Mono<BankAnswer> query(SplitOrder order) {
        return ask(Verb.QUERY, new Messages.Lookup(order.reference()), order.reference(), null);
    }

    @Override
    public Flux<Done> done(LocalDate day) {
        return page(day, "")
                .expand(last ->
                        last.more() ? page(day, "?after=" + URLEncoder.encode(last.cursor(), UTF_8)) : Mono.empty())
                .concatMapIterable(SplitMessages.DonePage::orders)
                .map(order -> new Done(
                        order.reference(),
                        order.lines().stream()
                                .map(line -> new SplitOrder.Line(
                                        line.participant(), Money.parse(line.amount(), Currency.of(order.ccy()))))
                                .toList()));
    }

    @Override
    public Optional<SplitProvider> splitProvider() {
        return Optional.of(this);
    }

    @Override
    public List<ReportSource> reportSources() {
        return notices;
    }

    /** It keeps no account of the firm's. */
    @Override
    public Optional<StatementSource> statements() {
        return Optional.empty();
    }

    private Mono<SplitMessages.DonePage> page(LocalDate day, String query) {
        return get("/done/" + day + query)
                .map(answer -> Messages.read(answer, SplitMessages.DonePage.class))
                .timeout(PAGE_TIMEOUT);
    }
}
