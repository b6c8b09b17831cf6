package io.sluice.banksim;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.channel.Channel;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.lines.Adapters;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Hooks;

/** The fault that this guards against is a race, so it takes thousands of calls to show. */
class LostAnswersTest {
    @Test
    void aBankThatHangsUpWritesNothingAfterwards(@TempDir Path folder) throws IOException {
        List<Throwable> dropped = new CopyOnWriteArrayList<>();
        var payee = new Payee("77665544" + Behaviour.LOSES_ANSWER.ending(), "Holder", null);
        Hooks.onErrorDropped(dropped::add);
        try (var banks = SimulatedBanks.start(folder, new TestClock(), true);
                Channel channel =
                        Adapters.open(banks.find("airstar").orElseThrow().channel())) {
            List<BankResult> results = Flux.range(0, 5000)
                    .map(n -> new Transfer(
                            "ASBBST" + n,
                            Transfer.Direction.WITHDRAWAL,
                            Rig.hkd("1.00"),
                            payee,
                            LocalDate.of(2027, 3, 1),
                            null))
                    .flatMap(channel::submit, 4)
                    .map(BankAnswer::result)
                    .collectList()
                    .block();

            assertThat(results).containsOnly(BankResult.UNKNOWN);
            assertThat(dropped).isEmpty();
        } finally {
            Hooks.resetOnErrorDropped();
        }
    }
}
