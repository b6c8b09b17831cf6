package io.sluice.rules.cash.notice;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The service that gave a notice takes it back, or an operator does. Doing so twice changes nothing. */
public record CancelNotice(String id, Actor actor, @Nullable String remark) implements Command<DepositNotice> {
    @Override
    public List<Key<?>> needs() {
        return List.of(DepositNotice.key(id));
    }

    @Override
    public DepositNotice decide(Decision decision) {
        DepositNotice notice = decision.getOrReject(DepositNotice.key(id), () -> Rejection.notFound("deposit notice"));
        if (!actor.is(Role.SERVICE)) {
            actor.mustBe(Role.OPERATOR);
        } else if (notice.caller().equals(actor.name())) {
            actor.mustHave(Grant.DEPOSITS);
        } else {
            throw Rejection.forbidden("A service cancels only the notices that it gave.");
        }
        DepositNotice.Stage stage = notice.stageAt(decision.now());
        return switch (stage) {
            case WAITING -> notice.ended(DepositNotice.Stage.CANCELLED, null).save(decision, actor, remark);
            case CANCELLED -> notice;
            case MATCHED, EXPIRED -> throw Rejection.illegal("This notice is already " + Wire.name(stage) + ".");
        };
    }
}
