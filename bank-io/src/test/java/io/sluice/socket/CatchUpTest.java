package io.sluice.socket;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.banksim.BankCustomer;
import io.sluice.banksim.Booking;
import io.sluice.banksim.SimulatedBank;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.channel.Channel;
import io.sluice.channel.Inbox;
import io.sluice.channel.Notice;
import io.sluice.channel.Payee;
import io.sluice.channel.Transfer;
import io.sluice.lines.Adapters;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** What a bank reports while the socket is down arrives afterwards, in each bank's own way. */
class CatchUpTest {
    private static final BankCustomer CUSTOMER = new BankCustomer("776655441234", "Holder", "trade", "HK");

    private final TestClock clock = new TestClock();
    private final List<String> stored = new CopyOnWriteArrayList<>();
    private final Inbox inbox =
            notice -> Mono.fromRunnable(() -> stored.add(((Notice.Initiated) notice).transferRef()));

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"cmb", "minsheng"})
    void pagesOfReportsFromSeveralDaysAllArriveOnce(String name) throws IOException {
        try (var banks = SimulatedBanks.start(folder, clock, true)) {
            SimulatedBank bank = banks.find(name).orElseThrow();
            List<String> made = new ArrayList<>(deposits(bank, 250));
            clock.advance(Duration.ofDays(3));
            made.addAll(deposits(bank, 5));

            try (Channel channel = Adapters.open(bank.channel())) {
                channel.link().orElseThrow().hold(inbox, clock).subscribe();
                Rig.eventually(stored::size, count -> count >= made.size());
                made.addAll(deposits(bank, 5));
                Rig.eventually(stored::size, count -> count >= made.size());
                awaitAcknowledgements(channel);

                bank.outage(Duration.ofMillis(200)).block();
                made.addAll(deposits(bank, 5));
                Rig.eventually(stored::size, count -> count >= made.size());
            }

            assertThat(stored).containsExactlyInAnyOrderElementsOf(made);
        }
    }

    @ParameterizedTest
    @CsvSource({"cmb, 3", "minsheng, 1"})
    void afterARestartOfBothSidesOnlyWhatIsUnsettledComesAgain(String name, int again) throws IOException {
        try (var banks = SimulatedBanks.start(folder, clock, true)) {
            SimulatedBank bank = banks.find(name).orElseThrow();
            deposits(bank, 4);
            clock.advance(Duration.ofDays(1));
            deposits(bank, 2);
            catchUp(bank, 6);
            deposits(bank, 1);
        }
        stored.clear();

        try (var banks = SimulatedBanks.start(folder, clock, true)) {
            catchUp(banks.find(name).orElseThrow(), again);
        }

        assertThat(stored).hasSize(again).contains("SIM100000006");
    }

    private void catchUp(SimulatedBank bank, int reports) {
        try (Channel channel = Adapters.open(bank.channel())) {
            channel.link().orElseThrow().hold(inbox, clock).subscribe();
            Rig.eventually(stored::size, count -> count >= reports);
            awaitAcknowledgements(channel);
        }
    }

    /** Both sides read in order. By the first answer every one is queued, and by the second the bank has them. */
    private static void awaitAcknowledgements(Channel channel) {
        channel.mandate(new Payee("776655441234", "Holder", null)).repeat(1).blockLast();
    }

    private static List<String> deposits(SimulatedBank bank, int count) {
        return Flux.range(0, count)
                .flatMap(each -> bank.book().initiate(Transfer.Direction.DEPOSIT, CUSTOMER, Rig.hkd("1.00")))
                .map(Booking::bankReference)
                .collectList()
                .block();
    }
}
