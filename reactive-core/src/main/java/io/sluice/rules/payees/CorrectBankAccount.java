package io.sluice.rules.payees;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.mandates.PayeeTerms;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Suspension;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.Reviews;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Asks to correct a bank account, or to reinstate it. Another name or bank is another payee, so a supervisor must approve.
 * What is null stays as it is.
 *
 * @param key the request's idempotency key, if it has one
 */
public record CorrectBankAccount(
        BankAccountId id,
        @Nullable String holderName,
        @Nullable String bankCode,
        @Nullable Address address,
        boolean reinstate,
        Actor actor,
        @Nullable String key,
        String remark)
        implements Command<Review> {

    /** Whether a bank account that is still as it was may have these terms. */
    public record PayeeChange(BankAccountId bankAccountId, PayeeTerms was, PayeeTerms proposed) implements Question {
        public static final String KIND = "bank_account";

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public List<String> terms() {
            return List.of("bank account " + bankAccountId, "from " + was.inWords(), "to " + proposed.inWords());
        }

        @Override
        public void ended(Decision decision, Review review, Actor actor, String remark) {
            if (review.standing().state() != ReviewState.APPROVED) {
                return;
            }
            BankAccount account = decision.get(bankAccountId).mustBeUnaltered();
            if (!PayeeTerms.of(account).equals(was)) {
                throw Rejection.illegal(
                        "The bank account has changed since this was asked for. Reject it, and ask anew.");
            }
            List<ProcedureId> open = mustRedirectNothing(decision, account);
            Mandates.correct(decision, account, proposed, actor, remark);
            Suspension.tell(decision, open);
        }

        /** A payment was asked for, and perhaps approved or filed, for the payee as it was. Returns those that are open. */
        private List<ProcedureId> mustRedirectNothing(Decision decision, BankAccount account) {
            List<ProcedureId> open = OpenTransfers.locked(decision, account);
            var onlyReinstated = new PayeeTerms(was.holderName(), was.bankCode(), was.address(), false);
            if (!open.isEmpty() && !proposed.equals(onlyReinstated)) {
                throw OpenTransfers.inTheWay(open.get(0));
            }
            return open;
        }
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(id, new OpenTransfers(id));
    }

    @Override
    public Review decide(Decision decision) {
        if (!actor.is(Role.OPERATOR)) {
            actor.mustHave(Grant.ACCOUNTS);
        }
        BankAccount account = decision.getOrReject(id, () -> Rejection.notFound("bank account"))
                .mustBeUnaltered();
        ReviewId reviewId = Reviews.idOfProposal(decision, actor, key);
        Review first = key == null ? null : decision.find(reviewId);
        if (first != null) {
            if (!(first.question() instanceof PayeeChange earlier && earlier.equals(changeFrom(earlier.was())))) {
                throw RepeatedRequests.keyReused("the review " + reviewId);
            }
            return first;
        }
        PayeeChange change = changeFrom(PayeeTerms.of(account));
        if (change.proposed().equals(change.was())) {
            throw Rejection.illegal("The bank account is like that already.");
        }
        change.mustRedirectNothing(decision, account);
        var request = Reviews.Request.secondPerson(change, actor.name(), null, facts(account, change));
        return Reviews.open(decision, reviewId, request, remark);
    }

    private PayeeChange changeFrom(PayeeTerms was) {
        return new PayeeChange(
                id,
                was,
                new PayeeTerms(
                        requireNonNullElse(holderName, was.holderName()),
                        bankCode != null ? bankCode : was.bankCode(),
                        address != null ? address : was.address(),
                        was.retired() && !reinstate));
    }

    private static Map<String, String> facts(BankAccount account, PayeeChange change) {
        Map<String, String> facts = new HashMap<>(Map.of(
                "bank_account_id", account.id().toString(),
                "user_id", account.userId(),
                "channel", account.channel(),
                "bank_account_holder", account.holderName(),
                "bank_account_number", account.number().masked()));
        Map<String, String> was = change.was().inWords();
        change.proposed().inWords().forEach((field, value) -> {
            if (!value.equals(was.get(field))) {
                facts.put("new_" + field, value);
                facts.put("old_" + field, requireNonNull(was.get(field)));
            }
        });
        return facts;
    }
}
