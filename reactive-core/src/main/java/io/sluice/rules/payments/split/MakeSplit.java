package io.sluice.rules.payments.split;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.payments.provider.AtProvider;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a split.
 *
 * @param channel the provider's; null to split on the ledger
 */
public record MakeSplit(
        Caller caller,
        AccountId from,
        Money amount,
        long fee,
        @Nullable String channel,
        String orderId,
        SplitDetails.Order order)
        implements Command<Created<Procedure>> {

    @Override
    public List<Key<?>> needs() {
        return List.of(from, SplitRule.key(order.ruleId()), caller.key(), businessKey());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustHave(Grant.PAYMENTS);
        SplitRule rule = decision.getOrReject(
                SplitRule.key(order.ruleId()), () -> Rejection.invalid("rule_id", "names no split rule"));
        SplitRule.Version version = version(rule, decision.now());
        var details = new SplitDetails(
                order,
                rule.name(),
                rule.ccy(),
                version.number(),
                version.formula(),
                version.formula().divide(amount, fee));
        var creation = new Creation(
                decision,
                caller,
                new Terms(BizType.SPLIT, from, amount, fee, channel, null, orderId, details),
                this::sameRequest);
        ProcedureId holder = creation.repeat() == null ? decision.find(businessKey()) : null;
        if (holder != null && !sameMoney(decision.get(holder))) {
            Procedure first = decision.get(holder);
            // Anyone can guess an order's number, so another service's clash casts no doubt on the first split.
            throw first.voucher().caller().equals(caller.actor().name())
                    ? decision.noted(conflict(decision, first, version))
                    : Creation.duplicate("order_id", holder);
        }
        creation.uniqueBy("order_id", businessKey(), this::sameRequest);
        if (creation.repeat() != null) {
            return creation.repeat();
        }
        Creation.account(decision, "from_account_id", from, amount);
        if (channel != null && Settings.of(decision).channelOrReject(channel).splits() == null) {
            throw Rejection.invalid("channel", "must be a split provider's. Leave it out to split on the ledger");
        }
        if (fee > 0 && version.formula().feeFrom() == null) {
            throw Rejection.invalid("fee", "needs a rule that names a fee_account_id");
        }
        decision.need(details.otherAccounts());
        return new Created<>(creation.start(null, null).save(), true);
    }

    private SplitRule.Version version(SplitRule rule, Instant now) {
        SplitRule.Version version =
                order.ruleVersion() == null ? rule.current(now) : rule.version("rule_version", order.ruleVersion());
        if (version == null || !version.inEffect(now)) {
            throw Rejection.invalid(
                    version == null ? "rule_id" : "rule_version", "is not approved, or has not yet come into effect");
        }
        return version;
    }

    /** A repeat that names no version is the same request, even if a later version has come into effect since. */
    private boolean sameMoney(Procedure earlier) {
        Terms terms = earlier.terms();
        return terms.details() instanceof SplitDetails split
                && from.equals(terms.accountId())
                && amount.equals(terms.amount())
                && fee == terms.fee()
                && Objects.equals(channel, terms.channel())
                && order.ruleId().equals(split.order().ruleId())
                && (order.ruleVersion() == null || order.ruleVersion() == split.ruleVersion());
    }

    private boolean sameRequest(Procedure earlier) {
        if (!sameMoney(earlier)) {
            return false;
        }
        SplitDetails.Order first = Split.details(earlier.terms()).order();
        return orderId.equals(earlier.terms().businessKey())
                && order.batchNo().equals(first.batchNo())
                && order.basis() == first.basis()
                && Objects.equals(order.eventType(), first.eventType())
                && Objects.equals(order.eventId(), first.eventId());
    }

    /** One of the two requests is wrong, and only a person can find out which. */
    private Rejection conflict(Decision decision, Procedure first, SplitRule.Version version) {
        Draft draft = Draft.of(decision, first);
        String asked = "%s asked for this order and batch again, with %s from account %s under rule %s, version %d."
                .formatted(caller.actor().name(), amount, from, order.ruleId(), version.number());
        boolean stopped = AtProvider.stop(draft, Reason.of(Reason.Code.CONFLICTING_REQUEST), Draft.Cause.system(asked));
        Message fate = stopped
                ? Trouble.SPLIT_STOPPED.with(asked)
                : Trouble.SPLIT_REPEATED.with(asked, draft.state().label());
        Cases.open(
                decision, draft.caseId(CaseKind.SPLIT_CONFLICT), Flags.finding(draft, CaseKind.SPLIT_CONFLICT, fate));
        if (stopped) {
            draft.save();
        }
        return Creation.duplicate("order_id", first.id());
    }

    private ProcedureKey businessKey() {
        return ProcedureKey.split(orderId, order.batchNo());
    }
}
