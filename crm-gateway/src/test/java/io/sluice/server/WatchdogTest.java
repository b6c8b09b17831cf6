package io.sluice.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.cli.Sluice;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.storage.sql.Database;
import io.sluice.testing.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;

class WatchdogTest {
    @ParameterizedTest
    @CsvSource({
        "heap swallowed, 3, run out of memory",
        "direct memory logged, 3, run out of memory",
        "heap swallowed in a node, 3, run out of memory",
        "collections after a quiet, 0, carried on",
        "loop lost, 3, lost an event loop",
        "much garbage and a clean stop, 0, carried on"
    })
    void aProcessWithNoFlagsExitsOnlyIfItCannotGoOn(String mishap, int exit, String words) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        mishap.endsWith("node") ? "-Xmx128m" : "-Xmx48m",
                        // So that four seconds are as long a quiet as minutes are for a real node.
                        "-XX:SoftRefLRUPolicyMSPerMB=" + (mishap.endsWith("quiet") ? 50 : 1000),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Mishap.class.getName(),
                        mishap,
                        TestDatabase.create().address().url())
                .redirectErrorStream(true)
                .start();

        assertThat(process.getInputStream().readAllBytes()).asString(UTF_8).contains(words);
        assertThat(process.waitFor()).isEqualTo(exit);
    }

    /** Has one mishap, and would then live on for a minute. */
    static final class Mishap {
        @SuppressWarnings("FutureReturnValueIgnored")
        public static void main(String[] arguments) throws InterruptedException {
            if (!arguments[0].endsWith("node")) {
                Watchdog.start();
                Watchdog.watchLog();
            }
            switch (arguments[0]) {
                case "heap swallowed in a node" -> {
                    serve(arguments[1]);
                    exhaust(() -> new byte[1 << 16]);
                }
                case "collections after a quiet" -> {
                    System.gc();
                    Thread.sleep(4000);
                    for (int round = 0; round < 3; round++) {
                        System.gc();
                    }
                    Thread.sleep(300);
                    System.out.println("carried on");
                    System.exit(0);
                }
                case "heap swallowed" -> exhaust(() -> new byte[1 << 16]);
                case "direct memory logged" ->
                    LoggerFactory.getLogger("io.netty")
                            .debug("Caught", exhaust(() -> ByteBuffer.allocateDirect(1 << 20)));
                case "loop lost" -> {
                    var database = new Database(DatabaseAddress.parse(arguments[1]), 1);
                    new EventLoopWatch(database);
                    database.loops().onServer(true).next().shutdownGracefully(0, 0, TimeUnit.SECONDS);
                }
                default -> {
                    try (var database = new Database(DatabaseAddress.parse(arguments[1]), 1)) {
                        new EventLoopWatch(database).destroy();
                    }
                    long length = 0;
                    for (int round = 0; round < 2000; round++) {
                        length += "x".repeat(1 << 20).length();
                    }
                    System.gc();
                    // Long enough for the watchdog to look.
                    Thread.sleep(300);
                    System.out.println("carried on after " + length);
                    System.exit(0);
                }
            }
            Thread.sleep(60_000);
            System.exit(1);
        }

        /** As {@code java -jar sluice.jar serve} does. */
        private static void serve(String database) throws InterruptedException {
            String[] command = {
                "serve",
                "--server.address=127.0.0.1",
                "--server.port=0",
                "--sluice.database.url=" + database,
                "--sluice.keys.audit=" + Secret.random().encoded(),
                "--sluice.keys.encryption=" + Secret.random().encoded(),
                "--sluice.auth.secret=" + Secret.random().encoded()
            };
            var printed = new ByteArrayOutputStream();
            System.setOut(new PrintStream(printed, true, UTF_8));
            new Thread(() -> Sluice.main(command)).start();
            while (!printed.toString(UTF_8).contains("is ready")) {
                Thread.sleep(50);
            }
        }

        private static Throwable exhaust(Supplier<Object> allocation) {
            List<Object> kept = new ArrayList<>();
            try {
                while (kept.size() < Integer.MAX_VALUE) {
                    kept.add(allocation.get());
                }
                throw new AssertionError();
            } catch (OutOfMemoryError e) {
                kept.clear();
                return e;
            }
        }

        private Mishap() {}
    }
}
