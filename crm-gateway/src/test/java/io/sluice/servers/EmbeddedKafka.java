package io.sluice.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.stream.Stream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;

/** A real broker in this process, on loopback. It makes topics as they are used, and keeps them through a stop. */
public final class EmbeddedKafka implements TestServer {
    private final String address = "127.0.0.1:" + Servers.freePort();
    private final Properties settings = new Properties();
    private KafkaRaftServer broker;

    public EmbeddedKafka(Path folder) {
        String controller = Stream.generate(() -> "127.0.0.1:" + Servers.freePort())
                .filter(other -> !other.equals(address))
                .findFirst()
                .orElseThrow();
        String text = """
                process.roles=broker,controller
                node.id=1
                listeners=PLAINTEXT://%s,CONTROLLER://%s
                controller.listener.names=CONTROLLER
                controller.quorum.voters=1@%2$s
                log.dirs=%s
                num.partitions=3
                offsets.topic.num.partitions=1
                offsets.topic.replication.factor=1
                transaction.state.log.num.partitions=1
                transaction.state.log.replication.factor=1
                transaction.state.log.min.isr=1
                group.initial.rebalance.delay.ms=0
                log.cleaner.dedupe.buffer.size=2097152
                """.formatted(address, controller, folder.resolve("data").toAbsolutePath());
        try {
            settings.load(new StringReader(text));
            Path file = Files.writeString(Files.createDirectories(folder).resolve("server.properties"), text);
            String[] format = {"format", "--cluster-id=" + Uuid.randomUuid(), "--config=" + file};
            StorageTool.execute(format, new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        start();
    }

    @Override
    public String address() {
        return address;
    }

    @Override
    public synchronized void start() {
        if (broker == null) {
            broker = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
            broker.startup();
        }
    }

    @Override
    public synchronized void stop() {
        if (broker != null) {
            broker.shutdown();
            broker.awaitShutdown();
            broker = null;
        }
    }

    @Override
    public void close() {
        stop();
    }
}
