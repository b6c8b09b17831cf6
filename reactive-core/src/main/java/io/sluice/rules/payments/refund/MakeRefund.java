package io.sluice.rules.payments.refund;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.transfer.BookTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a refund. Its amount is claimed from the original at once, under the lock of the original's account, so
 * refunds that race can never add up to more.
 *
 * @param amount a decimal in the original's currency
 * @param ccy checked against the original's, if the caller gave one
 */
public record MakeRefund(
        Caller caller,
        ProcedureId originalId,
        String amount,
        @Nullable Currency ccy) implements Command<Created<Procedure>> {

    @Override
    public List<Key<?>> needs() {
        return List.of(originalId, caller.key());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustHave(Grant.PAYMENTS);
        Procedure original =
                decision.getOrReject(originalId, () -> Rejection.invalid("procedure_id", "names no Procedure"));

        Terms of = original.terms();
        RefundDetails details = details(original);
        if (!original.voucher().caller().equals(caller.actor().name())) {
            throw Rejection.forbidden("Only the service that created Procedure " + originalId + " may refund it.");
        }
        Money money = money(of.amount().ccy());
        var creation = new Creation(
                decision,
                caller,
                new Terms(BizType.REFUND, of.accountId(), money, 0, of.channel(), null, of.businessKey(), details),
                earlier -> earlier.terms().details() instanceof RefundDetails first
                        && first.original().equals(originalId)
                        && earlier.terms().amount().equals(money));
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        if (of.details() instanceof TransferDetails transfer) {
            creation.mustReach("procedure_id", transfer.from());
            creation.mustReachPayee("procedure_id", transfer.to(), money);
            if (!original.state().end()) {
                throw Rejection.illegal("This transfer has not ended. Void or cancel it first.");
            }
        }
        decision.need(of.accounts());
        Creation.mustBeOpen(decision, details.payer().accountId());
        mustNotBeDenied(decision, original);
        long left = Refunds.left(original);
        if (money.minorUnits() > left) {
            throw new Rejection(
                    Rejection.Code.REFUND_EXCEEDS_ORIGINAL,
                    "amount",
                    "amount is more than the %s that is left to refund of Procedure %s"
                            .formatted(money.ccy().format(left), originalId));
        }
        Draft draft = creation.start(null, null);

        draft.foundBy(originalId.toString());
        if (of.businessKey() != null) {
            draft.foundBy(of.businessKey());
        }
        // Saved before it is claimed: writing the original may end it, and so run the refunds that wait for it.
        Refunds.claim(decision, draft.save());
        return new Created<>(decision.get(draft.id()), true);
    }

    /** The corrections of a split that its provider denies give the payer the same money back. */
    private static void mustNotBeDenied(Decision decision, Procedure original) {
        boolean exposed = original.state() == State.SPLIT_DONE && BankProgress.of(original).exposed;
        Exposure exposure = exposed ? decision.find(Exposure.Id.of(original.id())) : null;
        if (exposure != null
                && (exposure.assessment().shown().bank() == 0
                        || (exposure.assessment().conflict()
                                && BankProgress.of(original).bank.awaitsList()))) {
            throw Rejection.illegal("Its provider denies this split, so there is nothing to refund. See case "
                    + exposure.caseId() + ".");
        }
    }

    private RefundDetails details(Procedure original) {
        Terms terms = original.terms();
        if (terms.details() instanceof TransferDetails transfer) {
            return new RefundDetails(
                    originalId, null, transfer.from(), List.of(new Share(transfer.to(), BookTransfer.moved(original))));
        }
        if (terms.details() instanceof SplitDetails split) {
            return new RefundDetails(
                    originalId,
                    original.voucher().bankRef(),
                    Side.customer(requireNonNull(terms.accountId())),
                    split.calculation().payees());
        }
        throw Rejection.invalid(
                "procedure_id", "must name a transfer or a split, and this is a " + Wire.name(terms.bizType()));
    }

    private Money money(Currency originalCcy) {
        if (ccy != null && !ccy.equals(originalCcy)) {
            throw Rejection.invalid("ccy", "must be the original's currency, " + originalCcy);
        }
        return Rejection.reading("amount", () -> Money.parse(amount, originalCcy));
    }
}
