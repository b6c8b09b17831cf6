package io.sluice.api.cash;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sluice.demo.Demo;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The {@code sftp} channel against OpenSSH's own server on loopback, with GnuPG as the bank. */
class OpenSshTest {
    private static final Path SSHD = Path.of("/usr/sbin/sshd");
    private static final String PASSPHRASE = "open sesame";

    @TempDir
    static Path folder;

    private static Process sshd;
    private static Demo demo;
    private static Sandbox sandbox;

    @BeforeAll
    static void start() throws Exception {
        assumeTrue(
                Boolean.getBoolean("sluice.all-tests") || (Files.exists(SSHD) && Files.exists(Path.of("/usr/bin/gpg"))),
                "It needs openssh-server and gnupg");
        for (String name : List.of("gnupg", "in", "out", "elsewhere")) {
            Files.createDirectory(
                    folder.resolve(name),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        }
        for (String key : List.of("ed25519 host-ed25519", "ecdsa host-ecdsa", "rsa host-rsa", "ed25519 another-host")) {
            run("ssh-keygen", "-q", "-t", key.split(" ", -1)[0], "-N", "", "-f", key.split(" ", -1)[1]);
        }
        run("ssh-keygen", "-q", "-t", "ed25519", "-N", PASSPHRASE, "-f", "firm");
        gpg("--quick-generate-key", "firm", "future-default", "default", "never");
        gpg("--quick-generate-key", "bank", "default", "default", "never");
        gpg("--quick-generate-key", "forger", "future-default", "default", "never");
        gpg("--armor", "--output", "firm.asc", "--export-secret-keys", "firm");
        gpg("--armor", "--output", "bank.asc", "--export", "bank");
        int port = startServer();
        List<String> settings = new ArrayList<>(channel("bank", port, "host-rsa", "in"));
        settings.addAll(channel("stranger", port, "another-host", "elsewhere"));
        demo = new Demo(
                new Demo.Options(folder.resolve("demo"), 0, Instant.parse("2026-03-02T02:00:00Z"), false, settings));
        sandbox = new Sandbox(folder.resolve("demo"));
    }

    @AfterAll
    static void stop() throws Exception {
        if (demo != null) {
            demo.close();
        }
        if (sshd != null) {
            sshd.destroy();
            run("gpgconf", "--homedir", "gnupg", "--kill", "gpg-agent");
        }
    }

    @Test
    void gnupgReadsOurFileAndOnlyTheBanksSignatureMovesMoney() throws Exception {
        Sandbox.Holder holder = sandbox.holder("bank", "1234", "100.00");
        JsonNode withdrawal = sandbox.start("/v1/withdrawals", holder.amount("10.00"));
        String sent = Rig.eventually(
                        () -> names("in"),
                        names -> names.size() == 1 && names.get(0).endsWith(".xml.pgp"))
                .get(0);

        assertThat(gpg("--status-fd", "1", "--decrypt", "in/" + sent))
                .contains(
                        "GOODSIG",
                        " firm",
                        "DECRYPTION_OKAY",
                        "<EndToEndId>" + withdrawal.get("bank_ref_id").asString());

        String report =
                "<Document><CstmrPmtStsRpt><OrgnlGrpInfAndSts><OrgnlMsgId>%s</OrgnlMsgId><GrpSts>%%s</GrpSts></OrgnlGrpInfAndSts></CstmrPmtStsRpt></Document>"
                        .formatted(sent.substring(0, sent.indexOf('.')));
        String rejection = report.formatted("RJCT");
        byte[] genuine = sealed(rejection, "--local-user", "bank", "--sign");
        byte[] altered = genuine.clone();
        altered[altered.length - 40] ^= 1;
        publish("plain.xml", rejection.getBytes(UTF_8));
        publish("unsigned.pgp", sealed(rejection));
        publish("forged.pgp", sealed(rejection, "--local-user", "forger", "--sign"));
        publish("our-own.pgp", sealed(rejection, "--local-user", "firm", "--sign"));
        publish("altered.pgp", altered);
        publish("cut.pgp", Arrays.copyOf(genuine, genuine.length - 10));
        publish("unreadable.pgp", sealed("Not a statement", "--local-user", "bank", "--sign"));
        publish("unfinished.pgp.part", genuine);

        Rig.eventually(() -> cases("bank"), kinds -> kinds.equals(Collections.nCopies(7, "bank_file")));
        assertThat(sandbox.balance(holder)).isEqualTo("90.00/0.00/10.00");

        publish("paid.asc", sealed(report.formatted("ACSC"), "--armor", "--local-user", "bank", "--sign"));

        sandbox.awaitState(withdrawal, "end_ok/transfer_done");
        assertThat(names("in")).containsExactly(sent);
        assertThat(cases("bank")).hasSize(7);
    }

    @Test
    void aServerWithAnotherKeyIsSentNothing() {
        JsonNode withdrawal = sandbox.start(
                "/v1/withdrawals", sandbox.holder("stranger", "1234", "100.00").amount("10.00"));

        Rig.eventually(() -> cases("stranger"), List.of("not_sent")::equals);

        assertThat(sandbox.viewer.list("/v1/cases?kind=not_sent").toString()).contains("which is not host-key");
        assertThat(sandbox.viewer.list("/v1/channels"))
                .filteredOn(channel -> !channel.path("healthy").asBoolean(true))
                .extracting(channel -> channel.get("name").asString())
                .contains("stranger");
        assertThat(Sandbox.state(sandbox.reread(withdrawal))).isEqualTo("pending/deduct_done");
        assertThat(names("elsewhere")).isEmpty();
    }

    private static int startServer() throws IOException {
        int port;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        if (System.getProperty("user.name").equals("root")) {
            // Run as root, it insists on this folder.
            Files.createDirectories(Path.of("/run/sshd"));
        }
        Path config = Files.writeString(folder.resolve("sshd_config"), """
                ListenAddress 127.0.0.1:%2$d
                HostKey %1$s/host-ed25519
                HostKey %1$s/host-ecdsa
                HostKey %1$s/host-rsa
                AuthorizedKeysFile %1$s/firm.pub
                PidFile none
                StrictModes no
                PasswordAuthentication no
                KbdInteractiveAuthentication no
                DisableForwarding yes
                Subsystem sftp internal-sftp
                ForceCommand internal-sftp
                """.formatted(folder, port));
        sshd = new ProcessBuilder(SSHD.toString(), "-D", "-e", "-f", config.toString())
                .redirectErrorStream(true)
                .redirectOutput(Path.of("target", "sshd.log").toFile())
                .start();
        return port;
    }

    private static List<String> channel(String name, int port, String hostKey, String uploads) throws IOException {
        return Stream.of(
                        "kind=sftp",
                        "host=127.0.0.1",
                        "port=" + port,
                        "user=" + System.getProperty("user.name"),
                        "private-key=" + folder.resolve("firm"),
                        "private-key-passphrase=" + PASSPHRASE,
                        "host-key="
                                + Files.readString(folder.resolve(hostKey + ".pub"))
                                        .strip(),
                        "upload-folder=" + folder.resolve(uploads),
                        "download-folder=" + folder.resolve("out"),
                        "pgp-key=" + folder.resolve("firm.asc"),
                        "pgp-passphrase=" + PASSPHRASE,
                        "pgp-bank-key=" + folder.resolve("bank.asc"),
                        "scheme=fps",
                        "payer-name=Firm",
                        "payer-account=123456001",
                        "payer-bank=004",
                        "file-interval=1s",
                        "file-quiet=100ms")
                .map(setting -> "--sluice.channels." + name + "." + setting)
                .toList();
    }

    private static byte[] sealed(String text, String... options) throws Exception {
        Files.writeString(folder.resolve("plain"), text);
        gpg(Stream.concat(
                        Stream.of(options),
                        Stream.of("--recipient", "firm", "--output", "sealed", "--encrypt", "plain"))
                .toArray(String[]::new));
        return Files.readAllBytes(folder.resolve("sealed"));
    }

    private static void publish(String name, byte[] content) throws IOException {
        Files.move(
                Files.write(folder.resolve("next"), content),
                folder.resolve("out").resolve(name));
    }

    private static List<String> names(String subfolder) {
        return List.of(requireNonNull(folder.resolve(subfolder).toFile().list()));
    }

    private static List<String> cases(String channel) {
        return sandbox.viewer.list("/v1/cases?state=open").stream()
                .filter(found -> found.path("channel").asString("").equals(channel))
                .map(found -> found.get("kind").asString())
                .toList();
    }

    private static String gpg(String... arguments) throws Exception {
        return run(Stream.concat(
                        Stream.of(
                                "gpg",
                                "--homedir",
                                "gnupg",
                                "--batch",
                                "--yes",
                                "--pinentry-mode",
                                "loopback",
                                "--passphrase",
                                PASSPHRASE),
                        Stream.of(arguments))
                .toArray(String[]::new));
    }

    private static String run(String... command) throws Exception {
        Path output = folder.resolve("output");
        int exit = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start()
                .waitFor();
        assertThat(exit).as(Files.readString(output)).isZero();
        return Files.readString(output);
    }
}
