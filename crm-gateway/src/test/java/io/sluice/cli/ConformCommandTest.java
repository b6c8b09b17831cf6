package io.sluice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.demo.BanksAlone;
import io.sluice.sandbox.Api;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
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

    @Test
    void theManualsAdapterLoadsFromItsOwnJarAndPasses() throws IOException {
        String page = Files.readString(Path.of(System.getProperty("sluice.root"), "docs", "adding-a-bank.md"));
        Path source = Files.writeString(
                folder.resolve("ExampleBank.java"),
                page.split("```java\n", -1)[1].split("```", -1)[0]);
        Path classes = folder.resolve("classes");
        Path jar = folder.resolve("example-bank.jar");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("io.sluice.channel.ChannelKind"),
                "example.ExampleBank");
        tool(
                "javac",
                "-proc:none",
                "-cp",
                System.getProperty("java.class.path"),
                "-d",
                classes.toString(),
                source.toString());
        tool("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");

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

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
