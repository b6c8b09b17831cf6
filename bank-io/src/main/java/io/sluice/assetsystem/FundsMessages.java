package io.sluice.assetsystem;

import io.sluice.rules.funds.Step;
import io.sluice.rules.funds.StepCall;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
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
            @Nullable String freezeId) {
        static Order of(StepCall call) {
            Step step = call.step();
            Account.Identity identity = call.identity();
            return new Order(
                    step.id().toString(),
                    Wire.name(step.kind()),
                    Long.toString(call.procedureId()),
                    call.bizType(),
                    call.accountId().toString(),
                    call.userId(),
                    identity.tradeAccId(),
                    identity.market().name(),
                    identity.ccy().code(),
                    identity.ccy().format(step.minorUnits()),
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
