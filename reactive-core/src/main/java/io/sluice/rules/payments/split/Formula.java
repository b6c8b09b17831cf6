package io.sluice.rules.payments.split;

import io.sluice.decision.Rejection;
import io.sluice.money.Apportionment;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The arithmetic of one version of a rule. Fixed amounts come first, and percentages apply to what is left.
 *
 * @param remainderTo the participant who takes what the percentages leave
 * @param feeFrom the participant out of whose share a split's fee comes
 */
public record Formula(
        List<Participant> participants,
        @Nullable AccountId remainderTo,
        @Nullable AccountId feeFrom) {
    /** Either part may be zero. */
    public record Participant(AccountId accountId, long fixed, Percent percent) {}

    /** One participant's line of a calculation, in minor units. */
    public record Line(AccountId accountId, long fixed, long proportional, long fee) {
        /** Before the fee. The shares add up to the amount. */
        public long share() {
            return fixed + proportional;
        }

        public long net() {
            return share() - fee;
        }
    }

    /**
     * What a formula makes of an amount.
     *
     * @param fault why it does not add up, in which case there are no lines
     */
    public record Calculation(List<Line> lines, @Nullable String fault) {
        /** Who gets the money: each participant, and the house if there is a fee. */
        public List<Share> payees() {
            List<Share> payees = new ArrayList<>();
            for (Line line : lines) {
                payees.add(new Share(Side.customer(line.accountId()), line.net()));
            }
            lines.stream()
                    .filter(line -> line.fee() > 0)
                    .forEach(line -> payees.add(new Share(Side.house(Book.FEES), line.fee())));
            return payees;
        }
    }

    public Calculation divide(Money amount, long fee) {
        Currency ccy = amount.ccy();
        long fixed = participants.stream().mapToLong(Participant::fixed).sum();
        long rest = amount.minorUnits() - fixed;
        if (rest < 0 || (rest > 0 && unassigned() > 0 && remainderTo == null)) {
            return fault("The rule's fixed amounts come to %s, and the amount is %s."
                    .formatted(ccy.format(fixed), amount.decimal()));
        }
        List<Long> proportional = rest == 0
                ? Collections.nCopies(participants.size(), 0L)
                : Apportionment.byWeight(
                        rest, participants.stream().map(this::weight).toList());
        List<Line> lines = new ArrayList<>();
        for (Participant one : participants) {
            var line = new Line(
                    one.accountId(),
                    one.fixed(),
                    proportional.get(lines.size()),
                    one.accountId().equals(feeFrom) ? fee : 0);
            if (line.net() < 0) {
                return fault("The fee is more than the %s of the participant who bears it."
                        .formatted(ccy.format(line.share())));
            }
            lines.add(line);
        }
        return fee > 0 && feeFrom == null
                ? fault("The rule names nobody to bear a fee.")
                : new Calculation(lines, null);
    }

    public List<AccountId> accounts() {
        return participants.stream().map(Participant::accountId).toList();
    }

    /** Refuses a formula that no amount could fit. */
    void mustBeSound() {
        long unassigned = unassigned();
        boolean fixedOnly =
                unassigned == Percent.ALL.millionths() && participants.stream().anyMatch(one -> one.fixed() > 0);
        if (unassigned < 0 || (unassigned > 0 && remainderTo == null && !fixedOnly)) {
            var sum = new Percent(Percent.ALL.millionths() - unassigned);
            throw Rejection.invalid(
                    "shares",
                    "have percentages that add up to " + sum
                            + ". They must make 100, or less with a remainder_account_id");
        }
        if (Set.copyOf(accounts()).size() < participants.size()) {
            throw Rejection.invalid(
                    "shares", "name one account twice. One share may have both an amount and a percent");
        }
        if (feeFrom != null && !accounts().contains(feeFrom)) {
            throw Rejection.invalid("fee_account_id", "must be one of the participants");
        }
    }

    /** A line for each participant, for reviewers and history. */
    List<String> inWords(Currency ccy) {
        return participants.stream()
                .map(one -> "%s: %s + %s%%%s%s"
                        .formatted(
                                one.accountId(),
                                ccy.format(one.fixed()),
                                one.percent(),
                                one.accountId().equals(remainderTo) ? " + the remainder" : "",
                                one.accountId().equals(feeFrom) ? " - the fee" : ""))
                .toList();
    }

    private BigInteger weight(Participant one) {
        return BigInteger.valueOf(
                one.percent().millionths() + (one.accountId().equals(remainderTo) ? unassigned() : 0));
    }

    private long unassigned() {
        return Percent.ALL.millionths()
                - participants.stream()
                        .mapToLong(one -> one.percent().millionths())
                        .sum();
    }

    private static Calculation fault(String why) {
        return new Calculation(List.of(), why);
    }
}
