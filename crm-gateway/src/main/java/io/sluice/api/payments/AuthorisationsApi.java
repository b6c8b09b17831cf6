package io.sluice.api.payments;

import io.sluice.api.procedures.NewProcedures;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.HolderName;
import io.sluice.http.Remark;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.payments.transfer.Authorise;
import io.sluice.rules.payments.transfer.Revoke;
import io.sluice.rules.procedure.Caller;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.DocumentTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/authorisations")
@Tag(name = "Authorisations")
class AuthorisationsApi {
    record NewAuthorisation(
            @Required @Nullable String accountId,
            @Required @Nullable String merchantAccountId,
            @Required @Nullable Scalar limit,
            @Required @Nullable String ccy,

            @Schema(
                    description = "What the limit applies to; total unless given",
                    allowableValues = {"debit", "day", "month", "total"})
            @Nullable
            String period,

            @Nullable String expiresAt) {}

    @Schema(name = "Authorisation")
    record AuthorisationView(
            String id,
            String accountId,
            HolderName holderName,
            String merchantAccountId,
            HolderName merchantHolderName,
            String limit,
            String ccy,
            String period,

            @Schema(description = "Of the limit, in the present period")
            String remaining,

            @Schema(allowableValues = {"active", "revoked", "expired"})
            String state,

            @Nullable String expiresAt,
            @Nullable String revokedAt,
            String createdAt) {}

    private final Engine engine;
    private final Database database;
    private final InstantSource clock;

    AuthorisationsApi(Engine engine, Database database, InstantSource clock) {
        this.engine = engine;
        this.database = database;
        this.clock = clock;
    }

    @PostMapping
    @Operation(summary = "Record that a customer lets a merchant debit their account")
    Mono<ResponseEntity<AuthorisationView>> authorise(
            @By(Role.SERVICE) Caller caller, @RequestBody NewAuthorisation body) {
        Currency ccy = Fields.ccy(body.ccy());
        var grant = new Authorisation.Grant(
                NewProcedures.account("account_id", body.accountId()),
                NewProcedures.account("merchant_account_id", body.merchantAccountId()),
                new Money(Fields.minorUnits("limit", Fields.required("limit", body.limit()), ccy), ccy),
                Objects.requireNonNullElse(
                        Fields.optional("period", body.period(), Authorisation.Period.class),
                        Authorisation.Period.TOTAL),
                Fields.optional("expires_at", body.expiresAt(), Fields::time));
        return engine.submit(new Authorise(caller, grant))
                .map(made -> Answers.created(
                        made.first(), "/v1/authorisations/" + made.value().id(), view(made.value())));
    }

    @GetMapping
    @Operation(summary = "List authorisations, newest first")
    Mono<Page<AuthorisationView>> searchAuthorisations(
            @RequestParam("account_id") @Nullable String accountId, Page.Request page) {
        return DocumentTable.search(
                        database.readers(),
                        Authorisation.class,
                        NewProcedures.optionalAccount("account_id", accountId),
                        page)
                .map(found -> found.map(this::view));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read an authorisation")
    Mono<AuthorisationView> readAuthorisation(@PathVariable String id) {
        return Answers.orNotFound(DocumentTable.find(database.readers(), Authorisation.key(id(id))), "authorisation")
                .map(this::view);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List who granted and revoked an authorisation, oldest first")
    Mono<Page<HistoryView>> listAuthorisationHistory(@PathVariable String id, Page.Request page) {
        return readAuthorisation(id)
                .flatMap(found -> HistoryView.of(database, found.id(), page, AuditEntry.Topic.AUTHORISATION));
    }

    @PostMapping("/{id}/actions/revoke")
    @Operation(
            summary = "Revoke an authorisation",
            description = "A hold that was made under it can still be captured.")
    Mono<AuthorisationView> revokeAuthorisation(
            @By({Role.SERVICE, Role.OPERATOR}) Actor actor, @PathVariable String id, @RequestBody Remark body) {
        return engine.submit(new Revoke(id(id), actor, Fields.remark(body.remark())))
                .map(this::view);
    }

    private static String id(String text) {
        return Fields.inPath("authorisation", text, Fields::uuid).toString();
    }

    private AuthorisationView view(Authorisation given) {
        Authorisation.Grant grant = given.grant();
        Currency ccy = grant.limit().ccy();
        Instant now = clock.instant();
        return new AuthorisationView(
                given.id(),
                grant.accountId().toString(),
                HolderName.of(grant.accountId()),
                grant.merchantAccountId().toString(),
                HolderName.of(grant.merchantAccountId()),
                grant.limit().decimal(),
                ccy.code(),
                Wire.name(grant.period()),
                ccy.format(given.leftAt(now)),
                given.inForce(now) ? "active" : given.revokedAt() != null ? "revoked" : "expired",
                Answers.time(grant.expiresAt()),
                Answers.time(given.revokedAt()),
                Times.format(given.createdAt()));
    }
}
