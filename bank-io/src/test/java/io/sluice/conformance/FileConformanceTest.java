package io.sluice.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.banksim.BankBook;
import io.sluice.banksim.SftpDoor;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileConformanceTest {
    @TempDir
    Path folder;

    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.now());

    @Test
    void theSimulatedFileBankPassesEveryCheck() throws IOException {
        try (var bank = bank()) {
            assertThat(run(bank))
                    .hasSize(8)
                    .allSatisfy(finding ->
                            assertThat(finding.grade()).as(finding.toString()).isEqualTo(Conformance.Grade.PASSED));
        }
    }

    @Test
    void aServerThatCannotRenameFails() throws IOException {
        try (var bank = bank()) {
            bank.listener().interfere((step, user) -> step == SftpDoor.Step.BEFORE_RENAME);

            assertThat(run(bank))
                    .extracting(Conformance.Finding::grade)
                    .containsExactly(Conformance.Grade.PASSED, Conformance.Grade.PASSED, Conformance.Grade.FAILED);
        }
    }

    private SimulatedFileBank bank() throws IOException {
        return new SimulatedFileBank(new BankBook(folder.resolve("book"), now::get, false), folder, now::get, 0);
    }

    private List<Conformance.Finding> run(SimulatedFileBank bank) {
        var trial = new Trial(
                Trial.simulatedAccounts(),
                new Money(100, Currency.of("HKD")),
                Duration.ofSeconds(15),
                Duration.ofSeconds(60),
                () -> now.updateAndGet(time -> time.plusSeconds(5)));
        return new FileConformance(bank.channel(), trial).run();
    }
}
