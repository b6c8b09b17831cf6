package io.sluice.rules.cases;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Opens, changes and closes cases, each time with a line of history. */
public final class Cases {
    private Cases() {}

    public static Case open(Decision decision, CaseId id, Case.Finding finding) {
        return open(decision, id, finding, null);
    }

    /** Opens a case, unless it is open. A cause that comes back opens its old case again. */
    public static Case open(Decision decision, CaseId id, Case.Finding finding, Case.@Nullable Item item) {
        Case old = decision.find(id);
        return old != null && old.isOpen() ? old : state(decision, id, finding, item);
    }

    /** Says what is wrong now, and with exactly how much money. It opens the case if that is not open. */
    public static Case state(Decision decision, CaseId id, Case.Finding finding, Case.@Nullable Item item) {
        Case old = decision.find(id);
        if (old == null) {
            var opened = new Case(id, 1, finding, decision.now(), item, 0, null, null, null);
            return save(decision, opened, "opened", Actor.SYSTEM, null);
        }
        boolean open = old.isOpen();
        var stated = new Case(
                id,
                old.revision() + 1,
                finding,
                old.firstSeenAt(),
                item,
                old.settled(),
                open ? old.owner() : null,
                null,
                null);
        return save(decision, stated, change(old, finding), Actor.SYSTEM, open ? finding.summary() : null);
    }

    /** Closes a case whose cause has gone, and leaves it with exactly this money even if it was closed before. */
    public static void closeItself(Decision decision, CaseId id, String why, Case.@Nullable Item item) {
        Case found = decision.get(id);
        if (found.isOpen()) {
            close(decision, found.with(item, found.owner()), Actor.SYSTEM, why);
        } else if (!Objects.equals(found.item(), item)) {
            save(decision, found.with(item, found.owner()), "revised", Actor.SYSTEM, why);
        }
    }

    /** Closes a case whose cause has gone, if it is open. */
    public static void closeItself(Decision decision, CaseId id, String why) {
        Case found = decision.find(id);
        if (found != null && found.isOpen()) {
            close(decision, found, Actor.SYSTEM, why);
        }
    }

    /** Changes a case's money. It closes when nothing is left, and opens again if something is. */
    public static void revise(Decision decision, Case old, Case.Finding finding, Case.Item item, String why) {
        boolean settled = item.open().minorUnits() == 0 && item.reserved() == 0;
        if (!old.isOpen() && (settled || !item.onSuspense())) {
            save(decision, old.with(item, old.owner()), "revised", Actor.SYSTEM, why);
            return;
        }
        var revised = new Case(
                old.id(), old.revision() + 1, finding, old.firstSeenAt(), item, old.settled(), old.owner(), null, null);
        if (settled) {
            close(decision, revised, Actor.SYSTEM, why);
        } else {
            save(decision, revised, change(old, finding), Actor.SYSTEM, why);
        }
    }

    /** People are alerted to what opens. A case that becomes more urgent counts as opening anew. */
    private static String change(Case old, Case.Finding finding) {
        boolean worse =
                !old.isOpen() || finding.priority().compareTo(old.finding().priority()) < 0;
        return worse ? "opened" : "revised";
    }

    public static Case close(Decision decision, Case found, Actor actor, String why) {
        return save(decision, found.closed(why, decision.now()), "closed", actor, why);
    }

    public static Case save(Decision decision, Case changed, String action, Actor actor, @Nullable String remark) {
        Case.Finding finding = changed.finding();
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("case_id", changed.id().toString());
        data.put("kind", Wire.name(finding.kind()));
        data.put("priority", finding.priority().name());
        data.put("state", changed.isOpen() ? "open" : "closed");
        data.put("summary", finding.summary());
        BiConsumer<String, @Nullable Object> optional = (name, value) -> {
            if (value != null) {
                data.put(name, value.toString());
            }
        };
        optional.accept("procedure_id", finding.procedureId());
        optional.accept("account_id", finding.accountId());
        optional.accept("channel", finding.channel());
        optional.accept("owner", changed.owner());
        decision.put(changed.id(), changed);
        decision.add(new AuditEntry(
                AuditEntry.Topic.CASE, changed.id().toString(), action, actor.name(), remark, decision.now(), data));
        return changed;
    }
}
