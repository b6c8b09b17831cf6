package io.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.paymentfile.FileTrouble;
import io.sluice.rules.cash.suspense.InSuspense;
import io.sluice.rules.exposure.Discrepancy;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Phrase;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.Conflict;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.reconciliation.StatementTrouble;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.WorkReview;
import io.sluice.storage.store.ReviewTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The type checker finds the console's words that have no Chinese. This finds what it cannot. */
class DictionariesTest {
    private static final Path CONSOLE = Path.of("src/main/resources/static/console");
    private static final Pattern ENTRY = Pattern.compile("(?m)^  (?:\"([^\"]+)\"|(\\w+)):\\s+\"([^\"]+)\",$");

    @Test
    void everyCodeThatTheApiCanGiveHasWords() throws IOException {
        String terms = Files.readString(CONSOLE.resolve("words/terms.js"));
        Map<String, Stream<String>> codes = Map.of(
                "type", names(BizType.values()),
                "state", Stream.of(State.values()).map(State::label),
                "attention", names(Attention.values()),
                "reason", names(Reason.Code.values()),
                "action",
                        Stream.of(
                                        names(Action.values()),
                                        names(WorkReview.Action.values()),
                                        names(WorkCase.Action.values()))
                                .flatMap(names -> names),
                "question", ReviewTable.kinds().stream(),
                "concern", names(Concern.values()),
                "case", names(CaseKind.values()),
                "difference", names(Difference.Kind.values()),
                "result", names(BankResult.values()));

        codes.forEach((kind, names) -> {
            int start = terms.indexOf("\n  " + kind + ": {");
            String block =
                    terms.substring(start, terms.indexOf("\n  },", start)).replace("\"", "");
            assertThat(names.filter(name -> !block.contains(" " + name + ": [")))
                    .as("missing under %s in words/terms.js", kind)
                    .isEmpty();
        });
    }

    @Test
    void everyMessageThatHasACodeIsInBothLanguages() throws IOException {
        String messages = Files.readString(CONSOLE.resolve("words/messages.js")).replaceAll("\\s*\\n\\s*", "");
        List<Phrase> phrases = Stream.<Phrase[]>of(
                        CustomerMessage.values(),
                        Trouble.values(),
                        Conflict.values(),
                        Discrepancy.values(),
                        InSuspense.values(),
                        StatementTrouble.values(),
                        FileTrouble.values())
                .flatMap(Stream::of)
                .filter(phrase -> phrase != Conflict.RECORDED)
                .toList();

        assertThat(phrases).extracting(Phrase::name).doesNotHaveDuplicates();
        for (Phrase phrase : phrases) {
            String start =
                    "[{,]" + phrase.name().toLowerCase(Locale.ROOT) + ": \\[\"" + Pattern.quote(phrase.template());
            Matcher entry = Pattern.compile(start + "\", ?\"([^\"]+)\"").matcher(messages);
            assertThat(entry.find()).as(phrase.name()).isTrue();
            assertThat(blanks(entry.group(1))).as(phrase.name()).isEqualTo(blanks(phrase.template()));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"zh.js", "sentences.js"})
    void aTranslationHasTheSameBlanksAsItsEnglish(String file) throws IOException {
        entries(file)
                .forEach((english, chinese) ->
                        assertThat(blanks(chinese)).as(english).isEqualTo(blanks(english)));
    }

    @Test
    void noTranslationIsLeftOver() throws IOException {
        var code = new StringBuilder();
        try (Stream<Path> files = Files.walk(CONSOLE)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".js") && !path.endsWith("zh.js"))
                    .toList()) {
                code.append(Files.readString(file));
            }
        }

        assertThat(entries("zh.js").keySet().stream().filter(english -> code.indexOf('"' + english + '"') < 0))
                .isEmpty();
    }

    private static Map<String, String> entries(String file) throws IOException {
        Map<String, String> entries = ENTRY.matcher(
                        Files.readString(CONSOLE.resolve("words").resolve(file)))
                .results()
                .collect(Collectors.toMap(
                        entry -> Objects.toString(entry.group(1), entry.group(2)), entry -> entry.group(3)));
        assertThat(entries).isNotEmpty();
        return entries;
    }

    private static Set<String> blanks(String text) {
        return Pattern.compile("\\{\\w+}")
                .matcher(text)
                .results()
                .map(blank -> blank.group())
                .collect(Collectors.toSet());
    }

    private static Stream<String> names(Enum<?>[] constants) {
        return Stream.of(constants).map(Wire::name);
    }
}
