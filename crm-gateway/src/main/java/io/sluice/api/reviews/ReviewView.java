package io.sluice.api.reviews;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.sluice.api.settings.PolicyView;
import io.sluice.http.Answers;
import io.sluice.http.DisplayName;
import io.sluice.http.HolderName;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.review.ProposePolicy;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.RequestOutsideReview;
import io.sluice.rules.review.Review;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A review as callers see it. */
@Schema(name = "Review")
public record ReviewView(
        String id,
        String kind,
        String state,
        int version,
        @Nullable String procedureId,
        @Nullable String transactionId,
        HolderName holderName,

        @Schema(description = "The action that waits for a second person") @Nullable
        RequestedAction action,

        @Schema(description = "The policy that is proposed") @Nullable
        PolicyView policy,

        @JsonRawValue @Schema(implementation = Object.class) @Nullable
        String payload,

        @Nullable String amount,
        @Nullable String ccy,
        List<String> reasons,
        @Schema(description = "What it was opened on") Map<String, String> facts,
        int policyVersion,
        String requester,
        @Nullable DisplayName requesterName,

        @Schema(description = "Others who had a hand in it, and may not decide it either")
        List<String> involved,

        @Schema(allowableValues = {"operator", "supervisor", "two_supervisors"})
        String tier,

        int approvalsNeeded,
        List<String> approvers,
        @Schema(description = "In the order of approvers") List<DisplayName> approverNames,
        @Nullable String assignee,
        @Nullable DisplayName assigneeName,
        boolean escalated,
        String createdAt,
        String assignBy,
        String decideBy,
        @Nullable String assignedAt,
        @Nullable String endedAt) {

    record RequestedAction(
            String name,
            @Nullable String mode,
            int procedureVersion,
            @Nullable String transferRefId,
            String remark) {}

    public static ReviewView of(Review review) {
        Review.Brief brief = review.brief();
        Review.Standing standing = review.standing();
        Question question = review.question();
        Money amount = brief.amount();
        Instant last = Objects.requireNonNullElse(standing.endedAt(), Instant.MAX);
        return new ReviewView(
                review.id().toString(),
                question.kind(),
                standing.state().name(),
                standing.version(),
                Answers.id(question.procedureId()),
                brief.facts().get("transaction_id"),
                HolderName.of(brief.facts().get("account_id")),
                question instanceof ActionRequest asked
                        ? new RequestedAction(
                                asked.action().path(),
                                asked.action().mode(),
                                asked.version(),
                                asked.transferRef(),
                                asked.remark())
                        : null,
                question instanceof ProposePolicy.PolicyChange change ? PolicyView.of(change.policy()) : null,
                question instanceof RequestOutsideReview.OutsideTransaction outside ? outside.payload() : null,
                amount == null ? null : amount.decimal(),
                amount == null ? null : amount.ccy().code(),
                brief.concerns().stream().map(Wire::name).toList(),
                brief.facts(),
                brief.policyVersion(),
                brief.requester(),
                new DisplayName(brief.requester(), brief.openedAt()),
                brief.involved(),
                Wire.name(brief.tier()),
                brief.tier().approvals(),
                standing.approvers(),
                standing.approvers().stream()
                        .map(person -> new DisplayName(person, last))
                        .toList(),
                standing.assignee(),
                new DisplayName(standing.assignee(), last),
                standing.escalated(),
                Times.format(brief.openedAt()),
                Times.format(brief.openedAt().plus(brief.sla().assignWithin())),
                Times.format(brief.openedAt().plus(brief.sla().decideWithin())),
                Answers.time(standing.assignedAt()),
                Answers.time(standing.endedAt()));
    }
}
