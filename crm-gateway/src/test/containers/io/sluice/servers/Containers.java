package io.sluice.servers;

import java.nio.file.Path;
import java.util.List;
import org.testcontainers.containers.GenericContainer;
import org.testcontainers.kafka.KafkaContainer;

/** Kafka and Redis in Docker. */
public final class Containers extends Servers {
    @Override
    public TestServer kafka(Path folder) {
        var kafka = new KafkaContainer("apache/kafka:4.1.0").withEnv("KAFKA_NUM_PARTITIONS", "3");
        kafka.start();
        // It is frozen and thawed, since a new container would have none of its topics.
        return new Contained(
                kafka,
                kafka.getBootstrapServers(),
                () -> kafka.getDockerClient().pauseContainerCmd(kafka.getContainerId()).exec(),
                () -> kafka.getDockerClient().unpauseContainerCmd(kafka.getContainerId()).exec());
    }

    @Override
    public TestServer redis() {
        int port = freePort();
        GenericContainer<?> redis = new GenericContainer<>("redis:7.2").withExposedPorts(6379);
        redis.setPortBindings(List.of("127.0.0.1:" + port + ":6379"));
        redis.start();
        return new Contained(redis, "redis://127.0.0.1:" + port, redis::stop, redis::start);
    }

    private record Contained(GenericContainer<?> container, String address, Runnable away, Runnable back)
            implements TestServer {
        @Override
        public void stop() {
            away.run();
        }

        @Override
        public void start() {
            back.run();
        }

        @Override
        public void close() {
            container.stop();
        }
    }
}
