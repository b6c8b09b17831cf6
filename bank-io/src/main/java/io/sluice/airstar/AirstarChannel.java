package io.sluice.airstar;

import static io.sluice.airstar.AirstarProtocol.JSON;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.airstar.AirstarClient.NoAnswer;
import io.sluice.airstar.AirstarProtocol.Instruction;
import io.sluice.airstar.AirstarProtocol.Status;
import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.ReportSource;
import io.sluice.channel.Transfer;
import io.sluice.decision.Wire;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import java.net.URLEncoder;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Turns Sluice's calls into the bank's requests, and its answers into results. */
final class AirstarChannel implements Channel, ReportSource {
    private static final byte[] NO_BODY = {};

    private final ChannelRules rules;
    private final Duration reportInterval;
    private final AirstarClient client;

    AirstarChannel(ChannelConfig config) {
        rules = new ChannelRules(
                config.name(),
                config.prefix(),
                true,
                config.polling("withdrawal", 10, "5s"),
                config.polling("deposit", 60, "3s"),
                config.deduplicates());
        reportInterval = config.duration("report-interval", "2m");
        client = new AirstarClient(config);
    }

    @Override
    public ChannelRules rules() {
        return rules;
    }

    @Override
    public Mono<BankAnswer> submit(Transfer transfer) {
        Payee payee = transfer.payee();
        String body = JSON.writeValueAsString(new Instruction(
                transfer.reference(),
                Wire.name(transfer.direction()),
                transfer.amount().decimal(),
                transfer.amount().ccy().code(),
                payee.number(),
                payee.holderName(),
                payee.bankCode(),
                transfer.transactionDate().toString()));
        return ask(transfer, HttpMethod.POST, "/transfers", body);
    }

    @Override
    public Mono<BankAnswer> query(Transfer transfer) {
        return ask(transfer, HttpMethod.GET, "/transfers/" + transfer.reference(), "");
    }

    @Override
    public Mono<BankAnswer> refund(Transfer transfer) {
        return ask(transfer, HttpMethod.POST, "/transfers/" + transfer.reference() + "/refund", "");
    }

    @Override
    public Mono<Mandate> mandate(Payee payee) {
        return askMandate("/mandates", payee);
    }

    @Override
    public Mono<Mandate> closeMandate(Payee payee) {
        return askMandate("/mandates/close", payee);
    }

    private Mono<Mandate> askMandate(String target, Payee payee) {
        var request = new AirstarProtocol.MandateRequest(payee.number(), payee.holderName(), payee.bankCode());
        return client.call(HttpMethod.POST, target, JSON.writeValueAsBytes(request))
                .map(body -> Wire.parse(
                        Mandate.class,
                        read(body, AirstarProtocol.MandateStatus.class).state()))
                .filter(mandate -> mandate != Mandate.NONE);
    }

    @Override
    public List<ReportSource> reportSources() {
        return List.of(this);
    }

    @Override
    public String name() {
        return "reports";
    }

    @Override
    public Duration interval() {
        return reportInterval;
    }

    @Override
    public Mono<Reports> fetch(@Nullable String cursor) {
        String target = cursor == null ? "/reports" : "/reports?after=" + URLEncoder.encode(cursor, UTF_8);
        return client.call(HttpMethod.GET, target, NO_BODY).map(body -> {
            var page = read(body, AirstarProtocol.ReportPage.class);
            List<Notice> reports = page.reports().stream()
                    .<Notice>map(status -> new Notice.Status(status.reference(), answer(status, null, null)))
                    .toList();
            return new Reports(reports, page.cursor(), page.more());
        });
    }

    @Override
    public void close() {
        client.close();
    }

    private Mono<BankAnswer> ask(Transfer transfer, HttpMethod method, String target, String body) {
        String number = transfer.payee().number();
        String sent = Payee.maskIn(method + " " + target + " " + body, number).strip();
        return client.call(method, target, body.getBytes(UTF_8))
                .map(bytes -> {
                    Status status = read(bytes, Status.class);
                    if (!transfer.reference().equals(status.reference())) {
                        throw new NoAnswer(BankResult.UNKNOWN, "The answer is about another reference");
                    }
                    return answer(status, sent, number);
                })
                .onErrorResume(
                        NoAnswer.class,
                        none -> Mono.just(
                                new BankAnswer(none.result(), null, null, null, null, none.getMessage(), sent, null)));
    }

    private static BankAnswer answer(Status status, @Nullable String sent, @Nullable String ourNumber) {
        UnaryOperator<String> mask = text -> Payee.maskIn(Payee.maskIn(text, ourNumber), status.accountNumber());
        BankResult result = AirstarProtocol.Code.classify(status.code());
        Money amount = null;
        try {
            if (status.amount() != null) {
                amount = Money.parse(status.amount(), Currency.of(String.valueOf(status.ccy())));
            }
        } catch (IllegalArgumentException unreadable) {
            result = BankResult.UNKNOWN;
        }
        return new BankAnswer(
                result,
                status.bankReference(),
                status.requestId(),
                amount,
                status.accountNumber() == null ? null : SealedNumber.mask(status.accountNumber()),
                status.message() == null ? null : mask.apply(status.message()),
                sent,
                mask.apply(JSON.writeValueAsString(status)));
    }

    private static <T> T read(byte[] body, Class<T> type) {
        try {
            return requireNonNull(JSON.readValue(body, type));
        } catch (RuntimeException unreadable) {
            throw new NoAnswer(BankResult.UNKNOWN, "The answer cannot be read");
        }
    }
}
