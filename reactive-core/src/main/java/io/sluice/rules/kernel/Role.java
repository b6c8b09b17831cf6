package io.sluice.rules.kernel;

/** What a caller may do. */
public enum Role {
    SERVICE,
    VIEWER,
    OPERATOR,
    SUPERVISOR,
    ADMIN
}
