package io.sluice.rules.cash.incoming;

import io.sluice.rules.cash.deposit.Clue;
import io.sluice.rules.cash.incoming.Directory.Customer;
import io.sluice.rules.cash.incoming.Match.Why;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.ledger.NearNames;
import io.sluice.rules.mandates.BankAccount;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds one credit against the customers. A wrong credit is far worse than a slow one, so any doubt leaves it to people. */
public record CreditMatcher(Directory directory, MatchTerms terms, Instant now) {
    public Match match(Credit credit) {
        Match byAll = judge(credit);
        if (byAll.owner() == null || credit.unapproved().isEmpty()) {
            return byAll;
        }
        Match approved = judge(credit.approved());
        return approved.owner() != null
                        && approved.owner()
                                .account()
                                .id()
                                .equals(byAll.owner().account().id())
                ? approved
                : new Match(credit, Why.AWAITS_APPROVAL, byAll.owner());
    }

    /** The likeliest owners first, with the clues that only suggest too. */
    public List<Candidate> candidates(Credit credit, int most) {
        var line = new Reading(credit);
        Set<Customer> all = line.pointedAt();
        credit.names().forEach(name -> directory.called(name).forEach(all::add));
        line.usersInText.forEach(user -> all.addAll(directory.ofUser(user)));
        all.addAll(announcers(credit, customer -> true));
        return all.stream()
                .filter(customer ->
                        customer.takes(credit.amount()) && !customer.account().closed())
                .map(line::suggest)
                .filter(candidate -> candidate.weight() > 0)
                .sorted(Comparator.comparing(Candidate::weight, Comparator.reverseOrder())
                        .thenComparing(candidate -> !mayBeRelated(credit, candidate))
                        .thenComparingLong(candidate -> shortBy(credit, candidate.notice()))
                        .thenComparingLong(candidate -> candidate.account().id().value()))
                .limit(most)
                .toList();
    }

    /** Whoever pays for somebody else is often of their family. */
    private boolean mayBeRelated(Credit credit, Candidate candidate) {
        return directory.customer(candidate.account().id()).anyName(credit.names(), NearNames::sharesSurname);
    }

    /** Whether a waiting notice is all that picks this account: out of its name's bearers, or out of its user's accounts. */
    boolean restsOnNotice(Credit credit, Candidate owner) {
        return !owner.has(Clue.REFERENCE)
                && !owner.has(Clue.OLD_REFERENCE)
                && (!owner.has(Clue.ACCOUNT) || hasSeveralAccounts(credit, owner));
    }

    boolean hasSeveralAccounts(Credit credit, Candidate owner) {
        return directory.ofUser(owner.userId()).stream()
                        .filter(one ->
                                one.takes(credit.amount()) && !one.account().closed())
                        .count()
                > 1;
    }

    /** How many of an account's waiting notices a credit could use. */
    long noticesFor(Credit credit, AccountId account) {
        return directory.noticesOf(account).stream()
                .filter(one -> announces(one, credit))
                .count();
    }

    /** Whether anything but its amount says that a credit may be a notice's money. */
    boolean mayBeFor(Credit credit, DepositNotice notice) {
        return announces(notice, credit)
                && new Reading(credit)
                        .suggest(directory.customer(notice.accountId())).clues().stream()
                                .anyMatch(clue -> clue != Clue.NOTICE && clue != Clue.OTHER_NAME);
    }

