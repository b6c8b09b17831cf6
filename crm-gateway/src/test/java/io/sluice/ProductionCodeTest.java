package io.sluice;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

/** The demo has a settable clock, ready-made tokens and simulated banks. Nothing that runs in production may reach it. */
class ProductionCodeTest {
    private static final String DEMO = "io.sluice.demo..";

    @Test
    void onlyTheCommandsThatStartTheDemoOrItsBanksUseIt() {
        classes()
                .that()
                .resideInAPackage(DEMO)
                .should()
                .onlyHaveDependentClassesThat(
                        resideInAPackage(DEMO).or(simpleName("DemoCommand")).or(simpleName("BankSimCommand")))
                .check(new ClassFileImporter()
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                        .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
                        .importPackages("io.sluice"));
    }
}
