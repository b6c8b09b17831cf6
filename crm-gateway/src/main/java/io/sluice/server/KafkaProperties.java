package io.sluice.server;

import io.sluice.kafka.Cluster;
import io.sluice.kafka.Request;
import io.sluice.kafka.TakeRequests;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The settings under {@code sluice.kafka}. */
public record KafkaProperties(
        @Nullable String bootstrapServers,
        @DefaultValue Map<String, String> properties,
        @DefaultValue Topics topics,
        @DefaultValue("kafka") String caller) {

    /** Whoever can write to a request topic can move money, so none is read unless it is named. */
    public record Topics(
            @DefaultValue("sluice.events") String events,
            @DefaultValue("sluice.dead-letters") String deadLetters,
            @Nullable String deposits,
            @Nullable String withdrawals,
            @Nullable String reviews) {}

    /** Null unless Kafka is to be used. */
    @Nullable
    Cluster cluster() {
        List<String> all = Stream.of(
                        topics.events, topics.deadLetters, topics.deposits, topics.withdrawals, topics.reviews)
                .filter(Objects::nonNull)
                .toList();
        if (Set.copyOf(all).size() < all.size() || !all.stream().allMatch(topic -> topic.matches("[\\w.-]{1,249}"))) {
            throw new IllegalArgumentException(
                    "sluice.kafka.topics must all differ, and have only letters, digits and . _ -");
        }
        if (caller.equals(Actor.SYSTEM.name()) || !caller.matches("\\P{Cc}{1,255}")) {
            throw new IllegalArgumentException("sluice.kafka.caller must be a name other than \"system\"");
        }
        if (bootstrapServers == null && !requests().requests().isEmpty()) {
            throw new IllegalArgumentException("sluice.kafka.topics needs sluice.kafka.bootstrap-servers");
        }
        return bootstrapServers == null ? null : new Cluster(bootstrapServers, properties);
    }

    TakeRequests.Topics requests() {
        Map<String, Request.Kind> kinds = new HashMap<>();
        Optional.ofNullable(topics.deposits).ifPresent(topic -> kinds.put(topic, Request.Kind.DEPOSITS));
        Optional.ofNullable(topics.withdrawals).ifPresent(topic -> kinds.put(topic, Request.Kind.WITHDRAWALS));
        Optional.ofNullable(topics.reviews).ifPresent(topic -> kinds.put(topic, Request.Kind.REVIEWS));
        return new TakeRequests.Topics(kinds, topics.deadLetters);
    }

    Actor sender() {
        return Actor.of(caller, Role.SERVICE);
    }

    @Override
    public String toString() {
        return "(Kafka's settings, some of them secret)";
    }
}
