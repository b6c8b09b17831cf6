package io.sluice.api.document;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonRawValue;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.http.ByAudience;
import io.sluice.http.DisplayName;
import io.sluice.http.HolderName;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.TypeVariable;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ResolvableType;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;

/**
 * Turns records into JSON Schemas. NullAway holds the code to each {@code @Nullable}, so the document follows those too.
 * Swagger's own resolver reads neither them nor which parts of an answer may be left out.
 */
final class Schemas {
    private static final Map<Class<?>, String> PLAIN = Map.of(
            String.class, "string",
            Scalar.class, "string",
            DisplayName.class, "string",
            HolderName.class, "string",
            Boolean.class, "boolean",
            Integer.class, "integer",
            Long.class, "integer");

    /** These are looked up as the answer is written, and there may be nothing to find. */
    private static final Set<Class<?>> NAMES = Set.of(DisplayName.class, HolderName.class);

    /**
     * Where a type stands.
     *
     * @param sent in a request, where a field that may be null may be left out too
     * @param argument what the enclosing record's type variable stands for
     */
    private record Use(
            boolean sent,
            @Nullable Choices choices,
            @Nullable AnnotatedType argument) {}

    private final Map<String, Schema<?>> named = new TreeMap<>();
    private final Map<String, Object> owners = new HashMap<>();
    private final Set<String> visited = new HashSet<>();

    Map<String, Schema<?>> all() {
        return named;
    }

    Schema<?> request(AnnotatedType type) {
        return schema(type, new Use(true, null, null));
    }

    /** The choices are those of a page of words. */
    Schema<?> answer(AnnotatedType type, @Nullable Choices choices) {
        return schema(type, new Use(false, choices, null));
    }

    Schema<?> answer(Class<?> record) {
        return record(record, new Use(false, null, null));
    }

    Schema<?> choices(Choices choices) {
        claim(choices.name(), choices);
        return define(choices.name(), oneOf(choices.values()));
    }

    Schema<?> define(String name, Schema<?> schema) {
        named.put(name, schema);
        return reference(name);
    }

    static Schema<Object> typed(String type) {
        var schema = new JsonSchema();
        schema.addType(type);
        return schema;
    }

    static Schema<Object> oneOf(List<String> values) {
        Schema<Object> schema = typed("string");
        values.forEach(schema::addEnumItemObject);
        return schema;
    }

    static Class<?> raw(AnnotatedType type) {
        return ClassUtils.resolvePrimitiveIfNecessary(
                ResolvableType.forType(type.getType()).toClass());
    }

    static AnnotatedType argument(AnnotatedType type, int index) {
        return ((AnnotatedParameterizedType) type).getAnnotatedActualTypeArguments()[index];
    }

    private Schema<?> schema(AnnotatedType type, Use use) {
        if (type.getType() instanceof TypeVariable) {
            return schema(Objects.requireNonNull(use.argument()), use);
        }
        Class<?> raw = raw(type);
        if (raw == ByAudience.class) {
            return schema(argument(type, 0), use);
        }
        if (raw == String.class && use.choices() != null) {
            return choices(use.choices());
        }
        if (PLAIN.containsKey(raw)) {
            Schema<?> plain = typed(PLAIN.get(raw));
            plain.setFormat(raw == Integer.class ? "int32" : raw == Long.class ? "int64" : null);
            return NAMES.contains(raw) ? orNull(plain) : plain;
        }
        if (Collection.class.isAssignableFrom(raw)) {
            return typed("array").items(element(argument(type, 0), use));
        }
        if (Map.class.isAssignableFrom(raw)) {
            return typed("object").additionalProperties(element(argument(type, 1), use));
        }
        if (raw == JsonNode.class || raw == Object.class) {
            return new JsonSchema();
        }
        if (raw.isRecord()) {
            AnnotatedType argument = type instanceof AnnotatedParameterizedType ? argument(type, 0) : null;
            return record(raw, new Use(use.sent(), use.choices(), argument));
        }
        throw new IllegalStateException("The OpenAPI document has no form for " + type + ". Write it as a String.");
    }

    /** A request's list is marked as holding nulls only so that they are refused by name. */
    private Schema<?> element(AnnotatedType type, Use use) {
        Schema<?> schema = schema(type, use);
        return !use.sent() && type.isAnnotationPresent(Nullable.class) ? orNull(schema) : schema;
    }

