package io.sluice.banksim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.channel.Channel;
import io.sluice.channel.StatementSource;
import io.sluice.lines.Adapters;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** A channel fetches its bank's statement whole, over each protocol. */
class StatementDeskTest {
    @ParameterizedTest
    @ValueSource(strings = {"airstar", "cmb", "hsbc_edda"})
    void aStatementOfManyPiecesArrivesAsTheBankWroteIt(String name, @TempDir Path folder) throws IOException {
        var clock = new TestClock();
        try (var banks = SimulatedBanks.start(folder, clock, true);
                Channel channel = Adapters.open(banks.find(name).orElseThrow().channel())) {
            BankBook book = banks.find(name).orElseThrow().book();
            channel.link()
                    .ifPresent(link -> link.hold(notice -> Mono.empty(), clock).subscribe());
            Rig.eventually(channel::connected, connected -> connected);
            Flux.range(0, 1500)
                    .flatMap(each ->
                            book.submit(new Booking.Order("REF" + each, "deposit", "1.00", "HKD", "55667788"), null))
                    .blockLast();
            StatementSource source = channel.statements().orElseThrow();

            List<byte[]> pieces = source.statement(book.today()).collectList().block();

            var file = new ByteArrayOutputStream();
            pieces.forEach(file::writeBytes);
            assertThat(pieces).hasSizeGreaterThan(2);
            assertThat(file.toByteArray())
                    .isEqualTo(BankStatements.write(
                            book.transfers().block(), book.today(), BankStatements.Format.CAMT053));
            assertThatThrownBy(() -> source.statement(book.today().plusDays(1)).blockLast())
                    .hasMessageContaining("no statement");
        }
    }
}
