package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.matching.StrayCredits.Stray;
import io.sluice.channel.ChannelConfig;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.incoming.Candidate;
import io.sluice.rules.cash.incoming.Credit;
import io.sluice.rules.cash.incoming.CreditMatcher;
import io.sluice.rules.cash.incoming.Match;
import io.sluice.rules.cash.incoming.Match.Why;
import io.sluice.rules.cash.incoming.MatchTerms;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.vault.NumberVault;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** The credits that wait for people, each with its likeliest owners as the customers' records stand now. */
public record UnmatchedCredits(
        Database database, NumberVault vault, InstantSource clock, List<ChannelConfig> channels) {
    private static final int CANDIDATES = 5;

    /** One of them. */
    public record Entry(DifferenceTable.Kept kept, LinePayer payer, Why why, List<Candidate> candidates) {}

    /** Oldest first. What is null does not narrow the search. */
    public Mono<Page<Entry>> search(@Nullable String channel, @Nullable CaseId caseId, Page.Request page) {
        return DifferenceTable.openCredits(database.readers(), channel, caseId, page)
                .publishOn(Schedulers.boundedElastic())
                .map(found -> {
                    List<Entry> entries = new ArrayList<>();
                    found.data().stream()
                            .collect(Collectors.groupingBy(
                                    kept -> kept.difference().channel()))
                            .forEach((name, ofChannel) -> entries.addAll(describe(termsOf(name), ofChannel)));
                    entries.sort(Comparator.comparingLong(entry -> entry.kept().id()));
                    return new Page<>(entries, found.nextCursor());
                });
    }

    /** A line that has been booked meanwhile is left out. */
    private List<Entry> describe(MatchTerms terms, List<DifferenceTable.Kept> differences) {
        Map<Long, DifferenceTable.Kept> byLine = differences.stream()
                .collect(Collectors.toMap(
                        kept -> requireNonNull(kept.difference().theirs()).id(), kept -> kept));
        var rows = new Rows(database.readers());
        List<Stray> strays = new StrayCredits(rows, vault, terms.nameFields()).read(List.copyOf(byLine.keySet()));
        Instant now = clock.instant();
        var matcher = new CreditMatcher(
                new CustomerLookup(rows, terms)
                        .forSuggesting(strays.stream().map(Stray::credit).toList()),
                terms,
                now);
        return strays.stream()
                .map(stray -> {
                    Credit credit = stray.credit();
                    Match match = matcher.match(credit);
                    Why why = stray.held() != null
                            ? stray.held()
                            : match.owner() != null && !terms.automatic() ? Why.SWITCHED_OFF : match.why();
                    return new Entry(
                            requireNonNull(byLine.get(credit.lineId())),
                            credit.payer(),
                            why,
                            matcher.candidates(credit, CANDIDATES));
                })
                .toList();
    }

    /** A credit may outlive its channel's settings. */
    private MatchTerms termsOf(String name) {
        return MatchSettings.of(channels.stream()
                .filter(channel -> channel.name().equals(name))
                .findFirst()
                .orElseGet(() -> new ChannelConfig(name, Map.of())));
    }
}
