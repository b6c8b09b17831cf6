package io.sluice.rules.cash.incoming;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.Match.Why;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.UseNotice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Chooses which of a channel's waiting credits to book next. Those that single their owner out go first and use up their
 * notices, so that a namesake's credit cannot.
 *
 * @param next to be booked side by side: no two share a notice, or an account and an amount
 * @param rest what has been made of all the others
 */
public record Round(List<Match> next, List<Match> rest) {
    /** In minor units. Many people pay a multiple of it on one day. */
    private static final long ROUND_AMOUNT = 100_00;

    /** The last argument has the lines that must not be booked, whatever fits. They still count as rivals for a notice. */
    public static Round of(CreditMatcher matcher, List<Credit> credits, Map<Long, Why> held) {
        List<Match> all = credits.stream()
                .map(credit -> {
                    Why why = held.get(credit.lineId());
                    return why != null ? Match.no(credit, why) : matcher.match(credit);
                })
                .toList();
        Predicate<Match> singledOut = match -> requireNonNull(match.owner()).singledOut();
        Round first = taking(all, singledOut);
        if (!first.next.isEmpty()) {
            return first;
        }
        NavigableMap<Long, List<Credit>> byAmount = credits.stream()
                .collect(Collectors.groupingBy(
                        credit -> credit.amount().minorUnits(), TreeMap::new, Collectors.toList()));
        return taking(
                all.stream()
                        .map(match -> match.owner() != null
                                        && !singledOut.test(match)
                                        && mayBeANamesakes(matcher, match.credit(), match.owner(), byAmount)
                                ? Match.no(match.credit(), Why.NAMESAKES)
                                : match)
                        .toList(),
                match -> true);
    }

    private static Round taking(List<Match> all, Predicate<Match> ready) {
        var round = new Round(new ArrayList<>(), new ArrayList<>());
        Set<Object> taken = new HashSet<>();
        // Of two credits that one notice fits, the larger is the nearer to it.
        for (Match match : all.stream()
                .sorted(Comparator.comparingLong(one -> -one.credit().amount().minorUnits()))
                .toList()) {
            Candidate owner = match.owner();
            boolean goes = owner != null
                    && match.why() == Why.FITS
                    && ready.test(match)
                    && taken.add(List.of(owner.account().id(), match.credit().amount()))
                    && (owner.notice() == null || taken.add(owner.notice().id()));
            (goes ? round.next : round.rest).add(match);
        }
        return round;
    }

    /**
     * A name and a notice say only that somebody of that name has paid about that much. Where others have the name, that is
     * not enough if the notice's own money may be another credit, or has come under a notice that it repeats. Nor is it for a
     * very common name with a round amount.
     */
    private static boolean mayBeANamesakes(
            CreditMatcher matcher, Credit credit, Candidate owner, NavigableMap<Long, List<Credit>> byAmount) {
        long users = credit.names().stream()
                .mapToLong(matcher.directory()::usersCalled)
                .max()
                .orElse(0);
        if (users <= 1) {
            return false;
        }
        DepositNotice notice = requireNonNull(owner.notice());
        Money announced = notice.announced().amount();
        boolean repeats = matcher.directory().noticesOf(notice.accountId()).stream()
                .anyMatch(other -> other.stage() == DepositNotice.Stage.MATCHED
                        && other.announced().amount().equals(announced)
                        && Duration.between(other.createdAt(), notice.createdAt())
                                        .abs()
                                        .compareTo(UseNotice.LATEST)
                                < 0);
        boolean common = users > matcher.terms().namesakeLimit() && announced.minorUnits() % ROUND_AMOUNT == 0;
        return common
                || repeats
                || byAmount
                        .subMap(
                                announced.minorUnits() - matcher.terms().tolerance(announced),
                                true,
                                announced.minorUnits(),
                                true)
                        .values()
                        .stream()
                        .flatMap(List::stream)
                        .anyMatch(other -> other.lineId() != credit.lineId() && matcher.mayBeFor(other, notice));
    }
}
