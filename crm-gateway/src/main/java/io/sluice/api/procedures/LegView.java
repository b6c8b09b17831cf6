package io.sluice.api.procedures;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.sluice.http.Answers;
import io.sluice.rules.payments.journal.Leg;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One leg of a journal, as it was asked for. */
@Schema(name = "Leg")
@JsonInclude(JsonInclude.Include.NON_NULL)
record LegView(
        String fromAccountId,
        String toAccountId,
        String amount,
        String ccy,
        @Nullable String withdrawableOn,
        @Nullable Boolean force,
        @Nullable String orderId,
        @Nullable String category,
        @Nullable String description) {
    static LegView of(Leg leg) {
        return new LegView(
                leg.from().toString(),
                leg.to().toString(),
                leg.amount().decimal(),
                leg.amount().ccy().code(),
                Answers.id(leg.withdrawableOn()),
                leg.force() ? true : null,
                leg.orderId(),
                leg.category(),
                leg.description());
    }
}
