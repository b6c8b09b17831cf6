package io.sluice.rules.review;

/** Where a review stands. */
public enum ReviewState {
    PENDING,
    ASSIGNED,
    ESCALATED,
    APPROVED,
    REJECTED,
    WITHDRAWN;

    public boolean open() {
        return this == PENDING || this == ASSIGNED || this == ESCALATED;
    }
}
