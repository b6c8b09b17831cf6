package io.sluice.api.cases;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.backoffice.matching.UnmatchedCredits;
import io.sluice.lines.Channels;
import io.sluice.rules.cases.Case;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.ProcedureTable;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import reactor.core.publisher.Mono;

/** Says who paid in a case's money, and whose it may be. */
@Component
public final class CasePayers {
    /** A case as it is read by itself. */
    @Schema(name = "CaseWithPayer")
    record CaseWithPayer(
            @JsonUnwrapped CaseView found,

            @Schema(description = "For an unmatched credit, or a deposit in suspense") @Nullable
            String payerName,

            @Schema(description = "Masked") @Nullable String payerAccount,

            @Schema(description = "For an unmatched credit: the accounts that it may belong to, the likeliest first")
            List<CandidateView> candidates) {}

    private final Database database;
    private final UnmatchedCredits credits;

    CasePayers(Database database, NumberVault vault, InstantSource clock, Channels channels) {
        this.database = database;
        this.credits = new UnmatchedCredits(database, vault, clock, channels.configs());
    }

    public static @Nullable String masked(@Nullable PayerAccount account) {
        return account == null ? null : account.number().masked();
    }

    Mono<CaseWithPayer> of(Case found) {
        CaseView view = CaseView.of(found);
        ProcedureRef about = found.finding().procedureId();
        Mono<CaseWithPayer> known = about != null
                ? ProcedureTable.find(database.readers(), ProcedureId.of(about))
                        .map(procedure -> procedure.terms().details())
                        .ofType(LinePayer.Known.class)
                        .map(payer ->
                                new CaseWithPayer(view, payer.payerName(), masked(payer.payerAccount()), List.of()))
                : credits.search(null, found.id(), new Page.Request(null, 1))
                        .flatMapIterable(Page::data)
                        .next()
                        .map(credit -> new CaseWithPayer(
                                view,
                                credit.payer().name(),
                                masked(credit.payer().account()),
                                credit.candidates().stream()
                                        .map(CandidateView::of)
                                        .toList()));
        return known.defaultIfEmpty(new CaseWithPayer(view, null, null, List.of()));
    }
}
