package io.sluice.backoffice.audit;

import io.sluice.rules.kernel.Setting;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Names;
import io.sluice.rules.review.Review;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.SettingChange;
import io.sluice.storage.store.ReviewTable;
import io.sluice.storage.store.SettingTable;
import io.sluice.storage.store.StoredJson;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Each stored change of a setting has one line of sealed history, in the same order, that says the same. */
final class SettingsCheck {
    private static final String HISTORY = """
            SELECT topic || ' ' || subject_id, %s::text FROM audit_entry
            WHERE (topic = 'setting' AND subject_id = ANY(?)) OR (topic = 'channel' AND action IN ('paused', 'resumed'))
            ORDER BY batch_id, ordinal""".formatted(SealedLine.AS_JSON);

    private final Snapshot snapshot;
    private final Findings findings;
    private final Map<String, Deque<SealedLine>> unmatched = new TreeMap<>();

    /** After one difference, the later changes of that subject may all be out of step, and would only repeat it. */
    private final Set<String> broken = new HashSet<>();

    SettingsCheck(Snapshot snapshot, Findings findings) {
        this.snapshot = snapshot;
        this.findings = findings;
    }

    void run() {
        snapshot.each(
                HISTORY, cells -> lines(cells.text()).add(StoredJson.read(cells.text(), SealedLine.class)), (Object)
                        SettingChange.SUBJECTS.toArray(String[]::new));
        snapshot.each("SELECT revision, kind, body FROM setting ORDER BY revision", cells -> {
            long revision = cells.int8();
            try {
                check(revision, SettingTable.parse(cells.text(), cells.text()));
            } catch (RuntimeException unreadable) {
                findings.add("Revision %d of the settings cannot be read".formatted(revision));
            }
        });
        unmatched.forEach((subject, lines) -> {
            if (!lines.isEmpty() && !broken.contains(subject)) {
                findings.add("The %s lacks a change that its sealed history has: %s"
                        .formatted(subject, lines.peek().data()));
            }
        });
    }

    private void check(long revision, Setting setting) {
        SettingChange change = SettingChange.of(setting);
        String subject = Wire.name(change.topic()) + " " + change.subject();
        SealedLine line = lines(subject).poll();
        List<String> differences = line == null || line.data().keySet().stream().noneMatch(change.terms()::containsKey)
                ? List.of("it has no sealed history")
                : Stream.concat(line.differences(change.terms()).stream(), unsaid(setting, line).stream())
                        .toList();
        if (!differences.isEmpty() && broken.add(subject)) {
            differences.forEach(
                    difference -> findings.add("The %s, at revision %d: %s".formatted(subject, revision, difference)));
        }
    }

    /** What a line by Sluice 0.1.0 leaves out is compared with the best that there is. */
    private List<String> unsaid(Setting setting, SealedLine line) {
        if (setting instanceof BlacklistEntry entry
                && !line.data().containsKey("id")
                && entry.kind() != BlacklistEntry.Kind.BANK_ACCOUNT) {
            String match = entry.kind() == BlacklistEntry.Kind.PAYER ? Names.fold(entry.shown()) : entry.shown();
            return match.equals(entry.match())
                    ? List.of()
                    : List.of(SealedLine.difference("match", entry.match(), match));
        }
        if (setting instanceof Policy policy && !line.data().containsKey("thresholds")) {
            Review review = snapshot.one(
                    ReviewTable.SELECT + " WHERE id = ?",
                    ReviewTable::read,
                    String.valueOf(line.data().get("review_id")));
            return review.question().terms().equals(policy.inWords())
                    ? List.of()
                    : List.of("its thresholds are not those that review " + review.id() + " approved");
        }
        return List.of();
    }

    private Deque<SealedLine> lines(String subject) {
        return unmatched.computeIfAbsent(subject, first -> new ArrayDeque<>());
    }
}
