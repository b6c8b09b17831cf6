package io.sluice.api.reconciliation;

import static java.util.Objects.requireNonNull;

import io.sluice.api.cases.CandidateView;
import io.sluice.api.cases.CasePayers;
import io.sluice.backoffice.matching.UnmatchedCredits;
import io.sluice.http.Fields;
import io.sluice.lines.Channels;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Reconciliation")
class UnmatchedCreditsApi {
    @Schema(name = "UnmatchedCredit")
    record CreditView(
            @Schema(description = "Its difference's. Confirm an owner with that difference's book_deposit")
            String id,

            @Schema(description = "Send it back with this and POST /v1/returns-to-payer")
            String caseId,

            String channel,
            String date,
            String amount,
            String ccy,
            @Nullable String payerName,
            @Schema(description = "Masked") @Nullable String payerAccount,
            String reference,
            @Nullable String narrative,

            @Schema(
                    description = "Why Sluice has not booked it",
                    allowableValues = {
                        "fits",
                        "awaits_approval",
                        "not_enough",
                        "third_party",
                        "two_customers",
                        "points_two_ways",
                        "several_accounts",
                        "namesakes",
                        "possible_duplicate",
                        "may_be_reversed",
                        "switched_off"
                    })
            String why,

            @Schema(description = "The likeliest first") List<CandidateView> candidates) {
        static CreditView of(UnmatchedCredits.Entry entry) {
            Difference difference = entry.kept().difference();
            Difference.Theirs line = requireNonNull(difference.theirs());
            Money amount = requireNonNull(difference.bank());
            return new CreditView(
                    Long.toString(entry.kept().id()),
                    entry.kept().caseId().toString(),
                    difference.channel(),
                    line.day().toString(),
                    amount.decimal(),
                    amount.ccy().code(),
                    entry.payer().name(),
                    CasePayers.masked(entry.payer().account()),
                    difference.reference(),
                    line.narrative(),
                    Wire.name(entry.why()),
                    entry.candidates().stream().map(CandidateView::of).toList());
        }
    }

    private final UnmatchedCredits credits;

    UnmatchedCreditsApi(Database database, NumberVault vault, InstantSource clock, Channels channels) {
        this.credits = new UnmatchedCredits(database, vault, clock, channels.configs());
    }

    @GetMapping("/v1/unmatched-credits")
    @Operation(summary = "List the credits that wait for people, oldest first, each with its likeliest owners")
    Mono<Page<CreditView>> searchUnmatchedCredits(
            @RequestParam @Nullable String channel,
            @RequestParam("case_id") @Nullable String caseId,
            Page.Request page) {
        return credits.search(
                        Fields.optionalName("channel", channel),
                        Fields.optional("case_id", caseId, id -> new CaseId(Fields.uuid(id))),
                        page)
                .map(found -> found.map(CreditView::of));
    }
}
