package io.sluice.rules.review;

import io.sluice.money.Money;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Tier;
import io.sluice.rules.settings.Weight;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A reason for review. */
public enum Concern {
    ABOVE_THRESHOLD,
    BLACKLISTED_USER,
    BLACKLISTED_BANK_ACCOUNT,
    BLACKLISTED_PAYER,
    PAYEE_NOT_HOLDER,
    PAYER_NOT_HOLDER,
    UNEXPECTED_AMOUNT,
    DEPOSIT_TYPE,
    /** A reported deposit could be a statement's line that people have already credited. */
    POSSIBLE_DUPLICATE,
    SUSPENDED_PARTICIPANT,
    /** A participant's account is in another currency. */
    INVALID_PARTICIPANT,
    AMOUNTS_DO_NOT_ADD_UP,
    REQUESTED,
    SECOND_PERSON;

    /** What calls for a review of money that passes between these accounts. The set may be added to. */
    public static Set<Concern> ofPayment(Settings settings, Money amount, List<Account> parties) {
        Set<Concern> concerns = EnumSet.noneOf(Concern.class);
        parties.forEach(party -> concerns.addAll(blacklistHits(settings, party, null)));
        if (settings.policy().reviewsWithdrawal(amount)) {
            concerns.add(ABOVE_THRESHOLD);
        }
        return concerns;
    }

    /** Which of an account's user and a bank account are on the blacklist. The set may be added to. */
    public static Set<Concern> blacklistHits(Settings settings, Account account, @Nullable BankAccount bankAccount) {
        Set<Concern> hits = EnumSet.noneOf(Concern.class);
        if (settings.blacklisted(BlacklistEntry.Kind.USER, account.profile().userId())) {
            hits.add(BLACKLISTED_USER);
        }
        if (bankAccount != null
                && settings.blacklisted(
                        BlacklistEntry.Kind.BANK_ACCOUNT, bankAccount.number().digest())) {
            hits.add(BLACKLISTED_BANK_ACCOUNT);
        }
        return hits;
    }

    /** Whether a user has been blacklisted since a payment was let through. */
    public static boolean newlyBlacklisted(Set<Concern> found, List<Concern> approved) {
        return found.contains(BLACKLISTED_USER) && !approved.contains(BLACKLISTED_USER);
    }

    /** Who must approve this amount for these reasons. */
    public static Tier tier(Settings settings, Money amount, Set<Concern> concerns) {
        Tier byAmount = settings.policy().tier(Weight.of(amount));
        return byAmount == Tier.OPERATOR && concerns.stream().anyMatch(Concern::needsSupervisor)
                ? Tier.SUPERVISOR
                : byAmount;
    }

    boolean blacklistHit() {
        return this == BLACKLISTED_USER || this == BLACKLISTED_BANK_ACCOUNT || this == BLACKLISTED_PAYER;
    }

    boolean needsSupervisor() {
        return blacklistHit() || this == PAYEE_NOT_HOLDER || this == SECOND_PERSON;
    }
}
