package io.sluice.rules.procedure;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.Reviews;
import io.sluice.rules.settings.Weight;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Whether a Procedure in {@code new/manual_confirm} may go on. */
public record Confirmation(ProcedureId procedureId) implements Question {
    public static final String KIND = "procedure";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public boolean retractable() {
        return false;
    }

    @Override
    public void ended(Decision decision, Review review, Actor actor, String remark) {
        Draft draft = Draft.of(decision, decision.get(procedureId));
        boolean approved = review.standing().state() == ReviewState.APPROVED;
        if (approved) {
            ActionRequest.mustNotBeOverruled(draft, Action.MANUAL_CONFIRM);
            Progress progress = draft.progress();
            progress.approved = Stream.concat(progress.approved.stream(), review.brief().concerns().stream())
                    .distinct()
                    .toList();
            progress.approvedTier = review.brief().tier();
        } else {
            draft.lifecycle().prepare(draft, Action.MANUAL_REJECT);
        }
        Set<Concern> listed = approved && draft.lifecycle().movesOnApproval()
                ? draft.lifecycle().blacklistHits(draft)
                : Set.of();
        if (!draft.progress().approved.containsAll(listed)) {
            Set<Concern> concerns = EnumSet.copyOf(draft.progress().approved);
            concerns.addAll(listed);
            ask(draft, concerns, DayCount.weight(draft));
            draft.note(Draft.Cause.system(
                    "Someone in it was blacklisted while it was being reviewed, so it is reviewed again."));
            draft.save();
            return;
        }
        if (!draft.fire(
                approved ? Trigger.APPROVED : Trigger.DECLINED, new Draft.Cause(actor.name(), remark, review.id()))) {
            throw Rejection.illegal(Act.refusal(draft, approved ? Action.MANUAL_CONFIRM : Action.MANUAL_REJECT));
        }
        draft.save();
    }

    /** Whether any of these reasons for review has yet to be approved, by as many people as the amount now needs. */
    public static boolean owed(Draft draft, Set<Concern> concerns, Weight weighed) {
        Progress progress = draft.progress();
        return !concerns.isEmpty()
                && (progress.approvedTier == null
                        || !progress.approved.containsAll(concerns)
                        || Concern.tier(draft.settings(), weighed, concerns).compareTo(progress.approvedTier) > 0);
    }

    /**
     * Opens the review, within the transition to {@code new/manual_confirm}.
     *
     * @param weighed the amount that decides who must approve
     */
    public static void ask(Draft draft, Set<Concern> concerns, Weight weighed) {
        Map<String, String> facts = facts(draft);
        facts.put("weighed_amount", weighed.own().decimal());
        if (!weighed.others().isEmpty()) {
            facts.put(
                    "weighed_others",
                    weighed.others().entrySet().stream()
                            .map(other -> new Money(other.getValue(), Currency.of(other.getKey())).toString())
                            .collect(Collectors.joining(", ")));
        }
        var request = new Reviews.Request(
                new Confirmation(draft.id()),
                draft.voucher().caller(),
                draft.lifecycle().mayHavePaid(draft),
                draft.terms().amount(),
                concerns,
                Concern.tier(draft.settings(), weighed, concerns),
                facts);
        ReviewId review = Reviews.open(draft.decision(), request, null).id();
        draft.progress().confirmation = review;
        draft.opened(review);
    }

    static void leaveState(Draft draft, State next) {
        ReviewId review = draft.progress().confirmation;
        if (review != null) {
            draft.progress().confirmation = null;
            Reviews.withdraw(draft.decision(), review, "The Procedure has moved on to " + next.label() + ".");
        }
    }

    /** What a reviewer is shown of the Procedure. */
    static Map<String, String> facts(Draft draft) {
        Terms terms = draft.terms();
        Map<String, String> facts = new HashMap<>(terms.details().facts());
        facts.put("procedure_id", draft.id().toString());
        facts.put("biz_type", Wire.name(terms.bizType()));
        facts.put("transaction_date", Integer.toString(TradingDay.digits(draft.transactionDate())));
        List<String> payers = draft.lifecycle().mayHavePaid(draft);
        if (!payers.isEmpty()) {
            facts.put("started_by_hand", String.join(", ", payers));
        }
        if (terms.channel() != null) {
            facts.put("channel", terms.channel());
        }
        if (terms.accountId() != null) {
            Account account = draft.account();
            facts.put("account_id", account.id().toString());
            facts.put("user_id", account.profile().userId());
            facts.put("holder_name", account.profile().holderName());
            if (!account.profile().outsideFunds()) {
                facts.put("available", account.ccy().format(account.balance().available()));
            }
        }
        if (!terms.details().otherAccounts().isEmpty()) {
            facts.put(
                    "other_account_ids",
                    terms.details().otherAccounts().stream()
                            .map(AccountId::toString)
                            .collect(Collectors.joining(", ")));
        }
        if (terms.bankAccountId() != null) {
            facts.put("bank_account_holder", draft.bankAccount().holderName());
            facts.put("bank_account_number", draft.bankAccount().number().masked());
        }
        draft.lifecycle().describe(draft, facts);
        return facts;
    }
}
