package io.sluice.rules.payments.split;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.Reviews;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An admin proposes a new rule, or the next version of one. It can be used once a supervisor approves it.
 *
 * @param subject the rule's id if it exists, or else its name
 * @param remainderTo becomes a participant if it is not one
 * @param key the request's idempotency key, if it has one
 */
public record ProposeRule(
        Subject subject,
        List<Portion> shares,
        @Nullable AccountId remainderTo,
        @Nullable AccountId feeFrom,
        @Nullable Instant effectiveFrom,
        Actor actor,
        @Nullable String key,
        @Nullable String remark)
        implements Command<SplitRule> {

    public static final int MAX_PARTICIPANTS = 100;
    private static final int MAX_VERSIONS = 200;

    public ProposeRule(
            Subject subject,
            List<Portion> shares,
            @Nullable AccountId remainderTo,
            @Nullable AccountId feeFrom,
            @Nullable Instant effectiveFrom,
            Actor actor,
            @Nullable String remark) {
        this(subject, shares, remainderTo, feeFrom, effectiveFrom, actor, null, remark);
    }

    /** What is proposed. */
    public sealed interface Subject {}

    public record NewRule(String name) implements Subject {}

    public record NextVersion(String ruleId) implements Subject {}

    /** A share as it was typed. Its amount is read in the participants' currency. */
    public record Portion(AccountId accountId, String amount, Percent percent) {}

    /** Whether to adopt a version. */
    public record RuleChange(String ruleId, int version) implements Question {
        public static final String KIND = "split_rule";

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public List<String> terms() {
            return List.of("rule_id " + ruleId, "version " + version);
        }

        @Override
        public void ended(Decision decision, Review review, Actor actor, String remark) {
            SplitRule rule = decision.get(SplitRule.key(ruleId));
            SplitRule.Version old = rule.version("version", version);
            boolean approved = review.standing().state() == ReviewState.APPROVED;
            Instant asked = old.effectiveFrom();
            Instant from = approved && (asked == null || asked.isBefore(decision.now())) ? decision.now() : asked;
            var standing = approved ? SplitRule.Standing.APPROVED : SplitRule.Standing.REJECTED;
            rule.save(
                    decision,
                    new SplitRule.Version(
                            version, old.formula(), standing, from, old.reviewId(), old.proposedBy(), old.proposedAt()),
                    actor,
                    remark);
        }
    }

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>();
        portions().forEach(portion -> keys.add(portion.accountId()));
        if (subject instanceof NextVersion next) {
            keys.add(SplitRule.key(next.ruleId()));
        }
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public SplitRule decide(Decision decision) {
        actor.mustBe(Role.ADMIN);
        if (shares.isEmpty() || portions().size() > MAX_PARTICIPANTS) {
            throw Rejection.invalid("shares", "must list from 1 to " + MAX_PARTICIPANTS + " participants");
        }
        ReviewId review = Reviews.idOfProposal(decision, actor, key);
        Review first = key == null ? null : decision.find(review);
        if (first != null) {
            return repeat(decision, first);
        }
        SplitRule rule = subject instanceof NextVersion next
                ? decision.getOrReject(SplitRule.key(next.ruleId()), () -> Rejection.notFound("split rule"))
                : new SplitRule(
                        Long.toString(decision.newId()),
                        0,
                        ((NewRule) subject).name(),
                        account(decision, 0).ccy(),
                        List.of());
        int number = rule.versions().size() + 1;
        if (number > MAX_VERSIONS) {
            throw Rejection.illegal("A rule has " + MAX_VERSIONS + " versions at most. Propose a new rule.");
        }
        Formula formula = formula(decision, rule.ccy());
        formula.mustBeSound();
        Map<String, String> facts = Map.of(
                "rule_id", rule.id(),
                "name", rule.name(),
                "version", Integer.toString(number),
                "shares", String.join("; ", formula.inWords(rule.ccy())),
                "effective_from", startInWords());
        var request = Reviews.Request.secondPerson(new RuleChange(rule.id(), number), actor.name(), null, facts);
        Reviews.open(decision, review, request, remark);
        return rule.save(
                decision,
                new SplitRule.Version(
                        number,
                        formula,
                        SplitRule.Standing.PROPOSED,
                        effectiveFrom,
                        review,
                        actor.name(),
                        decision.now()),
                actor,
                remark);
    }

    /** The rule as far as the version that the first request proposed. */
    private SplitRule repeat(Decision decision, Review first) {
        if (first.question() instanceof RuleChange change) {
            SplitRule rule = decision.get(SplitRule.key(change.ruleId()));
            boolean sameSubject =
                    subject.equals(change.version() == 1 ? new NewRule(rule.name()) : new NextVersion(rule.id()));
            if (sameSubject
                    && startInWords().equals(first.brief().facts().get("effective_from"))
                    && formula(decision, rule.ccy())
                            .equals(rule.version("version", change.version()).formula())) {
                return new SplitRule(
                        rule.id(),
                        rule.revision(),
                        rule.name(),
                        rule.ccy(),
                        rule.versions().subList(0, change.version()));
            }
        }
        throw RepeatedRequests.keyReused("the review " + first.id());
    }

    private Formula formula(Decision decision, Currency ccy) {
        return new Formula(
                IntStream.range(0, portions().size())
                        .mapToObj(index -> participant(decision, index, ccy))
                        .toList(),
                remainderTo,
                feeFrom);
    }

    private String startInWords() {
        return effectiveFrom == null ? "approval" : Times.format(effectiveFrom);
    }

    private List<Portion> portions() {
        return remainderTo == null
                        || shares.stream().anyMatch(share -> share.accountId().equals(remainderTo))
                ? shares
                : Stream.concat(shares.stream(), Stream.of(new Portion(remainderTo, "0", Percent.NONE)))
                        .toList();
    }

    private Formula.Participant participant(Decision decision, int index, Currency ccy) {
        Portion portion = portions().get(index);
        if (!account(decision, index).ccy().equals(ccy)) {
            throw Rejection.invalid(accountField(index), "must be in the rule's one currency, " + ccy);
        }
        Money fixed = Rejection.reading("shares[" + index + "].amount", () -> Money.parse(portion.amount(), ccy));
        return new Formula.Participant(portion.accountId(), fixed.minorUnits(), portion.percent());
    }

    private Account account(Decision decision, int index) {
        return decision.getOrReject(
                portions().get(index).accountId(), () -> Rejection.invalid(accountField(index), "names no account"));
    }

    private String accountField(int index) {
        return index < shares.size() ? "shares[" + index + "].account_id" : "remainder_account_id";
    }
}
