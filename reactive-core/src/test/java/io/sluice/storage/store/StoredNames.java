package io.sluice.storage.store;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import tools.jackson.databind.BeanProperty;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.jsonFormatVisitors.JsonArrayFormatVisitor;
import tools.jackson.databind.jsonFormatVisitors.JsonBooleanFormatVisitor;
import tools.jackson.databind.jsonFormatVisitors.JsonFormatVisitorWrapper;
import tools.jackson.databind.jsonFormatVisitors.JsonIntegerFormatVisitor;
import tools.jackson.databind.jsonFormatVisitors.JsonMapFormatVisitor;
import tools.jackson.databind.jsonFormatVisitors.JsonNumberFormatVisitor;
import tools.jackson.databind.jsonFormatVisitors.JsonObjectFormatVisitor;
import tools.jackson.databind.jsonFormatVisitors.JsonStringFormatVisitor;

/**
 * The names that a version stores: each path into a column, with what it may hold. That is its enum's constants, or a
 * word for its type. As text, a line reads {@code operations_case.body.finding.priority: P0 P1 P2}.
 */
public final class StoredNames {
    static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("io.sluice.rules", "io.sluice.storage", "io.sluice.runtime", "io.sluice.backoffice");

    private final Map<String, Set<String>> byPath = new TreeMap<>();

    public static StoredNames today() {
        var names = new StoredNames();
        StoredTypes.json().forEach(json -> names.add(json.path(), json.type()));
        progressTypes().forEach(type -> names.add("procedure.progress", type));
        StoredTypes.ENUMS.forEach((column, type) ->
                List.of(type.getEnumConstants()).forEach(constant -> names.put(column, Wire.name(constant))));
        List.of(State.values()).forEach(state -> names.put("procedure.state", state.label()));
        // A case's id is a hash, so one sample of each kind stands for how it is made.
        for (CaseKind kind : CaseKind.values()) {
            names.put("operations_case.id." + kind.name(), CaseId.of(kind, "1").toString());
        }
        return names;
    }

    static StoredNames parse(List<String> lines) {
        var names = new StoredNames();
        for (String line : lines) {
            String[] halves = line.split(": ", 2);
            List.of(halves[1].split(" ", -1)).forEach(value -> names.put(halves[0], value));
        }
        return names;
    }

    /** Adds what {@link StoredJson} would write of this type. */
    StoredNames add(String path, Class<?> type) {
        describe(path, StoredJson.MAPPER.constructType(type), List.of());
        return this;
    }

    /**
     * What is here and not in the later names, as {@code path: value}. A retired path covers all that lies under it, and
     * {@code path: value} retires one constant.
     */
    List<String> lostIn(StoredNames later, List<String> retired) {
        List<String> lost = new ArrayList<>();
        byPath.forEach((path, values) -> values.stream()
                .filter(value -> !later.byPath.getOrDefault(path, Set.of()).contains(value))
                .map(value -> path + ": " + value)
                .filter(name -> retired.stream().noneMatch(gone -> covers(gone, name)))
                .forEach(lost::add));
        return lost;
    }

    /** The last part of every path. */
    Set<String> fields() {
        return byPath.keySet().stream()
                .map(path -> path.substring(path.lastIndexOf('.') + 1))
                .collect(Collectors.toSet());
    }

    @Override
    public String toString() {
        var text = new StringBuilder();
        byPath.forEach((path, values) -> text.append(path + ": " + String.join(" ", values) + "\n"));
        return text.toString();
    }

    /** The classes that {@code procedure.progress} is written from. */
    private static List<Class<?>> progressTypes() {
        return PRODUCT.stream()
                .filter(type -> type.isAssignableTo(Progress.class)
                        && !type.getModifiers().contains(JavaModifier.ABSTRACT))
                .<Class<?>>map(JavaClass::reflect)
                .toList();
    }

    private static boolean covers(String retired, String name) {
        return name.equals(retired) || (name.startsWith(retired) && ":.[".indexOf(name.charAt(retired.length())) >= 0);
    }

    private void put(String path, String value) {
        byPath.computeIfAbsent(path, any -> new TreeSet<>()).add(value);
    }

    /** Asks the mapper itself, so that its annotations and serializers count. */
    private void describe(String path, JavaType type, List<JavaType> enclosing) {
        if (enclosing.contains(type)) {
            return;
        }
        List<JavaType> within = new ArrayList<>(enclosing);
        within.add(type);
        StoredJson.MAPPER.acceptJsonFormatVisitor(type, new JsonFormatVisitorWrapper.Base() {
            @Override
            public JsonObjectFormatVisitor expectObjectFormat(JavaType ignored) {
                put(path, "object");
                return new JsonObjectFormatVisitor.Base(getContext()) {
                    @Override
                    public void property(BeanProperty field) {
                        describe(path + "." + field.getName(), field.getType(), within);
                    }

                    @Override
                    public void optionalProperty(BeanProperty field) {
                        property(field);
                    }
                };
            }

            @Override
            public JsonArrayFormatVisitor expectArrayFormat(JavaType list) {
                put(path, "list");
                describe(path + "[]", list.getContentType(), within);
                return null;
            }

            @Override
            public JsonMapFormatVisitor expectMapFormat(JavaType map) {
                put(path, "map");
                describe(path + "[key]", map.getKeyType(), within);
                describe(path + "[value]", map.getContentType(), within);
                return null;
            }

            @Override
            public JsonStringFormatVisitor expectStringFormat(JavaType text) {
                if (text.isEnumType()) {
                    for (Object constant : text.getRawClass().getEnumConstants()) {
                        put(path, StoredJson.read(StoredJson.write(constant), String.class));
                    }
                } else {
                    put(path, "text");
                }
                return null;
            }

            @Override
            public JsonIntegerFormatVisitor expectIntegerFormat(JavaType ignored) {
                put(path, "integer");
                return null;
            }

            @Override
            public JsonNumberFormatVisitor expectNumberFormat(JavaType ignored) {
                put(path, "number");
                return null;
            }

            @Override
            public JsonBooleanFormatVisitor expectBooleanFormat(JavaType ignored) {
                put(path, "boolean");
                return null;
            }
        });
    }
}
