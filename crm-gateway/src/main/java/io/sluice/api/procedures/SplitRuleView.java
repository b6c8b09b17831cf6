package io.sluice.api.procedures;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.http.Answers;
import io.sluice.http.HolderName;
import io.sluice.money.Currency;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.payments.split.Formula;
import io.sluice.rules.payments.split.SplitRule;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A split rule as callers see it. Its newest version stands beside its own fields. */
@Schema(name = "SplitRule")
public record SplitRuleView(
        String id,
        String name,
        String ccy,

        @Schema(description = "The version that a split would use now") @Nullable
        Integer versionInEffect,

        @JsonUnwrapped VersionView newest,
        @Schema(description = "Oldest first") List<VersionView> versions) {

    @Schema(name = "SplitRuleVersion")
    record VersionView(
            int version,

            @Schema(allowableValues = {"proposed", "approved", "rejected"})
            String state,

            String reviewId,
            @Nullable String effectiveFrom,
            @JsonUnwrapped FormulaView formula,
            String proposedBy,
            String createdAt) {}

    @Schema(name = "SplitFormula")
    record FormulaView(
            List<PortionView> shares,
            @Nullable String remainderAccountId,
            HolderName remainderHolderName,
            @Nullable String feeAccountId,
            HolderName feeHolderName) {
        public static FormulaView of(Formula formula, Currency ccy) {
            List<PortionView> shares = formula.participants().stream()
                    .map(one -> new PortionView(
                            one.accountId().toString(),
                            HolderName.of(one.accountId()),
                            ccy.format(one.fixed()),
                            one.percent().toString()))
                    .toList();
            return new FormulaView(
                    shares,
                    Answers.id(formula.remainderTo()),
                    HolderName.of(formula.remainderTo()),
                    Answers.id(formula.feeFrom()),
                    HolderName.of(formula.feeFrom()));
        }
    }

    @Schema(name = "SplitPortion")
    record PortionView(String accountId, HolderName holderName, String amount, String percent) {}

    public static SplitRuleView of(SplitRule rule, Instant now) {
        List<VersionView> versions = rule.versions().stream()
                .map(one -> new VersionView(
                        one.number(),
                        Wire.name(one.standing()),
                        one.reviewId().toString(),
                        Answers.time(one.effectiveFrom()),
                        FormulaView.of(one.formula(), rule.ccy()),
                        one.proposedBy(),
                        Times.format(one.proposedAt())))
                .toList();
        SplitRule.Version current = rule.current(now);
        return new SplitRuleView(
                rule.id(),
                rule.name(),
                rule.ccy().code(),
                current == null ? null : current.number(),
                versions.get(versions.size() - 1),
                versions);
    }
}
