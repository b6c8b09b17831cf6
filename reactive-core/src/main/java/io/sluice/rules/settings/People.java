package io.sluice.rules.settings;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The names that each subject has gone by, oldest first. */
public record People(Map<String, List<Person>> names) {
    public static final People NOBODY = new People(Map.of());

    /** The name that they had then. History from before any was recorded gets the first. */
    public @Nullable String nameAt(@Nullable String subject, Instant moment) {
        String name = null;
        for (Person person : subject == null ? List.<Person>of() : names.getOrDefault(subject, List.of())) {
            if (name == null || !person.since().isAfter(moment)) {
                name = person.name();
            }
        }
        return name;
    }

    public @Nullable String nameOf(@Nullable String subject) {
        return nameAt(subject, Instant.MAX);
    }

    People with(Person person) {
        Map<String, List<Person>> all = new TreeMap<>(names);
        all.merge(
                person.subject(),
                List.of(person),
                (earlier, later) ->
                        Stream.concat(earlier.stream(), later.stream()).toList());
        return new People(all);
    }
}
