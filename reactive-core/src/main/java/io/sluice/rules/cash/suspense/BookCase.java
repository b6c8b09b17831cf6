package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.review.ThirdParties;
import io.sluice.rules.settings.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operator asks to move some of a case's money. A supervisor must approve.
 *
 * @param lineIds if the case is about a statement's line, the ids that the line carries
 * @param bankCode for a return: the bank that holds the payer's account, if that is not known
 */
public record BookCase(
        Caller caller,
        BizType bizType,
        Money amount,
        CaseBookingDetails details,
        List<String> lineIds,
        LinePayer payer,
        @Nullable String bankCode)
        implements Command<Created<Procedure>> {
    public BookCase(
            Caller caller,
            BizType bizType,
            Money amount,
            CaseBookingDetails details,
            List<String> lineIds,
            LinePayer payer) {
        this(caller, bizType, amount, details, lineIds, payer, null);
    }

    public BookCase(Caller caller, BizType bizType, Money amount, CaseBookingDetails details) {
        this(caller, bizType, amount, details, List.of());
    }

    public BookCase(Caller caller, BizType bizType, Money amount, CaseBookingDetails details, List<String> lineIds) {
        this(caller, bizType, amount, details, lineIds, LinePayer.UNKNOWN);
    }

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>();
        Stream.of(details.from().accountId(), details.to().accountId())
                .filter(Objects::nonNull)
                .forEach(keys::add);
        keys.addAll(List.of(details.caseId(), caller.key()));
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustBe(Role.OPERATOR);
        String channel = bizType == BizType.RETURN_TO_PAYER ? channelOf(details.to()) : null;
        CaseBookingDetails whole = channel == null
                ? details
                : details.paying(CasePayer.asPayee(decision, details.caseId(), channel, bankCode));
        var creation = new Creation(
                decision,
                caller,
                new Terms(bizType, details.mainAccount(), amount, 0, channel, null, null, whole),
                this::askedFor);
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        mustExist(decision, "from", details.from());
        mustExist(decision, bizType == BizType.ALLOCATE ? "account_id" : "to", details.to());
        if (bizType == BizType.ALLOCATE) {
            Creation.mustBeOpen(decision, details.to().accountId());
        }
        if (details.from().equals(details.to())) {
            throw Rejection.invalid("to", "must differ from from");
        }
        if (channel != null) {
            mustPayByHand(decision, channel);
        }
        AccountId payee = details.to().accountId();
        String payerName = payer.name() != null
                ? payer.nameFor(payee == null ? null : decision.get(payee))
                : CasePayer.of(decision, details.caseId()).name();
        if (details.to().accountId() != null && !CasePayer.hasOwnerAlready(decision, details.caseId())) {
            ThirdParties.mustBeWelcome(decision, decision.get(details.to().accountId()), payerName);
        }
        Draft draft = creation.start(null, details.remark());
        BookingProgress.of(draft).payerName = payerName;
        BookingProgress.of(draft).payerDigest = payer.numberDigest(Settings.of(decision));
        new CaseMoney(decision, draft.terms()).claim(draft.id(), lineIds);
        return new Created<>(draft.save(), true);
    }

    /** Refuses a channel that a return cannot leave by. */
    public static void mustPayByHand(Decision decision, String channel) {
        if (Settings.of(decision).bankOrReject(channel).automatic()) {
            throw Rejection.invalid("channel", "must be a manual one, since an operator pays it");
        }
    }

    /** The payee is looked up, and is no part of what was asked. */
    private boolean askedFor(Procedure first) {
        return first.terms().bizType() == bizType
                && first.terms().amount().equals(amount)
                && first.terms().details() instanceof CaseBookingDetails asked
                && asked.paying(null).equals(details);
    }

    private void mustExist(Decision decision, String field, Side side) {
        if (side.accountId() != null) {
            Creation.account(decision, field, side.accountId(), amount);
        } else if (channelOf(side) != null) {
            Settings.of(decision).bankOrReject(requireNonNull(channelOf(side)));
        } else if (!side.book().equals(Book.SUSPENSE)
                && !side.book().equals(Book.FEES)
                && !Settings.of(decision).clearing().containsKey(side.book())) {
            throw Rejection.invalid(field, "must be an account's id, suspense, fees, bank:CHANNEL or clearing:NAME");
        }
    }

    private static @Nullable String channelOf(Side side) {
        return side.book().atBank() ? side.book().channel() : null;
    }
}
