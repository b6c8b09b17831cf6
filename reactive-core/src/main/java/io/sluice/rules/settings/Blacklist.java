package io.sluice.rules.settings;

import io.sluice.rules.ledger.Name;
import io.sluice.rules.ledger.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The entries that are listed now. Immutable. */
public final class Blacklist {
    public static final Blacklist EMPTY = new Blacklist(Map.of());

    private record Listing(BlacklistEntry.Kind kind, String match) {}

    private final Map<Listing, BlacklistEntry> entries;
    private final Map<String, List<Name>> payers = new HashMap<>();

    private Blacklist(Map<Listing, BlacklistEntry> entries) {
        this.entries = entries;
        for (BlacklistEntry entry : entries.values()) {
            if (entry.kind() == BlacklistEntry.Kind.PAYER) {
                Name name = Name.of(entry.shown());
                name.indexKeys()
                        .forEach(key -> payers.computeIfAbsent(key, first -> new ArrayList<>())
                                .add(name));
            }
        }
    }

    Blacklist with(List<BlacklistEntry> changes) {
        if (changes.isEmpty()) {
            return this;
        }
        Map<Listing, BlacklistEntry> changed = new HashMap<>(entries);
        changes.forEach(entry ->
                changed.compute(new Listing(entry.kind(), entry.match()), (key, old) -> entry.listed() ? entry : null));
        return new Blacklist(changed);
    }

    boolean has(BlacklistEntry.Kind kind, String match) {
        return !entries.isEmpty() && entries.containsKey(new Listing(kind, match));
    }

    /** In any spelling that would pass for the holder's, since otherwise a title would be a way around the list. */
    public boolean hasPayer(String written) {
        // Reading a name is slow, and often no payer is listed.
        if (payers.isEmpty()) {
            return false;
        }
        Name name = Name.of(written);
        return has(BlacklistEntry.Kind.PAYER, Names.fold(written))
                || name.searchKeys().stream()
                        .flatMap(key -> payers.getOrDefault(key, List.of()).stream())
                        .anyMatch(name::is);
    }

    public Collection<BlacklistEntry> values() {
        return entries.values();
    }

    public int size() {
        return entries.size();
    }

    public boolean isEmpty() {
        return entries.isEmpty();
    }
}
