package io.sluice.alerts;

import io.sluice.runtime.feed.Event;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.Optional;

/**
 * One thing to tell people.
 *
 * @param kind what a summary counts it as
 * @param id the case's or the review's
 */
public record Alert(String kind, String id, String text, Instant at) {
    /** The alert that an event calls for, if any. */
    static Optional<Alert> of(Event event) {
        String action = String.valueOf(event.text("action"));
        String id = String.valueOf(event.text("subject_id"));
        Instant at = OffsetDateTime.parse(event.text("created_at")).toInstant();
        String about = event.text("procedure_id") == null ? "" : " (Procedure " + event.text("procedure_id") + ")";
        if (event.name().equals("case") && action.equals("opened")) {
            String kind = event.text("priority") + " " + event.text("kind");
            return Optional.of(
                    new Alert(kind, id, "%s case %s%s: %s".formatted(kind, id, about, event.text("summary")), at));
        }
        String news = switch (event.name() + " " + action) {
            case "review assigned" -> "is assigned to " + event.text("assignee");
            case "review sla_warning" -> "is about to miss its SLA, and is with " + event.text("assignee");
            case "review assignment_missed" -> "was not assigned in time, and goes to the supervisors";
            case "review sla_missed" -> "was not decided in time, and goes to the supervisors";
            default -> null;
        };
        return Optional.ofNullable(news)
                .map(text -> new Alert("review " + action, id, "Review " + id + about + " " + text, at));
    }
}