    private Schema<?> record(Class<?> record, Use use) {
        String name = name(record);
        if (use.argument() != null) {
            name += use.choices() != null ? use.choices().name() : name(raw(use.argument()));
        }
        claim(name, record);
        if (visited.add(name + use.sent())) {
            Schema<Object> object = typed("object");
            object.setDescription(description(record));
            addFields(object, record, use, true);
            // Of a record that goes both ways, only what a request must have is certain.
            if (use.sent() || !named.containsKey(name)) {
                named.put(name, object);
            }
        }
        return reference(name);
    }

    /** The fields of a part that may be missing are not {@code always} there. */
    private void addFields(Schema<Object> object, Class<?> record, Use use, boolean always) {
        for (Field field : record.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) {
                continue;
            }
            boolean nullable = field.getAnnotatedType().isAnnotationPresent(Nullable.class)
                    && !field.isAnnotationPresent(Required.class);
            if (field.isAnnotationPresent(JsonUnwrapped.class)) {
                addFields(object, field.getType(), use, always && !nullable);
                continue;
            }
            boolean nullLeftOut = leavesOutNull(field) || leavesOutNull(record);
            String name = PropertyNamingStrategies.SNAKE_CASE.nameForField(null, null, field.getName());
            Choices choices =
                    use.argument() != null && name.equals("data") ? use.choices() : Choices.ofField(name(record), name);
            Schema<?> schema = field(field, new Use(use.sent(), choices, use.argument()));
            schema = nullable && !nullLeftOut ? orNull(schema) : schema;
            schema.setDescription(description(field));
            // Two kinds of Procedure may each have a field of this name.
            Schema<?> other = object.getProperties() == null
                    ? null
                    : object.getProperties().get(name);
            object.addProperty(name, other == null || other.equals(schema) ? schema : either(other, schema));
            if (always && !(nullable && (nullLeftOut || use.sent()))) {
                object.addRequiredItem(name);
            }
        }
    }

    private Schema<?> field(Field field, Use use) {
        var notes = notes(field);
        if (notes != null && notes.allowableValues().length > 0) {
            Schema<?> value = oneOf(List.of(notes.allowableValues()));
            return Collection.class.isAssignableFrom(field.getType())
                    ? typed("array").items(value)
                    : value;
        }
        return field.isAnnotationPresent(JsonRawValue.class) ? new JsonSchema() : schema(field.getAnnotatedType(), use);
    }

    private static Schema<?> orNull(Schema<?> schema) {
        if (schema.get$ref() != null || schema.getEnum() != null) {
            return either(schema, typed("null"));
        }
        if (schema.getTypes() != null) {
            schema.addType("null");
        }
        return schema;
    }

    private static Schema<?> either(Schema<?> one, Schema<?> other) {
        return new JsonSchema().addAnyOfItem(one).addAnyOfItem(other);
    }

    private void claim(String name, Object owner) {
        Object first = owners.putIfAbsent(name, owner);
        if (first != null && !first.equals(owner)) {
            throw new IllegalStateException(
                    "%s and %s are both called %s in the OpenAPI document. Give one a @Schema name."
                            .formatted(first, owner, name));
        }
    }

    private static Schema<?> reference(String name) {
        return new JsonSchema().$ref("#/components/schemas/" + name);
    }

    private static boolean leavesOutNull(AnnotatedElement element) {
        JsonInclude include = element.getAnnotation(JsonInclude.class);
        return include != null && include.value() == JsonInclude.Include.NON_NULL;
    }

    private static String name(Class<?> type) {
        var notes = notes(type);
        return notes == null || notes.name().isEmpty() ? type.getSimpleName() : notes.name();
    }

    private static @Nullable String description(AnnotatedElement element) {
        var notes = notes(element);
        if (notes != null && !notes.description().isEmpty()) {
            return notes.description();
        }
        return element instanceof Field field && field.getType() == HolderName.class
                ? "The account's holder. It is null unless the request is a GET."
                : null;
    }

    private static io.swagger.v3.oas.annotations.media.@Nullable Schema notes(AnnotatedElement element) {
        return element.getAnnotation(io.swagger.v3.oas.annotations.media.Schema.class);
    }
}
