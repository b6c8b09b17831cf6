package io.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.catalogue.Catalogue;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No error or remark that a person can meet in the console stays English, or speaks of the API's fields. */
class RefusalWordsTest {
    /** Only a program's request, or starting a node, can meet what these classes refuse. */
    private static final Set<String> NOT_FROM_THE_CONSOLE = Set.of("""
            Adapters FileSettings SftpSettings RestClient Dialler Spelling ChannelConfig Secret NightlyReconciliation
            EddaCallbacks QueuedRequests OpenApiDocument Upload ImportsApi ImportRun ImportFile BookOpening
            MovementsApi MakeDeposit Withdraw PayeeNeeds OpenAccount RequestOutsideReview
            MakeRefund Refunds MakeSplit MakeTransfer Authorise SetSchedule SettlementsApi
            OpenPgp SandboxBanksApi SandboxFundsApi RepeatedRequests Tickets CrossOrigin EventsApi
            UnsettledCash MakeJournal TransferDetails JournalsApi MatchSettings""".split("\\s+"));

    @Test
    void everyRefusalThatTheConsoleCanMeetIsInTheDictionary() throws IOException {
        Set<String> known = Stream.concat(
                        Dictionary.keys("refusals").stream(),
                        Dictionary.section("messages")
                                .map(entry -> entry.texts().get(0)))
                .map(text -> text.replaceAll("\\{\\d}", RefusalsInSource.BLANK))
                .collect(Collectors.toSet());
        List<RefusalsInSource.Sentence> sentences = RefusalsInSource.of(sources(NOT_FROM_THE_CONSOLE));

        assertThat(sentences).hasSizeGreaterThan(200);
        List<String> missing = sentences.stream()
                .filter(sentence -> !known.contains(sentence.text()))
                .map(sentence -> sentence.file() + "|" + sentence.text())
                .distinct()
                .toList();

        assertThat(String.join("\n", missing))
                .as("Give each a Phrase, or an entry under refusals in words/areas")
                .isEmpty();
    }

    @Test
    void everyRemarkThatTheRulesWriteIsInTheDictionary() throws IOException {
        Set<String> known = Stream.of("sentences", "prefaces", "messages", "refusals")
                .flatMap(Dictionary::section)
                .map(entry -> entry.section().equals("messages") ? entry.texts().get(0) : entry.key())
                .flatMap(RemarksInSource::sentencesOf)
                .collect(Collectors.toSet());
        List<RefusalsInSource.Sentence> sentences = RemarksInSource.of(sources(Set.of()).stream()
                .filter(file -> file.toString().matches(".*/sluice/(rules|routines)/.*"))
                // The console words a difference from its kind and amounts, and shows no summary.
                .filter(file -> !file.endsWith("Difference.java"))
                .toList());
        assertThat(sentences).hasSizeGreaterThan(150);
        assertThat(sentences.stream()
                        .filter(sentence -> !known.contains(sentence.text()))
                        .map(sentence -> sentence.file() + "|" + sentence.text())
                        .distinct())
                .as("Give each a Phrase, or an entry under sentences in words/areas")
                .isEmpty();
    }

    @Test
    void everyConditionThatARefusalCanQuoteIsInTheDictionary() {
        Set<Trigger> byPeople = Stream.of(Action.values()).map(Action::trigger).collect(Collectors.toSet());
        assertThat(Stream.of(BizType.values())
                        .flatMap(type -> Catalogue.lifecycle(type).table().stream())
                        .filter(row -> !row.when().isEmpty() && !Collections.disjoint(row.on(), byPeople))
                        .map(Transition::when))
                .isNotEmpty()
                .isSubsetOf(Dictionary.keys("refusals"));
    }

    @Test
    void noRefusalIsShownWithTheApisNames() {
        assertThat(Dictionary.section("refusals")
                        .flatMap(entry -> entry.texts().stream())
                        .filter(text -> text.matches(".*([a-z]_[a-z]|/v1/).*")))
                .isEmpty();
    }

    private static List<Path> sources(Set<String> exempt) throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("reactive-core", "bank-io", "schedulers", "crm-gateway")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                files.filter(file -> file.toString().endsWith(".java"))
                        .filter(file -> !file.getParent().endsWith("cli"))
                        .filter(file ->
                                !exempt.contains(file.getFileName().toString().replace(".java", "")))
                        .forEach(sources::add);
            }
        }
        return sources;
    }
}
