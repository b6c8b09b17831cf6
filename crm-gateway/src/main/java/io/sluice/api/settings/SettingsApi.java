package io.sluice.api.settings;

import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.DisplayName;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Remark;
import io.sluice.http.Required;
import io.sluice.rules.cases.Case;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.restore.ResumeChannel;
import io.sluice.rules.review.ProposePolicy;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.rules.settings.Duty;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.sftp.FileExchange;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CaseTable;
import io.sluice.storage.store.CurrentSettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** The policy, channels and duty. Calendars and the blacklist have their own endpoints. */
@RestController
@RequestMapping("/v1")
@Tag(name = "Settings")
class SettingsApi {
    private static final int MAX_USERS = 1000;

    record NewPolicy(
            @Required @Nullable Map<String, PolicyView.NewThresholds> currencies,

            @Schema(
                    description =
                            "Thresholds of their own: by user_id, then by currency. Left out, they stay as they are")
            @Nullable
            Map<String, Map<String, PolicyView.NewThresholds>> users,

            @Required PolicyView.@Nullable Sla sla,

            @Schema(
                    description = "What becomes of money from anyone but the holder. Left out, it stays as it is",
                    allowableValues = {"review", "return"})
            @Nullable
            String thirdPartyDeposits,

            @Required @Nullable String remark) {}

    record Proposal(String reviewId) {}

    @Schema(name = "Channel")
    record ChannelView(
            String name,
            boolean automatic,
            boolean withdrawals,
            boolean pulls,
            boolean paused,

            @Schema(description = "Whether this node's calls get through; null for a manual channel") @Nullable
            Boolean healthy) {}

    record DutyChange(
            @Required @Nullable Boolean onDuty,

            @Schema(description = "A supervisor may take someone else off duty") @Nullable
            String person) {}

    @Schema(name = "Reviewer")
    record DutyView(String person, @Nullable DisplayName personName, String role) {}

    private final Engine engine;
    private final Database database;
    private final CurrentSettings currentSettings;

    private final Switchboard switchboard;

    SettingsApi(Engine engine, Database database, CurrentSettings currentSettings, Switchboard switchboard) {

        this.engine = engine;
        this.database = database;
        this.currentSettings = currentSettings;

        this.switchboard = switchboard;
    }

    @GetMapping("/policy")
    @Operation(summary = "Read the review policy")
    Mono<PolicyView> readPolicy() {
        return currentSettings.read().map(settings -> PolicyView.of(settings.policy()));
    }

