package io.sluice.rules.procedure;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A {@code status} with its {@code ext_status}. Each kind of Procedure uses some of them. */
public enum State {
    FREEZE("new", "freeze"),
    WAITING("new", "waiting"),
    MANUAL_CONFIRM("new", "manual_confirm"),
    CONFIRMED("new", "confirmed"),
    NEW("new", ""),
    PENDING("pending", ""),
    DEDUCT_DONE("pending", "deduct_done"),
    UNFREEZE("pending", "unfreeze"),
    TRANSFER_AUTO("pending", "transfer_auto"),
    TRANSFER_MANUAL("pending", "transfer_manual"),
    MOVE_NEXT("pending", "move_next"),
    WAITING_TRADE("pending", "waiting_trade"),
    RETURN("pending", "return"),
    TRANSFER_REJECT("pending", "transfer_reject"),
    HELD("pending", "held"),
    SUBMITTING("pending", "submitting"),
    ACCEPTED("pending", "accepted"),
    TRANSFER_DONE("end_ok", "transfer_done"),
    DEPOSIT_OK("end_ok", "deposit_ok"),
    BOOKED("end_ok", "booked"),
    SPLIT_DONE("end_ok", "split_done"),
    REFUND_DONE("end_ok", "refund_done"),
    CANCELLED("end_cancel", ""),
    REJECTED("end_reject", ""),
    TRANSFER_REVERSED("end_reverse", "transfer_done"),
    DEPOSIT_REVERSED("end_reverse", "deposit_ok");

    private static final Map<String, State> BY_LABEL =
            Arrays.stream(values()).collect(Collectors.toMap(State::label, state -> state));

    private final String status;
    private final String extStatus;
    private final String label;

    State(String status, String extStatus) {
        this.status = status;
        this.extStatus = extStatus;
        this.label = status + "/" + extStatus;
    }

    public static State of(String label) {
        return find(label).orElseThrow(() -> new IllegalArgumentException("Unknown state " + label));
    }

    public static Optional<State> find(String label) {
        return Optional.ofNullable(BY_LABEL.get(label));
    }

    public String status() {
        return status;
    }

    public String extStatus() {
        return extStatus;
    }

    /** Written {@code status/ext_status}. */
    public String label() {
        return label;
    }

    public boolean end() {
        return status.startsWith("end_");
    }

    public boolean waitsForPersonOrDate() {
        return switch (this) {
            case MANUAL_CONFIRM, DEDUCT_DONE, TRANSFER_MANUAL, MOVE_NEXT, WAITING_TRADE, HELD -> true;
            default -> false;
        };
    }
}
