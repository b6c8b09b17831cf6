package io.sluice.decision;

/** What a caller may do. */
public enum Role {
    SERVICE,
    VIEWER,
    OPERATOR,
    SUPERVISOR,
    ADMIN
}
