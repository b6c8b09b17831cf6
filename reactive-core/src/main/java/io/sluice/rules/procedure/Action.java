package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import org.jspecify.annotations.Nullable;

/** What people can do to a Procedure, and who. Where each is allowed comes from the Procedure's table. */
public enum Action {
    MANUAL_CONFIRM(Trigger.APPROVED, Role.OPERATOR),
    MANUAL_REJECT(Trigger.DECLINED, Role.OPERATOR),
    REJECT(Trigger.REJECT, Role.OPERATOR),
    CANCEL(Trigger.CANCEL, Role.SUPERVISOR),
    START_TRANSFER(Trigger.START_TRANSFER, Role.OPERATOR),
    MOVE_NEXT(Trigger.MOVE_NEXT, Role.OPERATOR),
    TRANSFER_DONE(Trigger.TRANSFER_DONE, Role.OPERATOR),
    TRANSFER_FAILED(Trigger.TRANSFER_FAILED, Role.OPERATOR),
    FORCE_ROLLBACK(Trigger.ROLLBACK, Role.SUPERVISOR),
    FORCE_COMPLETE(Trigger.COMPLETE, Role.SUPERVISOR),
    REVERSE(Trigger.REVERSE, Role.SUPERVISOR),
    RELEASE_HOLD(Trigger.RELEASE_HOLD, Role.OPERATOR),
    CAPTURE(Trigger.CAPTURE, Role.SUPERVISOR),
    /** No person may: with a capture, one of them could turn any small hold into a large payment. */
    INCREASE(Trigger.INCREASE, Role.SERVICE),
    VOID(Trigger.VOID, Role.OPERATOR);

    private final Trigger trigger;
    private final Role role;

    Action(Trigger trigger, Role role) {
        this.trigger = trigger;
        this.role = role;
    }

    public Trigger trigger() {
        return trigger;
    }

    public Role role() {
        return role;
    }

    /** Its name in the API, where both kinds of force are one action with a {@code mode}. */
    public String path() {
        return mode() == null ? Wire.name(this) : "force";
    }

    public @Nullable String mode() {
        return this == FORCE_ROLLBACK ? "rollback" : this == FORCE_COMPLETE ? "complete" : null;
    }

    boolean vote() {
        return this == MANUAL_CONFIRM || this == MANUAL_REJECT;
    }

    /** Whether the caller that created the Procedure may do it too, whatever their role. */
    public boolean openToCreator() {
        return this == CANCEL || this == RELEASE_HOLD || this == CAPTURE || this == INCREASE || this == VOID;
    }

    /** Whether it only stops a Procedure that has not been sent. No request that waits for approval wants the opposite. */
    boolean onlyStops() {
        return this == MANUAL_REJECT || this == REJECT || this == CANCEL;
    }

    /** Whether it can create or destroy money if it is wrong. */
    boolean risky() {
        return this == TRANSFER_FAILED || this == FORCE_ROLLBACK || this == FORCE_COMPLETE || this == REVERSE;
    }
}
