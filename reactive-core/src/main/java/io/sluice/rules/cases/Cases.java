package io.sluice.rules.cases;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import java.util.LinkedHashMap;
import java.util.Map;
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
        return state(decision, old != null ? old : unsaved(decision, id, finding), finding, item);
    }

    /** The same for an exposure's case. */
    public static Case expose(
            Decision decision, CaseId id, Case.Finding finding, String exposure, Case.Figures figures) {
        Case old = decision.find(id);
        if (old != null && old.isOpen() && old.finding().equals(finding) && figures.equals(old.figures())) {
            return old;
        }
        return state(
                decision,
                (old != null ? old : unsaved(decision, id, finding)).showing(exposure, figures),
                finding,
                null);
    }

    /** Closed, so that stating it counts as opening it. */
    private static Case unsaved(Decision decision, CaseId id, Case.Finding finding) {
        return new Case(id, 0, finding, decision.now(), null, null, null, null, null, decision.now(), null);
    }

    private static Case state(Decision decision, Case old, Case.Finding finding, Case.@Nullable Item item) {
        return save(
                decision,
                old.opened(finding, item),
                change(old, finding),
                Actor.SYSTEM,
                old.isOpen() ? finding.summary() : null);
    }

    /** Closes a case whose cause has gone, if it is open. */
    public static void closeItself(Decision decision, CaseId id, String why) {
        Case found = decision.find(id);
        if (found != null && found.isOpen()) {
            close(decision, found, Actor.SYSTEM, why);
        }
    }

    /** Changes what a case has in suspense. It closes when nothing is left, and opens again if something is. */
    public static void revise(Decision decision, Case old, Case.Finding finding, Case.Item item, String why) {
        boolean settled = item.open().minorUnits() == 0 && item.reserved() == 0;
        if (!old.isOpen() && settled) {
            save(decision, old.holding(item), "revised", Actor.SYSTEM, why);
            return;
        }
        Case revised = old.opened(finding, item);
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
        return save(decision, found.closed(actor, why, decision.now()), "closed", actor, why);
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
        optional.accept(
                "open_amount",
                changed.figures() == null ? null : changed.figures().open().decimal());
        optional.accept("owner", changed.owner());
        decision.put(changed.id(), changed);
        decision.add(new AuditEntry(
                AuditEntry.Topic.CASE, changed.id().toString(), action, actor.name(), remark, decision.now(), data));
        return changed;
    }
}
