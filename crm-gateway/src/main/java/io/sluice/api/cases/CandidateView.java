package io.sluice.api.cases;

import io.sluice.rules.cash.incoming.Candidate;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An account that a credit may belong to. */
@Schema(name = "Candidate")
public record CandidateView(
        String accountId,
        String userId,
        String tradeAccId,
        String market,
        String holderName,

        @Schema(
                description =
                        "account, name, reference, notice, old_reference, old_account, account_in_text, name_in_text,"
                                + " masked_name, similar_name or other_name")
        List<String> reasons,

        @Nullable String noticeId) {
    public static CandidateView of(Candidate candidate) {
        Account.Profile profile = candidate.account().profile();
        return new CandidateView(
                candidate.account().id().toString(),
                profile.userId(),
                profile.identity().tradeAccId(),
                profile.identity().market().name(),
                profile.holderName(),
                candidate.clues().stream().map(Wire::name).toList(),
                candidate.notice() == null ? null : candidate.notice().id());
    }
}
