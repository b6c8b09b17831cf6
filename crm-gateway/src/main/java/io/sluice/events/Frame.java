package io.sluice.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.Event;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * One event, encoded for the wire.
 *
 * @param about the narrowest filter that accepts it
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Frame(Cursor cursor, EventFilter about, @Nullable String fromStatus, byte[] bytes) {
    private static final JsonMapper JSON = new JsonMapper();

    static List<Frame> of(List<Event> events) {
        return events.stream().filter(Event::published).map(Frame::of).toList();
    }

    private static Frame of(Event event) {
        var about = new EventFilter(
                event.text("procedure_id"),
                event.text("user_id"),
                event.text("account_id"),
                event.text("biz_type"),
                event.text("channel"),
                event.text("status"));
        // JSON escapes line breaks, so the data is always one line.
        String text = "id: " + event.cursor() + "\nevent: " + event.name() + "\ndata: "
                + JSON.writeValueAsString(event.data()) + "\n\n";
        return new Frame(event.cursor(), about, event.text("from_status"), text.getBytes(UTF_8));
    }
}
