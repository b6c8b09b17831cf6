package io.sluice.rules.cash.paymentfile;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.Reviews;
import io.sluice.rules.settings.Tier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether to give back payments on the word of one person: a file that they uploaded, or what they saw at the bank. */
public record GiveBack(Source source, List<Item> items) implements Question {
    public static final String KIND = "payment_file";

    private static final int IDS_SHOWN = 50;

    /** What says that they were not paid, or came back. */
    public enum Source {
        STATUS_REPORT,
        STATEMENT,
        OPERATOR
    }

    /** One withdrawal, and the reason that its customer is given. */
    public record Item(ProcedureId id, String reason) {}

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<String> terms() {
        return Stream.concat(
                        Stream.of(Wire.name(source)),
                        items.stream().map(item -> item.id().toString()))
                .toList();
    }

    @Override
    public void ended(Decision decision, Review review, Actor actor, String remark) {
        decision.need(items.stream().map(Item::id).toList());
        decision.each(items, item -> {
            Draft draft = Draft.of(decision, decision.get(item.id()));
            if (review.id().equals(OutgoingProgress.of(draft).giveBackReview)) {
                OutgoingProgress.of(draft).giveBackReview = null;
            }
            if (review.standing().state() == ReviewState.APPROVED) {
                giveBack(draft, item, review);
            }
            draft.save();
        });
    }

    /** Opens its review. Until that ends, no one person can say that these were paid. */
    void ask(
            Decision decision,
            ReviewId id,
            String requester,
            List<String> involved,
            Map<String, String> about,
            @Nullable String remark) {
        decision.need(items.stream().map(Item::id).toList());
        Map<String, Money> totals = new TreeMap<>();
        Map<String, String> facts = new HashMap<>(about);
        decision.each(items, item -> {
            Draft draft = Draft.of(decision, decision.get(item.id()));
            OutgoingProgress.of(draft).giveBackReview = id;
            draft.save();
            Money amount = draft.terms().amount();
            totals.merge(
                    amount.ccy().code(),
                    amount,
                    (one, other) -> new Money(Math.addExact(one.minorUnits(), other.minorUnits()), one.ccy()));
            facts.put("channel", draft.channel().name());
        });
        facts.put("source", Wire.name(source));
        facts.put("payments", Integer.toString(items.size()));
        facts.put("totals", totals.values().stream().map(Money::toString).collect(Collectors.joining(", ")));
        facts.put(
                "procedure_ids",
                items.stream()
                                .limit(IDS_SHOWN)
                                .map(item -> item.id().toString())
                                .collect(Collectors.joining(", "))
                        + (items.size() > IDS_SHOWN ? ", …" : ""));
        Money only = totals.size() == 1 ? totals.values().iterator().next() : null;
        Reviews.open(
                decision,
                id,
                new Reviews.Request(
                        this, requester, involved, only, Set.of(Concern.SECOND_PERSON), Tier.SUPERVISOR, facts),
                remark);
    }

    private void giveBack(Draft draft, Item item, Review review) {
        switch (source) {
            case STATUS_REPORT -> new BankAnswers(draft).report(BankAnswer.of(BankResult.REFUSED, item.reason()));
            // Its statement may have been retracted since.
            case STATEMENT -> SettleFromStatement.reverseIfReturned(draft);
            case OPERATOR -> {
                Procedure withdrawal = draft.decision().get(item.id());
                FileStanding.PaymentState state = FileStanding.stateOf(withdrawal);
                if (state == FileStanding.PaymentState.PAID
                        || (state == FileStanding.PaymentState.PENDING
                                && CashLifecycle.shownPaid(draft.decision(), withdrawal))) {
                    throw Rejection.illegal(
                            "The bank has paid Procedure " + item.id() + ". Reject this, and ask again without it.");
                }
                draft.fire(
                        Trigger.TRANSFER_FAILED,
                        new Draft.Cause(review.brief().requester(), item.reason(), review.id()));
            }
        }
    }
}
