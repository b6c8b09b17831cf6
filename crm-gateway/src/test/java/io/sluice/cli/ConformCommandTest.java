package io.sluice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.BanksAlone;
import io.sluice.releases.ExampleAdapter;
import io.sluice.releases.Release;
import io.sluice.sandbox.Api;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** Follows the page on adding a bank: its adapter, from a jar of its own, against the banks of {@code bank-sim}. */
class ConformCommandTest {
    @TempDir
    static Path folder;

    private static BanksAlone banks;

    private final StringWriter printed = new StringWriter();

    @BeforeAll
    static void startBanks() throws IOException {
        banks = new BanksAlone(new BanksAlone.Options(folder.resolve("banks"), 0, "http://127.0.0.1:9", true));
    }

    @AfterAll
    static void stopBanks() {
        banks.close();
    }

    /** As it compiles today, and as its users compiled it against each release. */
    static Stream<Path> adapters() throws IOException {
        return Stream.concat(
                Stream.of(ExampleAdapter.build(System.getProperty("java.class.path"), folder)),
                Release.all().stream().map(release -> release.file("example-bank.jar")));
    }

    @ParameterizedTest
    @MethodSource("adapters")
    void theManualsAdapterLoadsFromItsOwnJarAndPasses(Path jar) {
        int exit = conform(
                "airstar",
                "--sluice.channels.airstar.kind=example",
                "--sluice.channels.airstar.jar=" + jar,
                "--account=pays=55667788",
                "--account=loses_first_request=55660004",
                "--account=busy_twice=55660008");

        assertThat(printed.toString())
                .contains("passed  deposit: a lost request is not sent again", "skipped withdrawal: a refusal is final")
                .doesNotContain("failed");
        assertThat(exit).isZero();
    }

    @Test
    void aFailedCheckExitsWithOne() {
        int exit = conform("cmb", "--account=pays=55667788", "--account=refuses=55667789");

        assertThat(printed.toString())
                .contains("passed  withdrawal: a payment ends as paid", "failed  withdrawal: a refusal is final");
        assertThat(exit).isOne();
    }

    @Test
    void theSimulatedAssetSystemPassesAndLeavesItsTestAccountEmpty() {
        assertThat(conform("funds", "--account-id=7")).as("%s", printed).isZero();
        assertThat(printed.toString()).contains("passed  a refusal stands").doesNotContain("skipped");
        assertThat(new Api(banks.url(), banks.token()).get("/sandbox/funds/7").toString())
                .contains("\"available\":\"0.00\",\"frozen\":\"0.00\"");
    }

    @Test
    void theBanksAloneHaveTheSandboxsEndpointsForTheirOwnToken() {
        String book = "/sandbox/banks/minsheng/transfers";
        var admin = new Api(banks.url(), banks.token());
        var deposit = Api.body(
                "direction",
                "deposit",
                "number",
                "55667788",
                "trade_acc_id",
                "t",
                "market",
                1,
                "amount",
                "5",
                "ccy",
                "HKD");

        admin.post(book, deposit).expect(200);

        assertThat(admin.list(book))
                .singleElement()
                .matches(booking -> booking.get("amount").asString().equals("5.00"));
        new Api(banks.url(), null).post(book, deposit).refused(401, "unauthenticated");
    }

    private int conform(String... arguments) {
        String[] all = Stream.concat(Stream.of(arguments), Stream.of("--spring.config.import=" + banks.settingsFile()))
                .toArray(String[]::new);
        return new CommandLine(new ConformCommand())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(printed, true))
                .execute(all);
    }
}
