package io.sluice.api.payments;

import io.sluice.api.procedures.NewProcedures;
import io.sluice.api.procedures.PaymentPart;
import io.sluice.api.procedures.SplitRuleView;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.payments.split.Formula;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.DocumentTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/split-rules")
@Tag(name = "Split rules")
class SplitRulesApi {
    private static final String PROPOSED = "It can be used once a supervisor approves the review that review_id names";

    record NewSplitRule(
            @Schema(description = "Required for a new rule. A later version keeps it") @Nullable
            String name,

            @Required @Nullable List<@Nullable NewShare> shares,

            @Schema(description = "Takes what the percentages leave") @Nullable
            String remainderAccountId,

            @Schema(description = "The participant who bears a split's fee") @Nullable
            String feeAccountId,

            @Schema(description = "From its approval unless given") @Nullable
            String effectiveFrom,

            @Nullable String remark) {}

    @Schema(description = "A fixed amount, a percentage of what the fixed amounts leave, or both")
    record NewShare(
            @Required @Nullable String accountId,
            @Nullable Scalar amount,
            @Nullable Scalar percent) {}

    @Schema(name = "DryRun")
    record DryRunView(
            String ruleId,
            int ruleVersion,
            String amount,
            String ccy,
            List<PaymentPart.ShareView> shares,

            @Schema(description = "Why the amounts do not add up; there are then no shares") @Nullable
            String fault) {}

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;

    SplitRulesApi(Engine engine, Database database, InstantSource clock) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
    }

    @PostMapping
    @Operation(summary = "Propose a split rule")
    @ApiResponse(responseCode = "202", description = PROPOSED)
    Mono<ResponseEntity<SplitRuleView>> proposeSplitRule(
            @By(Role.ADMIN) Actor actor,
            @RequestHeader(name = Arguments.IDEMPOTENCY_KEY, required = false) @Nullable String key,
            @RequestBody NewSplitRule body) {
        return propose(new ProposeRule.NewRule(Fields.name("name", body.name())), body, actor, key);
    }

    @PostMapping("/{id}/versions")
    @Operation(summary = "Propose the next version of a split rule", description = "Splits that exist keep their own.")
    @ApiResponse(responseCode = "202", description = PROPOSED)
    Mono<ResponseEntity<SplitRuleView>> proposeSplitRuleVersion(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String id,
            @RequestHeader(name = Arguments.IDEMPOTENCY_KEY, required = false) @Nullable String key,
            @RequestBody NewSplitRule body) {
        return find(id).flatMap(rule -> {
            if (body.name() != null && !body.name().equals(rule.name())) {
                throw Rejection.invalid("name", "cannot change");
            }
            return propose(new ProposeRule.NextVersion(rule.id()), body, actor, key);
        });
    }

    @GetMapping
    @Operation(summary = "List split rules, newest first")
    Mono<Page<SplitRuleView>> listSplitRules(Page.Request page) {
        return DocumentTable.search(database.readers(), SplitRule.class, null, page)
                .map(rules -> rules.map(this::view));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a split rule, with all its versions")
    Mono<SplitRuleView> readSplitRule(@PathVariable String id) {
        return find(id).map(this::view);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List who proposed and decided a rule's versions, oldest first")
    Mono<Page<HistoryView>> listSplitRuleHistory(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(rule -> HistoryView.of(database, rule.id(), page, AuditEntry.Topic.SPLIT_RULE));
    }

    @GetMapping("/{id}/dry-run")
    @Operation(
            summary = "Show the shares of an amount, and move no money",
            description = "By the version in effect, or else the newest. version names any other, approved or not.")
    Mono<DryRunView> dryRunSplit(
            ServerWebExchange exchange,
            @PathVariable String id,
            @RequestParam @Nullable String amount,
            @RequestParam @Nullable String fee,
            @RequestParam @Nullable String version) {
        Arguments.refuseOtherQuery(exchange.getRequest(), List.of("amount", "fee", "version"));
        return find(id).map(rule -> {
            Money whole = Fields.amount(
                    amount == null ? null : new Scalar(amount), rule.ccy().code());
            SplitRule.Version chosen = version != null
                    ? rule.version("version", version.matches("[0-9]{1,9}") ? Integer.parseInt(version) : 0)
                    : Objects.requireNonNullElse(
                            rule.current(clock.instant()),
                            rule.version("version", rule.versions().size()));
            Formula.Calculation result = chosen.formula()
                    .divide(whole, Fields.minorUnits("fee", fee == null ? null : new Scalar(fee), rule.ccy()));
            return new DryRunView(
                    rule.id(),
                    chosen.number(),
                    whole.decimal(),
                    rule.ccy().code(),
                    PaymentPart.ShareView.of(result, rule.ccy()),
                    result.fault());
        });
    }

    private Mono<ResponseEntity<SplitRuleView>> propose(
            ProposeRule.Subject subject, NewSplitRule body, Actor actor, @Nullable String key) {
        List<@Nullable NewShare> shares = Fields.required("shares", body.shares());
        var proposal = new ProposeRule(
                subject,
                IntStream.range(0, shares.size())
                        .mapToObj(index -> portion("shares[" + index + "]", shares.get(index)))
                        .toList(),
                NewProcedures.optionalAccount("remainder_account_id", body.remainderAccountId()),
                NewProcedures.optionalAccount("fee_account_id", body.feeAccountId()),
                Fields.optional("effective_from", body.effectiveFrom(), Fields::time),
                actor,
                Arguments.optionalKey(key),
                Fields.optionalRemark(body.remark()));
        return engine.submit(proposal).map(rule -> ResponseEntity.accepted().body(view(rule)));
    }

    private static ProposeRule.Portion portion(String field, @Nullable NewShare given) {
        NewShare share = Fields.required(field, given);
        if (share.amount() == null && share.percent() == null) {
            throw Rejection.invalid(field, "needs an amount, a percent, or both");
        }
        return new ProposeRule.Portion(
                NewProcedures.account(field + ".account_id", share.accountId()),
                share.amount() == null ? "0" : share.amount().text(),
                share.percent() == null
                        ? Percent.NONE
                        : Fields.parsed(field + ".percent", share.percent().text(), Percent::parse));
    }

    private SplitRuleView view(SplitRule rule) {
        return SplitRuleView.of(rule, clock.instant());
    }

    private Mono<SplitRule> find(String id) {
        String known = Fields.inPath("split rule", id, Fields::id).toString();
        return Answers.orNotFound(DocumentTable.find(database.readers(), SplitRule.key(known)), "split rule");
    }
}
