package io.sluice.rules.payments.split;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.review.ReviewId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How orders are divided. A version is never edited: a change is the next version. */
public record SplitRule(String id, int revision, String name, Currency ccy, List<Version> versions)
        implements Document {
    /** Where a version stands with its review. */
    public enum Standing {
        PROPOSED,
        APPROVED,
        REJECTED
    }

    /**
     * One version, numbered from 1.
     *
     * @param effectiveFrom once approved, never earlier than the approval
     */
    public record Version(
            int number,
            Formula formula,
            Standing standing,
            @Nullable Instant effectiveFrom,
            ReviewId reviewId,
            String proposedBy,
            Instant proposedAt) {

        public boolean inEffect(Instant now) {
            return standing == Standing.APPROVED && !now.isBefore(requireNonNull(effectiveFrom));
        }
    }

    public static Id<SplitRule> key(String id) {
        return new Id<>(SplitRule.class, id);
    }

    @Override
    public Id<SplitRule> key() {
        return key(id);
    }

    /** The highest version that has come into effect. */
    public @Nullable Version current(Instant now) {
        return versions.stream()
                .filter(version -> version.inEffect(now))
                .reduce((earlier, later) -> later)
                .orElse(null);
    }

    public Version version(String field, int number) {
        if (number < 1 || number > versions.size()) {
            throw Rejection.invalid(field, "must be from 1 to " + versions.size());
        }
        return versions.get(number - 1);
    }

    /** What history says of one version. {@code verify} holds the rule's row to the last line about each. */
    public Map<String, Object> terms(Version version) {
        return Map.of(
                "rule_id", id,
                "name", name,
                "ccy", ccy.code(),
                "version", version.number(),
                "review_id", version.reviewId().toString(),
                "effective_from", version.effectiveFrom() == null ? "approval" : Times.format(version.effectiveFrom()),
                "shares", version.formula().inWords(ccy));
    }

    /** Writes one version, new or decided, with a line of history. */
    SplitRule save(Decision decision, Version version, Actor actor, @Nullable String remark) {
        List<Version> all = new ArrayList<>(versions);
        all.removeIf(old -> old.number() == version.number());
        all.add(version.number() - 1, version);
        var changed = new SplitRule(id, revision + 1, name, ccy, all);

        decision.put(key(), changed);
        decision.add(new AuditEntry(
                AuditEntry.Topic.SPLIT_RULE,
                id,
                Wire.name(version.standing()),
                actor.name(),
                remark,
                decision.now(),
                terms(version)));
        return changed;
    }
}
