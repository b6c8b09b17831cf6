package io.sluice.rules.procedure.bank;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Reason;
import org.jspecify.annotations.Nullable;

/** What a kind of Procedure tells {@link BankCalls} about itself. */
public interface BankRole {

    /** Whether this one has anything to send. A reported deposit, say, has not. */
    default boolean instructs(Draft draft) {
        return draft.terms().bankAccountId() != null;
    }

    /** Whether it is in the state in which its transfer is sent and awaited. */
    boolean sending(Draft draft);

    /** Whether it has yet to reach that state. */
    boolean beforeSending(Draft draft);

    ChannelRules.@Nullable Polling polling(ChannelRules channel);

    /** What has turned against it since it was let through, if anything. */
    @Nullable
    Reason lastCheck(Draft draft);

    /** Whether it could be asking again for a transfer that was made in a time which a restore has lost. */
    boolean mayRepeatLost(Draft draft);

    /** Notes the bank's own reference for the transfer. */
    default void learn(Draft draft, String transferRef) {
        draft.paidUnder(transferRef);
    }

    /** Tells any other Procedure that stands for the same money what became of it. */
    default void passOn(Draft draft, BankResult word) {}

    /** Whether a final word means anything for this kind of Procedure. One that does not is never acted on. */
    default boolean understands(BankResult word) {
        return true;
    }
}
