package io.sluice.http;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/** A field of an answer whose value is chosen as the answer is written, so that no endpoint has to pass its reader on. */
@JsonSerialize(using = ByAudience.Serializer.class)
public record ByAudience<T>(Function<Audience, @Nullable T> choice) {
    public @Nullable T forStaff() {
        return choice.apply(Audience.STAFF);
    }

    /** {@link AudienceEncoder} tells it who is reading. */
    static final class Serializer extends ValueSerializer<ByAudience<?>> {
        @Override
        public void serialize(ByAudience<?> field, JsonGenerator json, SerializationContext context) {
            Audience audience =
                    context.getAttribute(Audience.class) instanceof Audience given ? given : Audience.ANYONE;
            context.writeValue(json, field.choice().apply(audience));
        }
    }
}
