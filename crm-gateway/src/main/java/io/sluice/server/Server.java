package io.sluice.server;

import io.sluice.alerts.Destination;
import io.sluice.alerts.SendAlerts;
import io.sluice.auth.Tokens;
import io.sluice.backoffice.matching.Reconciler;
import io.sluice.bank.ChannelRules;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.jobs.JobRunner;
import io.sluice.jobs.Routine;
import io.sluice.lines.Channels;
import io.sluice.routines.Routines;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.node.Node;
import io.sluice.storage.store.JobTable;
import io.sluice.storage.store.PaymentFileTable;
import io.sluice.storage.vault.ServiceKeys;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import reactor.core.publisher.Mono;

/** One running node: the engine, its jobs and its HTTP server. */
public final class Server implements AutoCloseable {
    /**
     * What differs between production and the demo.
     *
     * @param channels beyond those in the settings
     * @param alone no other node can be using this database, so every lease in it is a dead process's
     * @param extras objects to add to the Spring context; a configuration class among them is read as such
     */
    public record Plan(
            Setup setup,
            DatabaseAddress database,
            ServiceKeys keys,
            Tokens tokens,
            InstantSource clock,
            List<ChannelConfig> channels,
            boolean alone,
            List<Object> extras) {

        /** Everything comes from the settings. Throws {@link IllegalArgumentException} for one that is missing. */
        public static Plan production(Setup setup) {
            SluiceProperties properties = setup.properties();
            properties.check();
            return new Plan(
                    setup,
                    properties.database().address(),
                    properties.keys().both(),
                    properties.auth().tokens(),
                    InstantSource.system(),
                    List.of(),
                    false,
                    List.of());
        }
    }

    private final Node node;
    private final JobRunner jobs;
    private final Neighbours neighbours;
    private final WebContext web;
    private final Duration shutdownNotice;

    private Server(Node node, JobRunner jobs, Neighbours neighbours, WebContext web, Duration shutdownNotice) {
        this.node = node;
        this.jobs = jobs;
        this.neighbours = neighbours;
        this.web = web;
        this.shutdownNotice = shutdownNotice;
    }

    /** Blocks until it takes requests. The schema must be up to date. */
    public static Server start(Plan plan) {
        SluiceProperties properties = plan.setup().properties();
        properties.check();
        LogFormat.apply(plan.setup().environment());
        var neighbours = new Neighbours(properties);

        List<Destination> destinations = properties.destinations();
        Channels channels = Channels.open(properties.channelsOver(plan.channels()));
        Settings settings = Settings.configured(
                        channels.rules(), properties.timings().orUsual(), properties.marketHours())
                .withClearing(properties.clearing())
                .withStatementGraces(
                        channels.configs().stream().collect(Collectors.toMap(ChannelConfig::name, Reconciler::grace)));
        Node node = Node.start(new Node.Plan(
                plan.database(),
                plan.keys(),
                settings,
                channels.lines(),
                plan.clock(),
                properties.engine().orUsual()));
        try {
            node.startReferencesAt(properties.firstReference()).block();
            channels.rules().forEach(channel -> mustFitStatements(node, channel));
            if (plan.alone()) {
                JobTable.freeAll(node.database().background()).block();
            }
            List<Routine> routines = new ArrayList<>(Routines.of(node, channels.configs()));
            routines.addAll(ExchangeFiles.of(node, channels.configs()));
            destinations.forEach(
                    destination -> routines.add(new SendAlerts(node.database(), node.clock(), destination)));
            List<Object> parts =
                    new ArrayList<>(List.of(channels, plan.tokens().granting(properties.services()), properties));
            parts.addAll(node.parts());
            parts.add(properties.cors().filter());
            neighbours.join(node, routines, parts);
            var jobs = new JobRunner(
                    node.engine(), node.database(), node.clock(), node.switchboard(), node.wakeUps(), routines);
            parts.add(jobs);
            parts.addAll(plan.extras());
            var web = new WebContext(Web.class, plan.setup(), parts);
            jobs.start();
            neighbours.start(web);
            return new Server(node, jobs, neighbours, web, properties.shutdownNotice());
        } catch (RuntimeException e) {
            neighbours.close();
            node.close();
            throw e;
        }
    }

    /** A bank's statement is all that settles a filed payment. A channel that is in use keeps the prefix that its bank knows. */
    private static void mustFitStatements(Node node, ChannelRules channel) {
        if (channel.filing() != null
                && channel.prefix().length() > ChannelRules.LONGEST_FITTING_PREFIX
                && !Boolean.TRUE.equals(PaymentFileTable.used(node.database().readers(), channel.name())
                        .block())) {
            throw new IllegalArgumentException(
                    "sluice.channels.%s.prefix must have at most %d characters, so that each reference fits the 16 of an MT940 statement"
                            .formatted(channel.name(), ChannelRules.LONGEST_FITTING_PREFIX));
        }
    }

    public Node node() {
        return node;
    }

    public int port() {
        return web.port();
    }

    /** Says that it is not ready, stops taking requests, finishes those that it has, and hands back its leases. */
    @Override
    public void close() {
        web.turnUnready();
        neighbours.stopTakingRequests();
        // It still serves whatever a load balancer sends before it has noticed.
        Mono.delay(shutdownNotice).block();
        node.waiters().close();
        web.close();
        jobs.close();
        neighbours.close();
        node.close();
    }
}
