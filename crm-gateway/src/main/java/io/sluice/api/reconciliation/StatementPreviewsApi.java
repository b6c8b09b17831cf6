package io.sluice.api.reconciliation;

import io.sluice.backoffice.matching.Spool;
import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.backoffice.statements.StatementPreview;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.bank.SealedNumber;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.Upload;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.statement.NamedProfile;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Reconciliation")
class StatementPreviewsApi {
    private static final int STATEMENTS_SHOWN = 100;
    private static final int CHARACTERS_SHOWN = 200;

    @Schema(name = "StatementProfile")
    record ProfileView(String name, String title) {}

    @Schema(name = "StatementProfiles")
    record ProfilesView(List<ProfileView> data) {}

    @Schema(name = "StatementPreview")
    record PreviewView(
            @Nullable String from,
            @Nullable String date,
            long entries,
            int statementCount,
            @Schema(description = "The first 100") List<PartView> statements,
            @Schema(description = "The first 10") List<EntryView> firstEntries) {
        static PreviewView of(StatementPreview preview) {
            List<StatementPart> parts = preview.parts();
            return new PreviewView(
                    day(parts.stream().map(StatementPart::firstDay), Comparator.naturalOrder()),
                    day(parts.stream().map(StatementPart::lastDay), Comparator.reverseOrder()),
                    parts.stream().mapToLong(part -> part.summary().entries()).sum(),
                    parts.size(),
                    parts.stream().limit(STATEMENTS_SHOWN).map(PartView::of).toList(),
                    preview.firstEntries().stream().map(EntryView::of).toList());
        }

        private static @Nullable String day(Stream<@Nullable LocalDate> days, Comparator<LocalDate> order) {
            return days.filter(Objects::nonNull)
                    .min(order)
                    .map(LocalDate::toString)
                    .orElse(null);
        }
    }

    @Schema(name = "PreviewedStatement")
    record PartView(
            String format,

            @Schema(allowableValues = {"statement", "page", "intraday"})
            String extent,

            String account,
            String ccy,
            @Nullable String from,
            @Nullable String date,
            @Nullable String asOf,
            long entries,
            String credits,
            String debits,
            @Nullable String opening,
            @Nullable String closing,
            boolean balanced,
            @Nullable String discrepancy) {
        static PartView of(StatementPart part) {
            StatementSummary one = part.summary();
            return new PartView(
                    Wire.name(part.format()),
                    part.format().intraday() ? "intraday" : part.page().only() ? "statement" : "page",
                    one.account().isEmpty() ? "" : SealedNumber.mask(one.account()),
                    one.ccy().code(),
                    Objects.toString(part.firstDay(), null),
                    Objects.toString(part.lastDay(), null),
                    part.period().asOf() == null
                            ? null
                            : Times.format(part.period().asOf()),
                    one.entries(),
                    one.ccy().format(part.entries().credits()),
                    one.ccy().format(part.entries().debits()),
                    ReconciliationView.decimal(one.opening()),
                    ReconciliationView.decimal(one.closing()),
                    one.balanced(),
                    ReconciliationView.decimal(one.discrepancy()));
        }
    }

    @Schema(name = "PreviewedEntry", description = "Long numbers in its text are masked")
    record EntryView(
            String date,
            @Nullable String time,
            String amount,
            String ccy,
            String reference,
            String narrative,
            String counterparty) {
        static EntryView of(StatementEntry entry) {
            return new EntryView(
                    entry.date().toString(),
                    Objects.toString(entry.time(), null),
                    entry.amount().decimal(),
                    entry.amount().ccy().code(),
                    shown(entry.anyReference()),
                    shown(entry.narrative()),
                    shown(entry.counterparty()));
        }

        private static String shown(String text) {
            String masked = Digits.masked(text.substring(0, Math.min(text.length(), 2 * CHARACTERS_SHOWN)));
            return masked.substring(0, Math.min(masked.length(), CHARACTERS_SHOWN));
        }
    }

    private final Reconcilers reconcilers;

    StatementPreviewsApi(Reconcilers reconcilers) {
        this.reconcilers = reconcilers;
    }

    @GetMapping("/v1/statement-profiles")
    @Operation(summary = "List the banks' table layouts that ship with Sluice")
    Mono<ProfilesView> listStatementProfiles() {
        return Mono.just(new ProfilesView(NamedProfile.ALL.stream()
                .map(one -> new ProfileView(one.name(), one.title()))
                .toList()));
    }

    @PostMapping("/v1/statement-previews")
    @Operation(
            summary = "Read a statement, and store nothing",
            description = "The body is the file. It is read exactly as an upload would be.")
    Mono<PreviewView> previewStatement(
            @By(Role.OPERATOR) Actor actor,
            @RequestParam String channel,
            @RequestParam @Nullable String profile,
            ServerHttpRequest http) {
        Arguments.refuseOtherQuery(http, List.of("channel", "profile"));
        StatementReader reader = reconcilers.of(channel, profile).reader();
        return Upload.spool(http)
                .flatMap(file -> Spool.use(file, () -> StatementPreview.of(reader, file)))
                .map(PreviewView::of);
    }
}
