package io.sluice.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.storage.sql.Page;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.PropertyNamingStrategies;
import tools.jackson.databind.json.JsonMapper;

/** A whole list as CSV, with the columns of its JSON, in which nobody's text can act as a formula. */
public final class CsvReport {
    private static final JsonMapper JSON = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?");
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\s\\p{Z}]*[-=+@－＝＋＠]");
    /** A spreadsheet that splits at semicolons or tabs would start a new cell there. */
    private static final Pattern INNER_FORMULA = Pattern.compile("([;\\t\\r\\n])(?=[\\s\"]*[-=+@])");

    private CsvReport() {}

    /** It reads one page at a time, as the caller takes them. */
    public static <T extends Record> ResponseEntity<Flux<byte[]>> of(
            String name, Class<T> type, Function<Page.Request, Mono<Page<T>>> pages) {
        return ofPages(
                name,
                type,
                pages.apply(new Page.Request(null, Arguments.MAX_LIMIT))
                        .expand(page -> page.nextCursor() == null
                                ? Mono.empty()
                                : pages.apply(new Page.Request(page.nextCursor(), Arguments.MAX_LIMIT)))
                        .map(Page::data));
    }

    /** There must be a first page, if only an empty one. The byte-order mark tells Excel that it is UTF-8. */
    public static <T extends Record> ResponseEntity<Flux<byte[]>> ofPages(
            String name, Class<T> type, Flux<List<T>> pages) {
        List<String> columns = Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getName)
                .map(field -> field.replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT))
                .toList();
        Flux<byte[]> text = pages.index((index, page) ->
                ((index == 0 ? "\uFEFF" + line(columns.stream()) : "") + rows(columns, page)).getBytes(UTF_8));
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", UTF_8))
                .header(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"" + name + ".csv\"")
                .body(text);
    }

    private static String rows(List<String> columns, List<?> records) {
        var text = new StringBuilder();
        for (Object record : records) {
            JsonNode fields = JSON.valueToTree(record);
            text.append(line(columns.stream().map(fields::path).map(value -> value.isNull() ? "" : value.asString())));
        }
        return text.toString();
    }

    private static String line(Stream<String> cells) {
        return CSVFormat.RFC4180.format(cells.map(CsvReport::inert).toArray()) + "\r\n";
    }

    private static String inert(String cell) {
        String inner = INNER_FORMULA.matcher(cell).replaceAll("$1'");
        return FORMULA.matcher(cell).lookingAt() && !NUMBER.matcher(cell).matches() ? "'" + inner : inner;
    }
}