    @PutMapping("/policy")
    @org.springframework.web.bind.annotation.ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary = "Propose the next policy",
            description = "It replaces the whole policy once a supervisor approves.")
    Mono<Proposal> proposePolicy(
            @By(Role.ADMIN) Actor actor,
            @RequestHeader(name = Arguments.IDEMPOTENCY_KEY, required = false) @Nullable String key,
            @RequestBody NewPolicy body) {
        Map<String, Policy.Thresholds> currencies = PolicyView.NewThresholds.checked("currencies", body.currencies());
        Map<String, Map<String, Policy.Thresholds>> users = body.users() == null ? null : checked(body.users());
        PolicyView.Sla sla = Fields.required("sla", body.sla());
        var thirdParties =
                Fields.optional("third_party_deposits", body.thirdPartyDeposits(), PolicyView.ThirdPartyDeposits.class);
        String remark = Fields.remark(body.remark());
        return currentSettings
                .read()
                .map(settings -> new ProposePolicy(
                        currencies,
                        users,
                        sla.checked(settings.policy().sla()),
                        thirdParties == null ? null : thirdParties == PolicyView.ThirdPartyDeposits.RETURN,
                        actor,
                        Arguments.optionalKey(key),
                        remark))
                .flatMap(propose -> engine.submit(propose))
                .map(review -> new Proposal(review.id().toString()));
    }

    @GetMapping("/channels")
    @Operation(summary = "List the channels")
    Mono<Page<ChannelView>> listChannels() {
        return currentSettings
                .read()
                .flatMapMany(settings ->
                        Flux.fromIterable(settings.channels().keySet()).concatMap(name -> channel(settings, name)))
                .collectList()
                .map(all -> new Page<>(all, null));
    }

    @PostMapping("/channels/{name}/actions/{action:pause|resume}")
    @Operation(summary = "Pause a channel, or resume it")
    Mono<ChannelView> pauseChannel(
            @By(Role.SUPERVISOR) Actor actor,
            @PathVariable String name,
            @PathVariable String action,
            @RequestBody Remark body) {
        return mustBeChannel(name)
                .then(
                        action.equals("pause")
                                ? change(new ChannelPause(name, true), actor, body.checked())
                                : engine.submit(new ResumeChannel(name, actor, body.checked())))
                .flatMap(settings -> channel(settings, name));
    }

    @GetMapping("/channels/{name}/history")
    @Operation(summary = "List who has paused and resumed a channel, oldest first")
    Mono<Page<HistoryView>> listChannelHistory(@PathVariable String name, Page.Request page) {
        return mustBeChannel(name).then(HistoryView.of(database, name, page, AuditEntry.Topic.CHANNEL));
    }

    @GetMapping("/duty")
    @Operation(summary = "List the reviewers on duty")
    Mono<Page<DutyView>> listDuty() {
        return currentSettings.read().map(SettingsApi::onDuty);
    }

    @PutMapping("/duty")
    @Operation(summary = "Go on duty or off duty", description = "The router gives reviews only to those on duty.")
    Mono<Page<DutyView>> changeDuty(@By(Role.OPERATOR) Actor actor, @RequestBody DutyChange body) {
        String person = Objects.requireNonNullElse(Fields.optionalName("person", body.person()), actor.name());
        boolean onDuty = Fields.required("on_duty", body.onDuty());
        if (onDuty && !person.equals(actor.name())) {
            throw Rejection.invalid(
                    "person", "must go on duty themselves: only their own token says what they may review");
        }
        return change(new Duty(person, actor.is(Role.SUPERVISOR), onDuty), actor, null)
                .map(SettingsApi::onDuty);
    }

    @GetMapping("/settings/{subject:policy|blacklist|calendar|duty|people}/history")
    @Operation(summary = "List who has changed a setting, oldest first")
    Mono<Page<HistoryView>> listSettingHistory(@PathVariable String subject, Page.Request page) {
        return HistoryView.of(database, subject, page, AuditEntry.Topic.SETTING);
    }

    @GetMapping("/audit/head")
    @Operation(
            summary = "Export the audit chain's head",
            description =
                    "Keep it outside the database. `sluice verify --head FILE` then finds a tail that was cut off.")
    Mono<FeedHead> exportAuditHead(@By({Role.OPERATOR, Role.ADMIN}) Actor actor) {
        return FeedHead.read(database.readers());
    }

    private static Map<String, Map<String, Policy.Thresholds>> checked(
            Map<String, Map<String, PolicyView.NewThresholds>> users) {
        if (users.size() > MAX_USERS) {
            throw Rejection.invalid("users", "must list at most " + MAX_USERS + " users");
        }
        Map<String, Map<String, Policy.Thresholds>> all = new TreeMap<>();
        users.forEach((user, own) ->
                all.put(Fields.name("users", user), PolicyView.NewThresholds.checked("users." + user, own)));
        return all;
    }

    private Mono<Settings> mustBeChannel(String name) {
        return Answers.orNotFound(
                currentSettings.read().filter(settings -> settings.channels().containsKey(name)), "channel");
    }

    private Mono<Settings> change(Setting setting, Actor actor, @Nullable String remark) {
        return engine.submit(new ChangeSetting(List.of(setting), actor, remark));
    }

    private Mono<ChannelView> channel(Settings settings, String name) {
        ChannelRules rules = settings.channel(name);
        if (rules.unattended() && !rules.automatic()) {
            // Another node may be the one that exchanges its files, so its case is what tells.
            return CaseTable.find(database.readers(), List.of(FileExchange.troubleOf(name)))
                    .map(found -> channel(settings, rules, found.stream().noneMatch(Case::isOpen)));
        }
        Boolean healthy = switchboard.lines().stream()
                .filter(line -> line.name().equals(name))
                .map(line -> line.channel().connected() && !line.gate().tripped())
                .findFirst()
                .orElse(null);
        return Mono.just(channel(settings, rules, healthy));
    }

    private static ChannelView channel(Settings settings, ChannelRules rules, @Nullable Boolean healthy) {
        String name = rules.name();
        return new ChannelView(
                name,
                rules.unattended(),
                rules.pays(),
                rules.pulls() != null,
                settings.pausedChannels().contains(name),
                healthy);
    }

    private static Page<DutyView> onDuty(Settings settings) {
        return new Page<>(List.copyOf(settings.onDuty().values()), null)
                .map(duty -> new DutyView(
                        duty.person(),
                        DisplayName.latest(duty.person()),
                        duty.supervisor() ? "supervisor" : "operator"));
    }
}
