package io.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import io.sluice.bank.BankResult;
import io.sluice.rules.calendar.CalendarFile;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Phrase;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.Conflict;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.WorkReview;
import io.sluice.storage.store.ReviewTable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The type checker finds the console's words that are in no dictionary. This finds what it cannot. */
class DictionariesTest {
    @Test
    void everyCodeThatTheApiCanGiveHasWords() {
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

        assertThat(codes.entrySet().stream()
                        .flatMap(kind -> kind.getValue()
                                .filter(code -> !Dictionary.keys("terms." + kind.getKey())
                                        .contains(code))
                                .map(code -> kind.getKey() + ": " + code)))
                .as("codes with no term")
                .isEmpty();
    }

    @Test
    void everyPhraseIsAMessageWithTheSameEnglish() {
        List<Phrase> phrases = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("io.sluice").stream()
                        .filter(type -> type.isAssignableTo(Phrase.class) && type.isEnum())
                        .map(JavaClass::reflect)
                        .flatMap(type -> Stream.of(type.getEnumConstants()))
                        .map(Phrase.class::cast)
                        .filter(phrase -> phrase != Conflict.RECORDED)
                        .toList();

        assertThat(phrases).extracting(Phrase::name).isNotEmpty().doesNotHaveDuplicates();
        List<String> said = phrases.stream()
                .map(phrase -> phrase.name().toLowerCase(Locale.ROOT) + ": " + phrase.template())
                .toList();
        List<String> entered = Dictionary.section("messages")
                .map(entry -> entry.key() + ": " + entry.texts().get(0))
                .toList();
        assertThat(said.stream().filter(one -> !entered.contains(one)))
                .as("missing")
                .isEmpty();
        assertThat(entered.stream().filter(one -> !said.contains(one)))
                .as("left over")
                .isEmpty();
    }

    @Test
    void everyHolidayThatComesWithSluiceHasWords() {
        assertThat(CalendarFile.shipped().stream()
                        .flatMap(year -> year.days().stream())
                        .map(day -> day.name()))
                .isNotEmpty()
                .isSubsetOf(Dictionary.keys("sentences"));
    }

    @Test
    void everyEntryIsInThreeLanguagesWithTheSameBlanks() {
        assertThat(Dictionary.ENTRIES.stream()
                        .filter(entry -> entry.texts().size() != 3
                                || entry.texts().stream().anyMatch(String::isBlank)
                                || entry.texts().stream()
                                                .map(DictionariesTest::blanks)
                                                .distinct()
                                                .count()
                                        > 1))
                .isEmpty();
    }

    /** GB 2312 has no character that is only Traditional, and Big5 none that is only Simplified. */
    @Test
    void eachChineseIsInItsOwnScript() {
        assertThat(outside("GB2312", 1)).as("not Simplified").isEmpty();
        assertThat(outside("Big5", 2)).as("not Traditional").isEmpty();
    }

    @Test
    void nothingIsEnteredTwice() {
        assertThat(Dictionary.ENTRIES.stream()
                        .collect(Collectors.groupingBy(entry -> List.of(entry.section(), entry.key())))
                        .values()
                        .stream()
                        .filter(alike -> alike.size() > 1))
                .isEmpty();
    }

    @Test
    void everyAreaIsInTheDictionary() throws IOException {
        assertThat(Files.readString(Dictionary.CONSOLE.resolve("words/dictionary.js")))
                .contains(Dictionary.ENTRIES.stream()
                        .map(entry -> "./areas/" + entry.file())
                        .collect(Collectors.toSet()));
    }

    @Test
    void noWordIsLeftOver() throws IOException {
        var code = new StringBuilder();
        try (Stream<Path> files = Files.walk(Dictionary.CONSOLE)) {
            for (Path file : files.filter(path -> path.toString().endsWith(".js") && !path.startsWith(Dictionary.AREAS))
                    .toList()) {
                code.append(Files.readString(file));
            }
        }

        assertThat(Dictionary.keys("words").stream().filter(english -> code.indexOf('"' + english + '"') < 0))
                .isEmpty();
    }

    private static Stream<String> outside(String charset, int language) {
        CharsetEncoder encoder = Charset.forName(charset).newEncoder();
        return Dictionary.ENTRIES.stream()
                .map(entry -> entry.texts().get(language))
                .filter(text -> !encoder.canEncode(text.replaceAll("\\P{IsHan}", "")));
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