    private Match judge(Credit credit) {
        if (credit.returned()) {
            return Match.no(credit, Why.POSSIBLE_DUPLICATE);
        }
        var line = new Reading(credit);
        Set<Customer> pointedAt = line.pointedAt();
        Set<Customer> all = new LinkedHashSet<>(pointedAt);
        all.addAll(announcers(credit, customer -> customer.anyName(credit.names(), Name::is)));
        List<Candidate> candidates = all.stream()
                .filter(customer -> customer.takes(credit.amount()))
                .map(line::weigh)
                .toList();
        List<Candidate> fitting = candidates.stream().filter(Candidate::fits).toList();
        if (fitting.isEmpty()) {
            boolean forAnother =
                    pointedAt.stream().map(line::suggest).anyMatch(one -> one.singledOut() && one.has(Clue.OTHER_NAME));
            return Match.no(credit, forAnother ? Why.THIRD_PARTY : Why.NOT_ENOUGH);
        }
        String user = fitting.get(0).userId();
        if (fitting.stream().anyMatch(other -> !other.userId().equals(user))) {
            return Match.no(credit, Why.TWO_CUSTOMERS);
        }
        if (line.pointsAwayFrom(user)) {
            return Match.no(credit, Why.POINTS_TWO_WAYS);
        }
        // Of one user's accounts, it is the one that all the references and notices agree on.
        List<Candidate> own =
                candidates.stream().filter(one -> one.userId().equals(user)).toList();
        List<Candidate> chosen = new ArrayList<>(own);
        for (Clue clue : List.of(Clue.REFERENCE, Clue.OLD_REFERENCE, Clue.NOTICE)) {
            if (own.stream().anyMatch(one -> one.has(clue))) {
                chosen.removeIf(one -> !one.has(clue));
            }
        }
        // Only now, so that money meant for a closed account goes to no other.
        chosen.removeIf(one -> one.account().closed());
        if (chosen.isEmpty() && own.stream().anyMatch(one -> one.account().closed())) {
            return Match.no(credit, Why.NOT_ENOUGH);
        }
        if (chosen.size() > 1) {
            chosen.removeIf(one -> !line.quotesNoticeOf(one.account().id()));
        }
        return chosen.size() == 1 && chosen.get(0).fits()
                ? new Match(credit, Why.FITS, chosen.get(0))
                : Match.no(credit, Why.SEVERAL_ACCOUNTS);
    }

    private List<Customer> announcers(Credit credit, Predicate<Customer> wanted) {
        long amount = credit.amount().minorUnits();
        List<Customer> found = new ArrayList<>();
        for (List<Directory.Announcement> sameAmount :
                directory.announcing(amount, amount + terms.tolerance(credit.amount()))) {
            for (Directory.Announcement one : sameAmount) {
                if (wanted.test(one.customer()) && announces(one.notice(), credit)) {
                    found.add(one.customer());
                }
            }
        }
        return found;
    }

    private boolean announces(DepositNotice notice, Credit credit) {
        return notice.waitsAt(now)
                && notice.announces(credit.amount(), credit.channel(), credit.day(), terms.tolerance(credit.amount()));
    }

    private static long shortBy(Credit credit, @Nullable DepositNotice notice) {
        return notice == null
                ? Long.MAX_VALUE
                : Math.abs(notice.announced().amount().minorUnits()
                        - credit.amount().minorUnits());
    }

    /** The records that one line names. */
    private final class Reading {
        final Credit credit;
        final List<BankAccount> paidFrom = new ArrayList<>();
        final List<Customer> quotedAccounts = new ArrayList<>();
        final List<DepositNotice> quotedNotices = new ArrayList<>();
        final Set<String> usersInText = new HashSet<>();
        private @Nullable Name text;

        Reading(Credit credit) {
            this.credit = credit;
            credit.numbers()
                    .forEach(number -> directory.numbered(number.digest()).stream()
                            .filter(number::is)
                            .forEach(paidFrom::add));
            credit.digestsInText()
                    .forEach(digest -> directory.numbered(digest).forEach(one -> usersInText.add(one.userId())));
            List<Quote> known = credit.quotes().stream()
                    .filter(quote -> !directory.tradingAs(quote).isEmpty() || directory.notice(quote) != null)
                    .toList();
            for (Quote quote : known) {
                // Whoever quotes 8800-1234 does not mean the account 1234.
                if (known.stream().noneMatch(quote::within)) {
                    quotedAccounts.addAll(directory.tradingAs(quote));
                    Stream.ofNullable(directory.notice(quote)).forEach(quotedNotices::add);
                }
            }
        }

        Set<Customer> pointedAt() {
            Set<Customer> all = new LinkedHashSet<>(quotedAccounts);
            quotedNotices.forEach(notice -> all.add(directory.customer(notice.accountId())));
            paidFrom.forEach(one -> all.addAll(directory.ofUser(one.userId())));
            return all;
        }

