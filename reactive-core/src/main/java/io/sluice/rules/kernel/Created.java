package io.sluice.rules.kernel;

/** The answer to a request that may be a repeat: the record, and whether this request made it. */
public record Created<T>(T value, boolean first) {}
