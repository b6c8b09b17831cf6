package io.sluice.server;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.channel.ChannelConfig;
import io.sluice.jobs.Routine;
import io.sluice.runtime.node.Node;
import io.sluice.sftp.FileExchange;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Runs an {@code sftp} channel's rounds, on one node at a time and off the event loops. The cursor is since when they have failed. */
public record ExchangeFiles(FileExchange exchange) implements Routine {
    /** It blocks. Throws {@link IllegalArgumentException} for a setting that is missing or wrong. */
    public static List<Routine> of(Node node, List<ChannelConfig> channels) {
        return channels.stream()
                .filter(channel -> channel.kind().equals(ChannelConfig.SFTP))
                .map(channel -> Reconciler.of(node.engine(), node.database(), node.clock(), node.vault(), channel))
                .<Routine>map(reconciler -> new ExchangeFiles(new FileExchange(reconciler, node.currentSettings())))
                .toList();
    }

    @Override
    public String name() {
        return "exchange files " + exchange.channel();
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return Mono.fromCallable(() -> exchange.round(cursor == null ? null : Instant.parse(cursor)))
                .map(round -> new Next(round.next(), Objects.toString(round.failingSince(), null)))
                .subscribeOn(Schedulers.boundedElastic());
    }
}
