package io.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.banksim.BankBook;
import io.sluice.banksim.SimulatedAirstar;
import io.sluice.banksim.SimulatedBank;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.channel.Channel;
import io.sluice.channel.Transfer;
import io.sluice.conformance.Conformance.Finding;
import io.sluice.conformance.Conformance.Grade;
import io.sluice.keys.Secret;
import io.sluice.lines.Adapters;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import reactor.core.publisher.Mono;

/** Every adapter passes the suite, and the suite fails an adapter that does what it must not. */
class ConformanceTest {
    private static final TestClock CLOCK = new TestClock();
    private static SimulatedBanks banks;

    @BeforeAll
    static void startBanks(@TempDir Path folder) throws IOException {
        banks = SimulatedBanks.start(folder, CLOCK, true);
    }

    @AfterAll
    static void stopBanks() throws IOException {
        banks.close();
    }

    @ParameterizedTest
    @CsvSource({"airstar, 26", "cmb, 26", "minsheng, 26", "hsbc_edda, 15", "hase_edda, 15"})
    void everyAdapterPasses(String name, int passes) {
        List<Finding> findings = run(banks.find(name).orElseThrow(), Map.of(), channel -> channel);

        assertThat(findings)
                .filteredOn(finding -> finding.grade() == Grade.FAILED)
                .isEmpty();
        assertThat(findings)
                .filteredOn(finding -> finding.grade() == Grade.PASSED)
                .hasSize(passes);
    }

    @Test
    void anAdapterThatSendsAgainByItselfFails() {
        assertThat(failures((channel, transfer) -> channel.submit(transfer)
                        .flatMap(first ->
                                first.result() == BankResult.UNKNOWN ? channel.submit(transfer) : Mono.just(first))))
                .contains("withdrawal: a lost request is not sent again: expected unknown, and got paid");
    }

    @Test
    void anAdapterThatKeepsAnAccountNumberFails() {
        assertThat(failures((channel, transfer) -> channel.submit(transfer)
                        .map(answer ->
                                BankAnswer.of(answer.result(), transfer.payee().number()))))
                .isNotEmpty()
                .allMatch(failure -> failure.endsWith("an answer holds the account number in the clear"));
    }

    @Test
    void anAdapterThatBlocksFails() {
        assertThat(failures((channel, transfer) ->
                        Mono.just(channel.submit(transfer).block())))
                .anyMatch(failure ->
                        failure.contains("a payment ends as paid") && failure.contains("IllegalStateException"));
    }

    @Test
    void aFalseClaimThatTheBankDeduplicatesFails(@TempDir Path folder) throws IOException {
        try (var bank = new SimulatedAirstar(new BankBook(folder.resolve("book"), CLOCK, false), Secret.random(), 0)) {
            assertThat(run(bank, Map.of("deduplicates", "true"), channel -> channel))
                    .filteredOn(finding -> finding.grade() == Grade.FAILED)
                    .extracting(Finding::why)
                    .containsExactly("the bank has paid one reference twice", "the bank has paid one reference twice");
        }
    }

    /** Of the {@code airstar} adapter, with another way of submitting. */
    private static List<String> failures(BiFunction<Channel, Transfer, Mono<BankAnswer>> submit) {
        UnaryOperator<Channel> faulty = real -> (Channel) Proxy.newProxyInstance(
                Channel.class.getClassLoader(),
                new Class<?>[] {Channel.class},
                (proxy, method, arguments) -> method.getName().equals("submit")
                        ? submit.apply(real, (Transfer) arguments[0])
                        : method.invoke(real, arguments));
        return run(banks.find("airstar").orElseThrow(), Map.of(), faulty).stream()
                .filter(finding -> finding.grade() == Grade.FAILED)
                .map(finding -> finding.check() + ": " + finding.why())
                .toList();
    }

    private static List<Finding> run(SimulatedBank bank, Map<String, String> settings, UnaryOperator<Channel> change) {
        // On a socket, a lost answer costs the whole time-out.
        Duration timeout = Duration.ofSeconds(bank.settings().containsKey("address") ? 4 : 10);
        var trial = new Trial(
                Trial.simulatedAccounts(),
                Rig.hkd("10.00"),
                timeout,
                Duration.ofSeconds(20),
                () -> CLOCK.advance(Duration.ofSeconds(5)));
        try (Channel channel = Adapters.open(bank.channel().with(settings));
                var checks = new Conformance(change.apply(channel), trial);
                var listener = channel.callbacks()
                        .map(callbacks -> new CallbackListener(callbacks, checks.inbox(), 0))
                        .orElse(null)) {
            if (listener != null) {
                bank.callBackAt(listener.url());
            }
            return checks.run().collectList().block();
        }
    }
}
