package io.sluice.rules.review;

import io.sluice.rules.ledger.Account;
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
    /** A participant's account is closed, or in another currency. */
    INVALID_PARTICIPANT,
    AMOUNTS_DO_NOT_ADD_UP,
    /** A withdrawal or a return could be a payment that the bank made in a time which a restore has lost. */
    LOST_PAYMENT,
    REQUESTED,
    SECOND_PERSON;

    /** Whether the user of any of these accounts is on the blacklist. The set may be added to. */
    public static Set<Concern> ofParties(Settings settings, List<Account> parties) {
        Set<Concern> hits = EnumSet.noneOf(Concern.class);
        if (parties.stream()
                .anyMatch(party -> settings.blacklisted(
                        BlacklistEntry.Kind.USER, party.profile().userId()))) {
            hits.add(BLACKLISTED_USER);
        }
        return hits;
    }

    /** Which of the name and the account's number at the other end of a bank transfer are on the blacklist. */
    public static Set<Concern> ofPayer(Settings settings, @Nullable String name, @Nullable String numberDigest) {
        Set<Concern> hits = EnumSet.noneOf(Concern.class);
        if (name != null && settings.blacklist().hasPayer(name)) {
            hits.add(BLACKLISTED_PAYER);
        }
        if (numberDigest != null && settings.blacklisted(BlacklistEntry.Kind.BANK_ACCOUNT, numberDigest)) {
            hits.add(BLACKLISTED_BANK_ACCOUNT);
        }
        return hits;
    }

    /** Whether a user has been blacklisted since a payment was let through. */
    public static boolean newlyBlacklisted(Set<Concern> found, List<Concern> approved) {
        return found.contains(BLACKLISTED_USER) && !approved.contains(BLACKLISTED_USER);
    }

    /** Who must approve this amount for these reasons. */
    public static Tier tier(Settings settings, Weight weight, Set<Concern> concerns) {
        Tier byAmount = settings.policy().tier(weight);
        return byAmount == Tier.OPERATOR && concerns.stream().anyMatch(Concern::needsSupervisor)
                ? Tier.SUPERVISOR
                : byAmount;
    }

    boolean blacklistHit() {
        return this == BLACKLISTED_USER || this == BLACKLISTED_BANK_ACCOUNT || this == BLACKLISTED_PAYER;
    }

    boolean needsSupervisor() {
        return blacklistHit()
                || this == PAYEE_NOT_HOLDER
                || this == PAYER_NOT_HOLDER
                || this == SECOND_PERSON
                || this == LOST_PAYMENT;
    }
}
