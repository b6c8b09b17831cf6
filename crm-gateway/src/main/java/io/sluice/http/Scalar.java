package io.sluice.http;

import java.math.BigDecimal;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** A JSON string or number, kept as its exact text: an amount, or a name that also has a code. */
@JsonDeserialize(using = Scalar.Reader.class)
public record Scalar(String text) {
    /** An exponent past this is left as it is written, and so is refused rather than spelled out. */
    private static final int LARGEST_EXPONENT = 30;

    /** Never by way of a double. */
    public static final class Reader extends ValueDeserializer<Scalar> {
        @Override
        public Scalar deserialize(JsonParser parser, DeserializationContext context) {
            if (parser.currentToken() == JsonToken.VALUE_STRING) {
                return new Scalar(parser.getString());
            }
            if (!parser.currentToken().isNumeric()) {
                return context.reportInputMismatch(Scalar.class, "Neither a string nor a number");
            }
            BigDecimal number = parser.getDecimalValue();
            boolean modest = Math.abs((long) number.scale()) <= LARGEST_EXPONENT;
            return new Scalar(modest ? number.toPlainString() : number.toString());
        }
    }
}
