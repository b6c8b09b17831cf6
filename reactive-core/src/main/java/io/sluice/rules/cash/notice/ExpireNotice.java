package io.sluice.rules.cash.notice;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.util.List;

/** Records that a notice's time is up, if it is. */
public record ExpireNotice(String id) implements Command.Internal<DepositNotice> {
    @Override
    public List<Key<?>> needs() {
        return List.of(DepositNotice.key(id));
    }

    @Override
    public DepositNotice decide(Decision decision) {
        DepositNotice notice = decision.get(DepositNotice.key(id));
        DepositNotice.Stage stage = notice.stageAt(decision.now());
        return stage == notice.stage() ? notice : notice.ended(stage, null).save(decision, Actor.SYSTEM, null);
    }
}
