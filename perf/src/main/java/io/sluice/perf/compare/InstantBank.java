package io.sluice.perf.compare;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.lines.ResilientGate;
import io.sluice.runtime.switchboard.Line;
import java.time.Duration;
import java.util.BitSet;
import java.util.Map;
import reactor.core.publisher.Mono;

/** A bank that pays at once, in process. Its messages are about as long as airstar's, since they are stored. */
public final class InstantBank implements Channel {
    static final String CHANNEL = "airstar";

    /** Above any load here, so that no call waits for a permit. */
    static final Map<String, String> LIMITS = Map.of("concurrency", "8192", "calls-per-second", "1000000");

    private static final ChannelRules.Polling POLLING = new ChannelRules.Polling(10, Duration.ofSeconds(5));
    private static final ChannelRules RULES = new ChannelRules(CHANNEL, "ASBBST", true, POLLING, POLLING, true);

    private final BitSet paid = new BitSet();
    private long transfers;
    private long minorUnits;

    Line line() {
        var config = new ChannelConfig(CHANNEL, LIMITS);
        return new Line(this, new ResilientGate(config), config.timeout());
    }

    synchronized Payments payments() {
        return new Payments(transfers, paid.cardinality(), minorUnits);
    }

    @Override
    public ChannelRules rules() {
        return RULES;
    }

    @Override
    public Mono<BankAnswer> submit(Transfer transfer) {
        long serial = 100_000_000 + pay(transfer);
        String bankReference = "SIM" + serial;
        String requestId = "r" + serial;
        String masked = transfer.payee().toString();
        String terms = "\"reference\":\"" + transfer.reference() + "\",\"amount\":\""
                + transfer.amount().decimal() + "\",\"ccy\":\"HKD\",\"account_number\":\"" + masked;
        String sent = "POST /transfers {" + terms + "\",\"direction\":\"withdrawal\",\"holder_name\":\""
                + transfer.payee().holderName() + "\",\"value_date\":\"" + transfer.transactionDate() + "\"}";
        String received = "{\"code\":\"PAID\"," + terms + "\",\"bank_reference\":\"" + bankReference
                + "\",\"request_id\":\"" + requestId + "\"}";
        return Mono.just(new BankAnswer(
                BankResult.PAID, bankReference, requestId, transfer.amount(), masked, null, sent, received));
    }

    @Override
    public Mono<BankAnswer> query(Transfer transfer) {
        return Mono.empty();
    }

    @Override
    public Mono<BankAnswer> refund(Transfer transfer) {
        return Mono.empty();
    }

    @Override
    public Mono<Mandate> mandate(Payee payee) {
        return Mono.just(Mandate.OPEN);
    }

    @Override
    public Mono<Mandate> closeMandate(Payee payee) {
        return Mono.just(Mandate.CLOSED);
    }

    private synchronized long pay(Transfer transfer) {
        long id = ChannelRules.procedureIdIn(transfer.reference());
        paid.set(Math.toIntExact(id));
        transfers++;
        minorUnits += transfer.amount().minorUnits();
        return id;
    }
}
