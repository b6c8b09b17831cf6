package io.sluice.sandbox;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/**
 * Holds JSON to the part of JSON Schema that the OpenAPI document uses. It is stricter than the standard in one way: a
 * field that the schema does not name is a fault.
 */
public record SchemaCheck(JsonNode document) {
    public List<String> faults(JsonNode schema, JsonNode value) {
        List<String> faults = new ArrayList<>();
        check(schema, value, "$", faults);
        return faults;
    }

    private void check(JsonNode schema, JsonNode value, String place, List<String> faults) {
        if (schema.has("$ref")) {
            check(document.requiredAt(schema.get("$ref").asString().substring(1)), value, place, faults);
        } else if (schema.has("anyOf") || schema.has("oneOf")) {
            faults.addAll(nearest(schema.has("anyOf") ? schema.get("anyOf") : schema.get("oneOf"), value, place));
        } else if (schema.has("type") && !fits(schema.get("type"), value)) {
            faults.add("%s is %s, and is declared %s".formatted(place, type(value), schema.get("type")));
        } else if (schema.has("enum") && schema.get("enum").valueStream().noneMatch(value::equals)) {
            faults.add("%s is %s, which its enum lacks".formatted(place, value));
        } else if (schema.has("items")) {
            value.forEach(item -> check(schema.get("items"), item, place + "[]", faults));
        } else if (schema.has("type") && value.isObject()) {
            checkFields(schema, value, place, faults);
        }
    }

    private void checkFields(JsonNode schema, JsonNode object, String place, List<String> faults) {
        for (JsonNode required : schema.path("required")) {
            if (!object.has(required.asString())) {
                faults.add(place + "." + required.asString() + " is missing, and is declared required");
            }
        }
        object.forEachEntry((name, value) -> {
            JsonNode declared = schema.path("properties").has(name)
                    ? schema.get("properties").get(name)
                    : schema.get("additionalProperties");
            if (declared == null) {
                faults.add(place + "." + name + " is not declared");
            } else {
                check(declared, value, place + "." + name, faults);
            }
        });
    }

    /** The faults against the alternative that fits best. */
    private List<String> nearest(JsonNode alternatives, JsonNode value, String place) {
        List<String> fewest = null;
        for (JsonNode alternative : alternatives) {
            List<String> faults = new ArrayList<>();
            check(alternative, value, place, faults);
            if (faults.isEmpty()) {
                return faults;
            }
            fewest = fewest == null || faults.size() < fewest.size() ? faults : fewest;
        }
        return fewest;
    }

    private static boolean fits(JsonNode declared, JsonNode value) {
        return (declared.isArray() ? declared.valueStream() : Stream.of(declared))
                .anyMatch(one -> one.asString().equals(type(value)));
    }

    private static String type(JsonNode value) {
        return value.isIntegralNumber() ? "integer" : value.getNodeType().name().toLowerCase(Locale.ROOT);
    }
}
