package io.sluice.releases;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** What an OpenAPI document lets a caller rely on. Schemas are followed to their fields, so their names do not count. */
final class ApiPromises {
    /**
     * One thing in a document.
     *
     * @param name what a changelog would call it: the operation, or the field's, parameter's or value's own name
     */
    record Item(String operation, String place, String name) {
        @Override
        public String toString() {
            return "`" + name + "` (" + operation + place + ")";
        }
    }

    private final JsonNode document;
    private final Set<Item> offered = new LinkedHashSet<>();
    private final Set<Item> demanded = new LinkedHashSet<>();
    /** The operations and objects in which something could be demanded, as operation and place. */
    private final Set<String> places = new HashSet<>();

    ApiPromises(JsonNode document) {
        this.document = document;
        document.get("paths")
                .forEachEntry((path, methods) -> methods.forEachEntry(
                        (method, operation) -> add(method.toUpperCase(Locale.ROOT) + " " + path, operation)));
    }

    /** What a caller of this document would miss in the later one, or would newly have to send. */
    List<Item> brokenBy(ApiPromises later) {
        Stream<Item> gone = offered.stream()
                .filter(item -> !later.offered.contains(item))
                // Where a whole operation or object has gone, only that is named.
                .filter(item -> item.place().isEmpty() || later.places.contains(item.operation() + parent(item)));
        Stream<Item> added = later.demanded.stream()
                .filter(item -> !demanded.contains(item) && places.contains(item.operation() + parent(item)));
        return Stream.concat(gone, added).toList();
    }

    private static String parent(Item item) {
        return item.place().substring(0, item.place().lastIndexOf('/'));
    }

    private void add(String name, JsonNode operation) {
        // A path's variables may be renamed freely.
        String key = name.replaceAll("\\{[^}]*}", "{id}");
        offered.add(new Item(key, "", key));
        places.add(key);
        for (JsonNode parameter : operation.path("parameters")) {
            if (!parameter.get("in").asString().equals("path")) {
                field(key, "", parameter.get("name").asString(), parameter.path("schema"), true, List.of());
                demand(parameter.path("required").asBoolean(false), key, "", parameter.get("name"));
            }
        }
        operation
                .at("/requestBody/content")
                .forEach(content -> field(key, "", "request", content.path("schema"), true, List.of()));
        operation.path("responses").forEachEntry((status, answer) -> {
            places.add(key + "/" + status);
            // HTTP gives a 204 no body, whatever a document says.
            if (status.equals("204")) {
                offered.add(new Item(key, "/" + status, status));
            } else {
                answer.path("content")
                        .forEach(content -> field(key, "", status, content.path("schema"), false, List.of()));
            }
        });
    }

    private void field(
            String operation, String parent, String name, JsonNode given, boolean sent, List<String> within) {
        String reference = given.path("$ref").asString("");
        JsonNode schema = reference.isEmpty() ? given : document.at(reference.substring(1));
        String place = parent + "/" + name;
        offered.add(new Item(operation, place, name));
        places.add(operation + place);
        if (isFile(schema) || isFile(schema.path("items"))) {
            offered.add(new Item(operation, place + "/is a file", name));
            return;
        }
        if (within.contains(reference)) {
            return;
        }
        List<String> deeper = new ArrayList<>(within);
        if (!reference.isEmpty()) {
            deeper.add(reference);
        }
        JsonNode type = schema.path("type");
        for (JsonNode one : type.isArray() ? type : List.of(type)) {
            if (one.isString() && !one.asString().equals("null")) {
                offered.add(new Item(operation, place + "/is " + one.asString(), name));
            }
        }
        if (sent) {
            schema.path("enum").forEach(value -> offered.add(new Item(operation, place + "/=", value.asString())));
            schema.path("required").forEach(required -> demand(true, operation, place, required));
        }
        schema.path("properties").forEachEntry((child, inner) -> field(operation, place, child, inner, sent, deeper));
        for (String part : List.of("items", "additionalProperties")) {
            if (schema.path(part).isObject()) {
                field(operation, place, part, schema.get(part), sent, deeper);
            }
        }
        for (String part : List.of("allOf", "oneOf", "anyOf")) {
            schema.path(part).forEach(inner -> field(operation, parent, name, inner, sent, deeper));
        }
    }

    /** 0.1.0's document calls a file's bytes, or a list of their chunks, JSON. */
    private static boolean isFile(JsonNode schema) {
        return Set.of("byte", "binary").contains(schema.path("format").asString(""));
    }

    private void demand(boolean required, String operation, String parent, JsonNode name) {
        if (required) {
            demanded.add(new Item(operation, parent + "/" + name.asString() + " is required", name.asString()));
        }
    }
}
