package io.sluice.rules.cash.incoming;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.cash.deposit.Clue;
import io.sluice.rules.cash.incoming.Match.Why;
import io.sluice.rules.cash.notice.DepositNotice;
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
    /** People choose whole amounts, so two of one name may well choose the same. They do not choose the same cents. */
    private static final long WHOLE_AMOUNT = 100;

    /** The last argument has the lines that must not be booked, whatever fits. They still count as rivals for a notice. */
    public static Round of(CreditMatcher matcher, List<Credit> credits, Map<Long, Why> held) {
        List<Match> all = credits.stream()
                .map(credit -> {
                    Why why = held.get(credit.lineId());
                    return why != null ? Match.no(credit, why) : matcher.match(credit);
                })
                .toList();
        Round first = taking(all, match -> !matcher.restsOnNotice(match.credit(), requireNonNull(match.owner())));
        if (!first.next.isEmpty()) {
            return first;
        }
        NavigableMap<Long, List<Credit>> byAmount = credits.stream()
                .collect(Collectors.groupingBy(
                        credit -> credit.amount().minorUnits(), TreeMap::new, Collectors.toList()));
        return taking(
                all.stream().map(match -> doubted(matcher, match, byAmount)).toList(), match -> true);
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
     * A name and a notice say only that somebody of that name has paid about that much. Where another user has the name,
     * that is enough only if the amount itself tells them apart.
     */
    private static Match doubted(CreditMatcher matcher, Match match, NavigableMap<Long, List<Credit>> byAmount) {
        Credit credit = match.credit();
        Candidate owner = match.owner();
        if (owner == null || owner.notice() == null || !matcher.restsOnNotice(credit, owner)) {
            return match;
        }
        long amount = credit.amount().minorUnits();
        boolean shared = !owner.has(Clue.ACCOUNT)
                && credit.names().stream().anyMatch(name -> matcher.directory().usersCalled(name) > 1);
        boolean telling = amount == owner.notice().announced().amount().minorUnits() && amount % WHOLE_AMOUNT != 0;
        if (shared && (!telling || outnumbered(matcher, credit, owner.notice(), byAmount))) {
            return Match.no(credit, Why.NAMESAKES);
        }
        return matcher.hasSeveralAccounts(credit, owner) && outnumbered(matcher, credit, owner.notice(), byAmount)
                ? Match.no(credit, Why.SEVERAL_ACCOUNTS)
                : match;
    }

    /** Whether more credits may be a notice's money than its account has notices for, so that one of them is meant for another. */
    private static boolean outnumbered(
            CreditMatcher matcher, Credit credit, DepositNotice notice, NavigableMap<Long, List<Credit>> byAmount) {
        Money announced = notice.announced().amount();
        return byAmount
                        .subMap(
                                announced.minorUnits() - matcher.terms().tolerance(announced),
                                true,
                                announced.minorUnits(),
                                true)
                        .values()
                        .stream()
                        .flatMap(List::stream)
                        .filter(other -> matcher.mayBeFor(other, notice))
                        .count()
                > matcher.noticesFor(credit, notice.accountId());
    }
}
