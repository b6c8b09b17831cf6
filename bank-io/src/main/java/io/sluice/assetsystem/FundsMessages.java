package io.sluice.assetsystem;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Currency;
import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.StepCall;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Voucher;
import io.sluice.signedrest.RestDialect;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The JSON objects that Sluice and the asset system exchange. */
public final class FundsMessages {
    public static final RestDialect DIALECT = new RestDialect("Sluice", "/funds/steps");
    public static final int MOST_STEPS = 100;
    public static final String INSUFFICIENT_FUNDS = "insufficient_funds";

    /** A request's body. */
    public record Request(List<Order> steps) {}

    /** One step. Each repeat has the same content. */
    public record Order(
            String id,
            String kind,
            String procedureId,
            String bizType,
            String accountId,
            String userId,
            String tradeAccId,
            String market,
            String ccy,
            String amount,
            String askedAt,
            @Nullable String freezeId) {
        static Order of(StepCall call) {
            Step step = call.step();
            Terms terms = call.procedure().terms();
            Voucher.Holder holder = requireNonNull(call.procedure().voucher().holder());
            Currency ccy = terms.amount().ccy();
            return new Order(
                    step.id().toString(),
                    Wire.name(step.kind()),
                    Long.toString(call.procedureId()),
                    Wire.name(terms.bizType()),
                    call.accountId().toString(),
                    holder.userId(),
                    holder.tradeAccId(),
                    holder.market().name(),
                    ccy.code(),
                    ccy.format(step.minorUnits()),
                    Times.format(step.askedAt()),
                    Objects.toString(step.freezeId(), null));
        }
    }

    /** An answer's body. A step that it leaves out has no answer. */
    public record Reply(@Nullable List<@Nullable Answer> answers) {}

    /** What became of one step: {@code done} or {@code refused}. */
    public record Answer(
            @Nullable String id,
            @Nullable String outcome,
            @Nullable String reasonCode,
            @Nullable String reason) {}

    private FundsMessages() {}
}
