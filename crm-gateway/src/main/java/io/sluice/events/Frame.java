package io.sluice.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.Event;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.json.JsonMapper;

/**
 * One event, encoded for the wire.
 *
 * @param about the narrowest filter that accepts it
 * @param bytesForOne without the lists of who else is in its Procedure
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Frame(
        Cursor cursor,
        EventFilter about,
        @Nullable String fromStatus,
        List<?> otherAccounts,
        List<?> otherUsers,
        byte[] bytes,
        byte[] bytesForOne) {
    private static final JsonMapper JSON = new JsonMapper();

    static List<Frame> of(List<Event> events) {
        return events.stream().filter(Event::published).map(Frame::of).toList();
    }

    /** A stream of one customer may go to that customer's browser, which must not learn who else got a dividend. */
    byte[] bytesFor(EventFilter filter) {
        return filter.userId() == null && filter.accountId() == null ? bytes : bytesForOne;
    }

    private static Frame of(Event event) {
        var about = new EventFilter(
                event.text("procedure_id"),
                event.text("user_id"),
                event.text("account_id"),
                event.text("biz_type"),
                event.text("channel"),
                event.text("status"));
        List<?> others = event.list(Event.OTHER_ACCOUNTS);
        byte[] whole = encode(event, event.data());
        return new Frame(
                event.cursor(),
                about,
                event.text("from_status"),
                others,
                event.list(Event.OTHER_USERS),
                whole,
                others.isEmpty() ? whole : encode(event, withoutOthers(event)));
    }

    private static Map<String, @Nullable Object> withoutOthers(Event event) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>(event.data());
        data.keySet().removeAll(List.of(Event.OTHER_ACCOUNTS, Event.OTHER_USERS));
        return data;
    }

    /** JSON escapes line breaks, so the data is always one line. */
    private static byte[] encode(Event event, Map<String, @Nullable Object> data) {
        return ("id: " + event.cursor() + "\nevent: " + event.name() + "\ndata: " + JSON.writeValueAsString(data)
                        + "\n\n")
                .getBytes(UTF_8);
    }
}
