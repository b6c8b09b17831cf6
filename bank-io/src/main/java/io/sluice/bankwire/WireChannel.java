package io.sluice.bankwire;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.bankwire.Messages.StatementPiece;
import io.sluice.bankwire.Messages.Status;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Decline;
import io.sluice.channel.Payee;
import io.sluice.channel.StatementSource;
import io.sluice.channel.Transfer;
import io.sluice.rules.kernel.Wire;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.time.LocalDate;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import tools.jackson.databind.node.ObjectNode;

/** Turns Sluice's calls into {@link Messages}, and the answers into results. A subclass carries them. */
public abstract class WireChannel implements Channel {
    /** A piece of a statement file, and where the next one starts. */
    private record Fetched(StatementPiece piece, ByteBuffer data, int end) {}

    private final ChannelRules rules;

    protected WireChannel(ChannelRules rules) {
        this.rules = rules;
    }

    /** The rules of a bank-securities transfer channel, which pays and collects within seconds. */
    protected static ChannelRules bstRules(ChannelConfig config) {
        return new ChannelRules(
                config.name(),
                config.prefix(),
                true,
                config.polling("withdrawal", 10, "5s"),
                config.polling("deposit", 60, "3s"),
                config.deduplicates());
    }

    /** Sends one request, once. Fails with {@link NoAnswer} if no authentic answer comes. */
    protected abstract Mono<Received> call(Verb verb, ObjectNode request);

    @Override
    public ChannelRules rules() {
        return rules;
    }

    @Override
    public Mono<BankAnswer> submit(Transfer transfer) {
        Payee payee = transfer.payee();
        var instruction = new Messages.Instruction(
                transfer.reference(),
                Wire.name(transfer.direction()),
                transfer.amount().decimal(),
                transfer.amount().ccy().code(),
                payee.number(),
                payee.holderName(),
                payee.bankCode(),
                transfer.transactionDate().toString(),
                transfer.inAnswerTo());
        return ask(Verb.SUBMIT, instruction, transfer.reference(), payee.number());
    }

    @Override
    public Mono<BankAnswer> query(Transfer transfer) {
        return lookUp(Verb.QUERY, transfer);
    }

    @Override
    public Mono<BankAnswer> refund(Transfer transfer) {
        return lookUp(Verb.REFUND, transfer);
    }

    @Override
    public Mono<BankAnswer> decline(Decline decline) {
        var refusal = new Messages.Refusal(decline.reference(), decline.inAnswerTo(), decline.reasonCode());
        return ask(Verb.DECLINE, refusal, decline.reference(), null);
    }

    @Override
    public Mono<Mandate> mandate(Payee payee) {
        return askMandate(Verb.OPEN_MANDATE, payee);
    }

    @Override
    public Mono<Mandate> closeMandate(Payee payee) {
        return askMandate(Verb.CLOSE_MANDATE, payee);
    }

    @Override
    public Optional<StatementSource> statements() {
        return Optional.of(date -> piece(date, null)
                .expand(last -> last.piece().more() ? piece(date, last) : Mono.empty())
                .map(fetched -> fetched.data().array()));
    }

    private Mono<Fetched> piece(LocalDate date, @Nullable Fetched last) {
        int offset = last == null ? 0 : last.end();
        return call(Verb.STATEMENT, Messages.tree(new Messages.StatementRequest(date.toString(), offset)))
                .map(answer -> {
                    if (!answer.message().hasNonNull("data")) {
                        throw NoAnswer.unknown("The bank has no statement for " + date);
                    }
                    StatementPiece piece = answer.as(StatementPiece.class);
                    byte[] data = Base64.getDecoder().decode(piece.data());
                    if ((last != null && !last.piece().edition().equals(piece.edition()))
                            || (piece.more() && data.length == 0)) {
                        throw NoAnswer.unknown("The statement changed while it was being fetched");
                    }
                    return new Fetched(piece, ByteBuffer.wrap(data), Math.addExact(offset, data.length));
                })
                .timeout(Duration.ofMinutes(1));
    }

    private Mono<Mandate> askMandate(Verb verb, Payee payee) {
        return call(
                        verb,
                        Messages.tree(
                                new Messages.MandateRequest(payee.number(), payee.holderName(), payee.bankCode())))
                .map(answer -> Wire.parse(
                        Mandate.class, answer.as(Messages.MandateStatus.class).state()))
                .filter(mandate -> mandate != Mandate.NONE);
    }

    private Mono<BankAnswer> lookUp(Verb verb, Transfer transfer) {
        return ask(
                verb,
                new Messages.Lookup(transfer.reference()),
                transfer.reference(),
                transfer.payee().number());
    }

    protected final Mono<BankAnswer> ask(Verb verb, Object request, String reference, @Nullable String number) {
        String sent = Payee.maskIn(Wire.name(verb) + " " + Messages.JSON.writeValueAsString(request), number);
        return call(verb, Messages.tree(request))
                .map(answer -> {
                    Status status = answer.as(Status.class);
                    if (!reference.equals(status.reference())) {
                        throw NoAnswer.unknown("The answer is about another reference");
                    }
                    return answer.answer(status, sent, number);
                })
                .onErrorResume(
                        NoAnswer.class,
                        none -> Mono.just(
                                new BankAnswer(none.result(), null, null, null, null, none.getMessage(), sent, null)));
    }
}
