package io.sluice;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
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

/** The core is four rooms with no cycle. The rules are pure: facts, a command and the time go in, and changes come out. */
class ArchitectureTest {
    /** Each room may use only those before it. */
    private static final List<String> ROOMS = List.of("rules", "storage", "runtime", "backoffice");

    /** The rules, and those of the adapters' packages that the rules may use. */
    private static final String[] PURE = {"io.sluice.rules..", "io.sluice.money", "io.sluice.bank", "io.sluice.decision"
    };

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

    private static final JavaClasses CORE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> location.contains("/reactive-core/"))
            .importPackages("io.sluice");

    @Test
    void noPackagesFormACycle() {
        slices().matching("io.sluice.(**)").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void eachRoomUsesOnlyThoseBeforeIt() {
        for (int room = 0; room < ROOMS.size() - 1; room++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ROOMS.subList(room, room + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ROOMS.subList(room + 1, ROOMS.size())))
                    .check(CORE);
        }
    }

    @Test
    void whatIsInNoRoomIsForAdaptersAndUsesNoRoom() {
        String[] released = packages(List.of("money", "bank", "channel", "keys", "decision"));

        classes()
                .that()
                .resideOutsideOfPackages(packages(ROOMS))
                .should()
                .resideInAnyPackage(released)
                .check(CORE);
        noClasses()
                .that()
                .resideInAnyPackage(released)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(ROOMS))
                .check(CORE);
    }

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "io.sluice." + name + "..").toArray(String[]::new);
    }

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
