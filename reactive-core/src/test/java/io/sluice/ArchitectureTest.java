package io.sluice;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rules are pure: facts, a command and the time go in, and changes come out. */
class ArchitectureTest {
    private static final String[] PURE = Stream.of(
                    "decision",
                    "procedure",
                    "withdrawal",
                    "deposit",
                    "suspense",
                    "opening",
                    "transfer",
                    "split",
                    "refund",
                    "merchant",
                    "document",
                    "review",
                    "cases",
                    "ledger",
                    "bank",
                    "calendar",
                    "settings",
                    "money")
            .map(name -> "io.sluice." + name)
            .toArray(String[]::new);

    /** A list of what is allowed, so that it also keeps out Spring, Reactor, Netty, Jackson, SQL, the store and the engine. */
    private static final String[] LIBRARIES = {
        "java.lang..",
        "java.util",
        "java.util.function",
        "java.util.regex",
        "java.util.stream",
        "java.time..",
        "java.math",
        "java.text",
        "java.io",
        "java.nio",
        "java.nio.charset",
        "org.jspecify..",
        "org.apache.commons.csv"
    };

    private static final Pattern IMPURE = Pattern.compile("""
            java\\.time\\.[\\w.]+\\.now\\(.*
            | java\\.time\\.(Clock|InstantSource)\\..*
            | java\\.time\\.ZoneId\\.systemDefault.*
            | java\\.lang\\.(System|Thread|Runtime)\\..*
            | java\\.lang\\.(Strict)?Math\\.random.*
            | java\\.util\\.(Random|SplittableRandom|Date|Calendar|TimeZone)\\..*
            | java\\.util\\.(UUID\\.randomUUID|Collections\\.shuffle).*
            """, Pattern.COMMENTS);

    private static final DescribedPredicate<JavaAccess<?>> THE_MACHINE = DescribedPredicate.describe(
            "the system's clock, zone or randomness",
            access -> IMPURE.matcher(access.getTarget().getFullName()).matches());

    private static final JavaClasses RULES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages(PURE);

    @Test
    void theRulesUseOnlyEachOtherAndPlainJava() {
        String[] allowed = Stream.concat(Stream.of(PURE), Stream.of(LIBRARIES)).toArray(String[]::new);
        classes().should().onlyDependOnClassesThat().resideInAnyPackage(allowed).check(RULES);
    }

    @Test
    void theRulesReadNoClockAndNoRandomness() {
        pure().check(RULES);
    }

    @Test
    void aClockWouldBeNoticed() {
        assertThat(pure().evaluate(new ClassFileImporter().importClasses(Impure.class))
                        .getFailureReport()
                        .getDetails())
                .hasSize(3);
    }

    private static ArchRule pure() {
        return noClasses().should().accessTargetWhere(THE_MACHINE);
    }

    static final class Impure {
        List<Object> read() {
            return List.of(Instant.now(), UUID.randomUUID(), System.nanoTime());
        }
    }
}
