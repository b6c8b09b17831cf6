package io.sluice.api.settings;

import io.sluice.decision.Rejection;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.money.Currency;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.settings.Policy;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** The review policy as callers see it and propose it. */
@Schema(name = "Policy")
public record PolicyView(
        int version,
        Map<String, Thresholds> currencies,

        @Schema(description = "By user_id, then by currency")
        Map<String, Map<String, Thresholds>> users,

        Sla sla,
        @Schema(allowableValues = {"review", "return"}) String thirdPartyDeposits) {
    /** What becomes of money from anyone but the holder. */
    enum ThirdPartyDeposits {
        REVIEW,
        RETURN
    }

    private static final int LONGEST_SLA_MINUTES = 30 * 24 * 60;

    record Thresholds(
            String withdrawalReviewAbove,
            String depositReviewAbove,
            String operatorBelow,
            String twoSupervisorsAbove) {}

    record NewThresholds(
            @Required @Nullable Scalar withdrawalReviewAbove,
            @Required @Nullable Scalar depositReviewAbove,
            @Required @Nullable Scalar operatorBelow,
            @Required @Nullable Scalar twoSupervisorsAbove) {

        static Map<String, Policy.Thresholds> checked(String path, @Nullable Map<String, NewThresholds> byCurrency) {
            Map<String, Policy.Thresholds> all = new TreeMap<>();
            Fields.required(path, byCurrency)
                    .forEach((code, limits) -> all.put(
                            code, Fields.required(path + "." + code, limits).checkedIn(path + "." + code, code)));
            return all;
        }

        private Policy.Thresholds checkedIn(String path, String code) {
            Currency ccy = Fields.parsed(path, code, Currency::of);
            BiFunction<String, @Nullable Scalar, Long> amount = (name, value) ->
                    Fields.minorUnits(path + "." + name, Fields.required(path + "." + name, value), ccy);
            var limits = new Policy.Thresholds(
                    amount.apply("withdrawal_review_above", withdrawalReviewAbove),
                    amount.apply("deposit_review_above", depositReviewAbove),
                    amount.apply("operator_below", operatorBelow),
                    amount.apply("two_supervisors_above", twoSupervisorsAbove));
            if (limits.operatorBelow() > limits.twoSupervisorsAbove()) {
                throw Rejection.invalid(path + ".operator_below", "must not be more than two_supervisors_above");
            }
            return limits;
        }
    }

    record Sla(
            @Required @Nullable Integer assignWithinMinutes,
            @Required @Nullable Integer decideWithinMinutes,
            @Required @Nullable Integer warnBeforeMinutes,

            @Schema(description = "Left out, it stays as it is") @Nullable
            Integer assignTargetPercent,

            @Schema(description = "Left out, it stays as it is") @Nullable
            Integer decideTargetPercent) {

        Policy.Sla checked(Policy.Sla current) {
            Duration decide = minutes("decide_within_minutes", decideWithinMinutes, LONGEST_SLA_MINUTES);
            return new Policy.Sla(
                    minutes("assign_within_minutes", assignWithinMinutes, decide.toMinutes()),
                    decide,
                    minutes("warn_before_minutes", warnBeforeMinutes, decide.toMinutes()),
                    upTo(
                            "assign_target_percent",
                            Objects.requireNonNullElse(assignTargetPercent, current.assignTarget()),
                            100),
                    upTo(
                            "decide_target_percent",
                            Objects.requireNonNullElse(decideTargetPercent, current.decideTarget()),
                            100));
        }

        private static Duration minutes(String name, @Nullable Integer given, long most) {
            return Duration.ofMinutes(upTo(name, given, most));
        }

        private static int upTo(String name, @Nullable Integer given, long most) {
            int number = Fields.required("sla." + name, given);
            if (number < 1 || number > most) {
                throw Rejection.invalid("sla." + name, "must be from 1 to " + most);
            }
            return number;
        }
    }

    public static PolicyView of(Policy policy) {
        Map<String, Map<String, Thresholds>> users = new TreeMap<>();
        policy.users().forEach((user, own) -> users.put(user, thresholds(own)));
        Policy.Sla sla = policy.sla();
        return new PolicyView(
                policy.version(),
                thresholds(policy.currencies()),
                users,
                new Sla(
                        (int) sla.assignWithin().toMinutes(),
                        (int) sla.decideWithin().toMinutes(),
                        (int) sla.warnBefore().toMinutes(),
                        sla.assignTarget(),
                        sla.decideTarget()),
                Wire.name(policy.returnsThirdParties() ? ThirdPartyDeposits.RETURN : ThirdPartyDeposits.REVIEW));
    }

    private static Map<String, Thresholds> thresholds(Map<String, Policy.Thresholds> byCurrency) {
        Map<String, Thresholds> shown = new TreeMap<>();
        byCurrency.forEach((code, limits) -> {
            Currency ccy = Currency.of(code);
            shown.put(
                    code,
                    new Thresholds(
                            ccy.format(limits.withdrawalReviewAbove()),
                            ccy.format(limits.depositReviewAbove()),
                            ccy.format(limits.operatorBelow()),
                            ccy.format(limits.twoSupervisorsAbove())));
        });
        return shown;
    }
}
