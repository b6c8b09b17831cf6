package io.sluice.console;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The files in the console's words/areas. Each exports one literal, which is read here as lenient JSON. */
final class Dictionary {
    static final Path CONSOLE = Path.of("src/main/resources/static/console");
    static final Path AREAS = CONSOLE.resolve("words/areas");

    private static final String START = "export default";
    private static final JsonMapper LITERAL = JsonMapper.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    static final List<Entry> ENTRIES = read();

    /**
     * @param section such as "words", or "terms.state"
     * @param texts English, Simplified and Traditional
     */
    record Entry(String file, String section, String key, List<String> texts) {}

    private Dictionary() {}

    static Stream<Entry> section(String name) {
        return ENTRIES.stream().filter(entry -> entry.section().equals(name));
    }

    static List<String> keys(String section) {
        return section(section).map(Entry::key).toList();
    }

    private static List<Entry> read() {
        List<Entry> entries = new ArrayList<>();
        try (Stream<Path> files = Files.list(AREAS)) {
            for (Path file : files.toList()) {
                String source = Files.readString(file);
                JsonNode area = LITERAL.readTree(
                        source.substring(source.indexOf(START) + START.length(), source.lastIndexOf(';')));
                area.forEachEntry((name, node) -> collect(file.getFileName().toString(), name, node, entries));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return entries;
    }

    private static void collect(String file, String section, JsonNode node, List<Entry> entries) {
        node.forEachEntry((key, value) -> {
            if (value.isObject()) {
                collect(file, section + "." + key, value, entries);
            } else {
                // A refusal has an English of its own only where the server's would not do.
                boolean keyIsEnglish = section.equals("words")
                        || section.equals("sentences")
                        || section.equals("prefaces")
                        || (section.equals("refusals") && value.size() == 2);
                Stream<String> texts = value.valueStream().map(JsonNode::asString);
                entries.add(new Entry(
                        file, section, key, (keyIsEnglish ? Stream.concat(Stream.of(key), texts) : texts).toList()));
            }
        });
    }
}