        /** A joint bank account is registered by both of its holders, and points away from neither. */
        boolean pointsAwayFrom(String user) {
            return quotedAccounts.stream().anyMatch(one -> !one.userId().equals(user))
                    || quotedNotices.stream().anyMatch(one -> !one.userId().equals(user))
                    || paidFrom.stream()
                            .anyMatch(one -> directory.numbered(one.number().digest()).stream()
                                    .noneMatch(same -> same.userId().equals(user)));
        }

        boolean quotesNoticeOf(AccountId account) {
            return quotedNotices.stream()
                    .anyMatch(one -> one.waitsAt(now) && one.accountId().equals(account));
        }

        Candidate weigh(Customer customer) {
            Set<Clue> clues = EnumSet.noneOf(Clue.class);
            BankAccount own = paidFrom.stream()
                    .filter(one -> one.userId().equals(customer.userId()) && !one.retired())
                    .findFirst()
                    .orElse(null);
            if (own != null) {
                clues.add(Clue.ACCOUNT);
            } else if (paidFrom.stream().anyMatch(one -> one.userId().equals(customer.userId()))) {
                clues.add(Clue.OLD_ACCOUNT);
            }
            credit.names().forEach(name -> clues.add(nameClue(customer, name)));
            if (clues.contains(Clue.NAME) && !customer.anyName(credit.namesFromBank(), Name::is)) {
                clues.remove(Clue.NAME);
                clues.add(Clue.NAME_IN_TEXT);
            }
            // With no name in full, all that is known of the payer is whose bank account it is.
            if (own != null
                    && !clues.contains(Clue.NAME)
                    && !customer.account().profile().heldBy(own.holderName())) {
                clues.add(Clue.OTHER_NAME);
            }
            if (quotedAccounts.contains(customer) || quotesNoticeOf(customer.id())) {
                clues.add(Clue.REFERENCE);
            } else if (quotedNotices.stream().anyMatch(one -> one.accountId().equals(customer.id()))) {
                clues.add(Clue.OLD_REFERENCE);
            }
            List<DepositNotice> notices = directory.noticesOf(customer.id());
            if (notices.stream().anyMatch(one -> announces(one, credit))) {
                clues.add(Clue.NOTICE);
            }
            DepositNotice notice = notices.stream()
                    .filter(one -> announces(one, credit) || (one.waitsAt(now) && quotedNotices.contains(one)))
                    .min(Comparator.comparing((DepositNotice one) -> !quotedNotices.contains(one))
                            .thenComparingLong(one -> shortBy(credit, one))
                            .thenComparing(DepositNotice::createdAt))
                    .orElse(null);
            return new Candidate(customer.account(), clues, own == null ? null : own.id(), notice);
        }

        Candidate suggest(Customer customer) {
            Candidate weighed = weigh(customer);
            Set<Clue> clues = EnumSet.noneOf(Clue.class);
            clues.addAll(weighed.clues());
            if (weighed.has(Clue.OTHER_NAME) && customer.anyName(credit.names(), NearNames::resembles)) {
                clues.remove(Clue.OTHER_NAME);
                clues.add(Clue.SIMILAR_NAME);
            }
            if (text == null) {
                text = Name.of(credit.text());
            }
            if (!weighed.has(Clue.NAME) && customer.anyName(List.of(text), NearNames::mentions)) {
                clues.add(Clue.NAME_IN_TEXT);
            }
            if (!weighed.has(Clue.ACCOUNT) && usersInText.contains(customer.userId())) {
                clues.add(Clue.ACCOUNT_IN_TEXT);
            }
            return new Candidate(customer.account(), clues, weighed.bankAccount(), weighed.notice());
        }

        private Clue nameClue(Customer customer, Name payer) {
            return customer.anyName(List.of(payer), Name::is)
                    ? Clue.NAME
                    : customer.anyName(List.of(payer), Name::masks) ? Clue.MASKED_NAME : Clue.OTHER_NAME;
        }
    }
}
