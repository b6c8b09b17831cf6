package io.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** No error that a person can meet in the console stays English, or speaks of the API's fields. */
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
        List<RefusalsInSource.Sentence> sentences = RefusalsInSource.of(sources());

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
    void noRefusalIsShownWithTheApisNames() {
        assertThat(Dictionary.section("refusals")
                        .flatMap(entry -> entry.texts().stream())
                        .filter(text -> text.matches(".*([a-z]_[a-z]|/v1/).*")))
                .isEmpty();
    }

    private static List<Path> sources() throws IOException {
        List<Path> sources = new ArrayList<>();
        for (String module : List.of("reactive-core", "bank-io", "schedulers", "crm-gateway")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                files.filter(file -> file.toString().endsWith(".java"))
                        .filter(file -> !file.getParent().endsWith("cli"))
                        .filter(file -> !NOT_FROM_THE_CONSOLE.contains(
                                file.getFileName().toString().replace(".java", "")))
                        .forEach(sources::add);
            }
        }
        return sources;
    }
}
