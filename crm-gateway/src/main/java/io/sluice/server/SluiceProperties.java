package io.sluice.server;

import io.sluice.alerts.Destination;
import io.sluice.auth.Claims;
import io.sluice.auth.SharedSecret;
import io.sluice.auth.Tokens;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.http.CrossOrigin;
import io.sluice.keys.Secret;
import io.sluice.redis.RedisLink;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.MarketHours;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.settings.Timings;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.vault.ServiceKeys;
import io.sluice.webhooks.AllowedHosts;
import java.time.Duration;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.bind.DefaultValue;

/** The settings under {@code sluice}. Nothing here has a default that is a secret. */
public record SluiceProperties(
        @DefaultValue Database database,
        @DefaultValue Keys keys,
        @DefaultValue Auth auth,
        @DefaultValue Console console,
        @DefaultValue Cors cors,
        @DefaultValue Map<String, Map<String, String>> channels,
        @DefaultValue Map<String, Set<String>> clearing,
        @DefaultValue Map<String, Set<Grant>> services,
        @DefaultValue Map<Market, Hours> markets,
        @DefaultValue Map<String, Alerts> alerts,
        @DefaultValue Waits timings,
        @DefaultValue Capacity engine,
        @DefaultValue KafkaProperties kafka,
        @DefaultValue FundsProperties funds,
        @DefaultValue Redis redis,
        @DefaultValue Limits limits,
        @DefaultValue Webhooks webhooks,
        @DefaultValue Tracing tracing,
        @DefaultValue("15s") Duration measureEvery,
        @DefaultValue("0s") Duration shutdownNotice,
        @DefaultValue("1") long referenceStart) {

    private static final long MAX_REFERENCE_START = 1_000_000_000_000_000L;

    long firstReference() {
        if (referenceStart < 1 || referenceStart > MAX_REFERENCE_START) {
            throw new IllegalArgumentException("sluice.reference-start must be from 1 to " + MAX_REFERENCE_START);
        }
        return referenceStart;
    }

    public record Database(@Nullable String url) {
        public DatabaseAddress address() {
            return DatabaseAddress.parse(needed("sluice.database.url", url));
        }
    }

    public record Keys(@Nullable String audit, @Nullable String encryption) {
        public Secret auditKey() {
            return secret("sluice.keys.audit", audit);
        }

        public ServiceKeys both() {
            return new ServiceKeys(auditKey(), secret("sluice.keys.encryption", encryption));
        }
    }

    public record Auth(
            @Nullable String issuer,
            @Nullable String jwkSetUri,
            @Nullable String audience,
            @DefaultValue(Tokens.USUAL_ROLES_CLAIM) String rolesClaim,
            @DefaultValue Map<Role, String> roles,
            @Nullable String subjectClaim,
            @Nullable String nameClaim,
            @Nullable String secret) {

        public Tokens tokens() {
            if ((issuer == null) == (secret == null)) {
                throw new IllegalArgumentException(
                        "Set either sluice.auth.issuer (an OIDC provider) or sluice.auth.secret (from `sluice keygen`).");
            }
            return issuer == null
                    ? sharedSecret().tokens()
                    : Tokens.fromProvider(
                            issuer,
                            needed("sluice.auth.jwk-set-uri", jwkSetUri),
                            needed("sluice.auth.audience", audience),
                            new Claims(
                                    Objects.requireNonNullElse(subjectClaim, Claims.USUAL.subject()),
                                    nameClaim == null ? Claims.USUAL.names() : List.of(nameClaim),
                                    rolesClaim,
                                    roles));
        }

        public SharedSecret sharedSecret() {
            Secret key = SluiceProperties.secret("sluice.auth.secret", secret);
            if (key.withOthers().size() > 1) {
                throw new IllegalArgumentException("sluice.auth.secret takes one key, and not a list");
            }
            return new SharedSecret(key);
        }
    }

    /** How the console signs in at the OIDC provider. */
    public record Console(
            @Nullable String clientId, @Nullable String scope) {}

    public record Cors(@DefaultValue List<String> allowedOrigins) {
        CrossOrigin filter() {
            return new CrossOrigin(allowedOrigins);
        }
    }

    public record Redis(
            @Nullable String url,
            @DefaultValue("sluice") String prefix,
            @DefaultValue("250ms") Duration timeout) {
        RedisLink.@Nullable Address address() {
            return url == null ? null : RedisLink.Address.of(url, prefix, within("redis.timeout", timeout, 1, 60_000));
        }
    }

    /** Requests in a window; 0 for no limit. */
    public record Limits(
            int perCaller,
            int perAccount,
            @DefaultValue("1s") Duration window) {
        void check() {
            if (perCaller < 0 || perAccount < 0) {
                throw new IllegalArgumentException(
                        "sluice.limits.per-caller and per-account must be 0 (no limit) or more");
            }
            within("limits.window", window, 1000, 86_400_000);
        }
    }

    public record Webhooks(@DefaultValue List<String> allowedHosts) {
        AllowedHosts allowed() {
            return AllowedHosts.of(allowedHosts);
        }
    }

    public record Tracing(
            @Nullable String endpoint,
            @DefaultValue("0.1") double sample,
            @DefaultValue Map<String, String> headers) {
        void check() {
            if (!(sample >= 0 && sample <= 1)) {
                throw new IllegalArgumentException("sluice.tracing.sample must be from 0 to 1");
            }
            if (endpoint != null && !endpoint.matches("https?://[\\w.\\[\\]:-]+/[\\w./-]+")) {
                throw new IllegalArgumentException("sluice.tracing.endpoint must look like http://HOST:4318/v1/traces");
            }
        }
    }

    public record Hours(@Nullable String cutOff, boolean alwaysOpen) {}

    public record Alerts(
            Destination.@Nullable Kind kind,
            @Nullable String url,
            @Nullable String secret) {}

    public record Waits(
            @Nullable Duration manualWait,
            @Nullable Duration unsentCase,
            @Nullable Duration refundCase,
            @Nullable Duration slowPoll,
            @Nullable Duration pollAfterEnd,
            @Nullable Duration calendarNotice,
            @Nullable Duration hold,
            @Nullable Duration stuckStep,
            @Nullable String nightlyChecks,
            @Nullable Integer busyAttempts) {

        Timings orUsual() {
            Timings usual = Timings.DEFAULT;
            return new Timings(
                    Objects.requireNonNullElse(manualWait, usual.manualWait()),
                    Objects.requireNonNullElse(unsentCase, usual.unsentCase()),
                    Objects.requireNonNullElse(refundCase, usual.refundCase()),
                    Objects.requireNonNullElse(slowPoll, usual.slowPoll()),
                    Objects.requireNonNullElse(pollAfterEnd, usual.pollAfterEnd()),
                    Objects.requireNonNullElse(calendarNotice, usual.calendarNotice()),
                    Objects.requireNonNullElse(hold, usual.hold()),
                    within(
                            "timings.stuck-step",
                            Objects.requireNonNullElse(stuckStep, usual.stuckStep()),
                            30_000,
                            86_400_000),
                    time("timings.nightly-checks", nightlyChecks, usual.nightlyChecks()),
                    positive("timings.busy-attempts", busyAttempts, usual.busyAttempts()));
        }
    }

    public record Capacity(
            @Nullable Integer lanes,
            @Nullable Integer batchSize,
            @Nullable Integer queueSize) {
        Engine.Limits orUsual() {
            Engine.Limits usual = Engine.Limits.DEFAULT;
            return new Engine.Limits(
                    positive("engine.lanes", lanes, usual.lanes()),
                    positive("engine.batch-size", batchSize, usual.batchSize()),
                    positive("engine.queue-size", queueSize, usual.queueSize()));
        }
    }

    /** The given channels and one called {@code manual}, with these settings laid over them, and any others set here. */
    List<ChannelConfig> channelsOver(List<ChannelConfig> given) {
        Map<String, ChannelConfig> all = new LinkedHashMap<>();
        all.put(ChannelConfig.MANUAL, new ChannelConfig(ChannelConfig.MANUAL, Map.of("kind", ChannelConfig.MANUAL)));
        given.forEach(config -> all.put(config.name(), config));
        channels.forEach((name, settings) -> all.put(
                name, all.getOrDefault(name, new ChannelConfig(name, Map.of())).with(settings)));
        return List.copyOf(all.values());
    }

    Map<Market, MarketHours> marketHours() {
        Map<Market, MarketHours> hours = new EnumMap<>(Market.class);
        markets.forEach((market, set) -> {
            LocalTime cutOff = time("markets." + market + ".cut-off", set.cutOff(), market.usualCutOff());
            hours.put(market, new MarketHours(cutOff, set.alwaysOpen()));
        });
        return hours;
    }

    List<Destination> destinations() {
        List<Destination> destinations = new ArrayList<>();
        alerts.forEach((name, set) -> destinations.add(Destination.of(
                name,
                needed("sluice.alerts." + name + ".kind", set.kind()),
                needed("sluice.alerts." + name + ".url", set.url()),
                set.secret())));
        return destinations;
    }

    /** Throws {@link IllegalArgumentException} for an optional setting that is wrong. */
    void check() {
        kafka.cluster();
        redis.address();
        funds.address();
        limits.check();
        webhooks.allowed();
        cors.filter();
        tracing.check();
        within("measure-every", measureEvery, 100, 3_600_000);
        within("shutdown-notice", shutdownNotice, 0, 300_000);
    }

    private static int positive(String name, @Nullable Integer given, int usual) {
        if (given != null && given < 1) {
            throw new IllegalArgumentException("sluice." + name + " must be 1 or more");
        }
        return Objects.requireNonNullElse(given, usual);
    }

    private static LocalTime time(String name, @Nullable String given, LocalTime usual) {
        try {
            return given == null ? usual : LocalTime.parse(given);
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("sluice." + name + " must be a time such as \"16:15\"", e);
        }
    }

    private static Duration within(String name, Duration given, long leastMillis, long mostMillis) {
        if (given.compareTo(Duration.ofMillis(leastMillis)) < 0 || given.compareTo(Duration.ofMillis(mostMillis)) > 0) {
            throw new IllegalArgumentException(
                    "sluice.%s must be from %dms to %ds".formatted(name, leastMillis, mostMillis / 1000));
        }
        return given;
    }

    private static <T> T needed(String name, @Nullable T value) {
        if (value == null || value.equals("")) {
            String variable = name.replace("-", "").replace('.', '_').toUpperCase(Locale.ROOT);
            throw new IllegalArgumentException(
                    "%s is not set. Give --%s=… or the variable %s.".formatted(name, name, variable));
        }
        return value;
    }

    private static Secret secret(String name, @Nullable String value) {
        String given = needed(name, value);
        try {
            return Secret.parse(given);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + " " + e.getMessage());
        }
    }

    @Override
    public String toString() {
        return "(settings, some of them secret)";
    }
}
