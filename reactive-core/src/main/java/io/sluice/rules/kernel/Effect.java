package io.sluice.rules.kernel;

/** Something that a decision adds rather than replaces: a Flow, a posting, an audit entry, a call to a bank. */
public interface Effect {}
