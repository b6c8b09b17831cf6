package io.sluice.rules.settings;

/** Who must approve, from the least to the most. */
public enum Tier {
    OPERATOR,
    SUPERVISOR,
    TWO_SUPERVISORS;

    public int approvals() {
        return this == TWO_SUPERVISORS ? 2 : 1;
    }
}
