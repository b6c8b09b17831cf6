package io.sluice.server;

import static io.sluice.sandbox.Sandbox.state;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.banksim.Behaviour;
import io.sluice.runtime.engine.WakeUps;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Listening;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Fleet;
import io.sluice.servers.Fleet.Member;
import io.sluice.socket.CmbKind;
import io.sluice.testing.Rig;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShutdownTest {
    @Test
    void aNodeTurnsUnreadyEndsItsStreamsAnswersWhatItTookAndHandsOverItsSocket(@TempDir Path folder) throws Exception {
        try (var fleet = new Fleet(folder).withBank(CmbKind.NAME)) {
            String connected = "sluice_channel_connected{channel=\"" + CmbKind.NAME + "\"}";
            Member leaving = fleet.start("--sluice.shutdown-notice=6s");
            leaving.awaitMetric(connected, 1);
            Holder holder = leaving.holder(CmbKind.NAME, Behaviour.KEEPS_PROCESSING.ending(), "100.00");

            Member staying = fleet.start();
            Set<WakeUps.Kind> told = ConcurrentHashMap.newKeySet();
            staying.server.node().wakeUps().tellThrough(told::add);
            // The node without the socket leaves the call for the other, and says so.
            staying.holder(CmbKind.NAME, "1234", null);
            Rig.eventually(() -> told, kinds -> kinds.contains(WakeUps.Kind.CALLS));

            Listening stream = leaving.viewer.listen("/v1/events");
            ExecutorService threads = Executors.newCachedThreadPool();
            Future<Api.Reply> waiting = threads.submit(() -> leaving.service.post(
                    "/v1/withdrawals", holder.amount("1.00"), "Idempotency-Key", "k", "Prefer", "wait=90"));
            Rig.eventually(() -> leaving.balance(holder), "99.00/0.00/1.00"::equals);

            Future<?> stopped = threads.submit(() -> fleet.stop(leaving));
            Rig.eventually(() -> leaving.readiness().status(), status -> status == 503);
            assertThat(state(leaving.report(holder, "5.00"))).isEqualTo("end_ok/deposit_ok");
            stopped.get();
            threads.shutdown();

            assertThat(stream.ended()).succeedsWithin(Duration.ofSeconds(30));
            assertThat(state(waiting.get().expect(201))).isEqualTo("pending/transfer_auto");
            staying.awaitMetric(connected, 1);
            fleet.stop(staying);
            assertThat(fleet.database.column("SELECT subject FROM job WHERE lease_until IS NOT NULL"))
                    .isEmpty();
        }
    }
}
