package io.sluice.api.reconciliation;

import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Schema(name = "Reconciliation")
record ReconciliationView(
        String id,
        String channel,
        String from,
        String date,

        @Schema(allowableValues = {"running", "done", "failed"})
        String state,

        @Nullable String failure,

        @Schema(description = "It is failed because a supervisor took it back")
        boolean retracted,

        @Nullable String fileName,
        String operator,
        String startedAt,
        @Nullable Long lines,

        @Schema(description = "The lines that no earlier statement had") @Nullable
        Long newLines,

        @Schema(description = "The lines that agree with a Procedure") @Nullable
        Long matched,

        @Nullable Long differenceCount,

        @Schema(description = "Those of them that are still open")
        long openDifferences,

        @Schema(description = "Whether opening balance plus entries gives the closing balance, in every statement")
        @Nullable
        Boolean balanced,

        @Schema(
                description =
                        "Up to when a movement that the file lacks is missing at the bank. Null for an intraday report, and while a page is missing.")
        @Nullable
        String speaksUntil,

        @Schema(description = "The lines that could not be told from stored ones, and wait for an answer")
        long openQuestions,

        List<StatementView> statements,
        List<HouseBalanceView> balances) {

    @Schema(name = "Statement")
    record StatementView(
            String account,
            String ccy,
            @Nullable String opening,
            @Nullable String closing,
            long entries,
            boolean balanced,

            @Schema(description = "Closing balance, less opening balance and entries") @Nullable
            String discrepancy) {
        static StatementView of(StatementSummary one) {
            return new StatementView(
                    one.account(),
                    one.ccy().code(),
                    decimal(one.opening()),
                    decimal(one.closing()),
                    one.entries(),
                    one.balanced(),
                    decimal(one.discrepancy()));
        }
    }

    @Schema(name = "HouseBalance", description = "closing = house + in_between + unexplained")
    record HouseBalanceView(String ccy, String closing, String house, String inBetween, String unexplained) {
        static HouseBalanceView of(Reconciliation.HouseBalance one) {
            return new HouseBalanceView(
                    one.closing().ccy().code(),
                    one.closing().decimal(),
                    one.house().decimal(),
                    one.inBetween().decimal(),
                    one.unexplained().decimal());
        }
    }

    static ReconciliationView of(Reconciliation run) {
        Reconciliation.Request request = run.request();
        Optional<Reconciliation.Result> result = Optional.ofNullable(run.result());
        return new ReconciliationView(
                Long.toString(run.id()),
                request.channel(),
                request.firstDay().toString(),
                request.lastDay().toString(),
                Wire.name(run.state()),
                run.failure(),
                run.retracted(),
                request.fileName(),
                request.operator(),
                Times.format(run.startedAt()),
                result.map(Reconciliation.Result::lines).orElse(null),
                result.map(Reconciliation.Result::newLines).orElse(null),
                result.map(Reconciliation.Result::matched).orElse(null),
                result.map(Reconciliation.Result::differences).orElse(null),
                run.openDifferences(),
                result.map(done -> done.statements().stream().allMatch(StatementSummary::balanced))
                        .orElse(null),
                run.speaksUntil() == null ? null : Times.format(run.speaksUntil()),
                run.openQuestions(),
                result.stream()
                        .flatMap(done -> done.statements().stream())
                        .map(StatementView::of)
                        .toList(),
                result.stream()
                        .flatMap(done -> done.balances().stream())
                        .map(HouseBalanceView::of)
                        .toList());
    }

    static @Nullable String decimal(@Nullable Money amount) {
        return amount == null ? null : amount.decimal();
    }
}
