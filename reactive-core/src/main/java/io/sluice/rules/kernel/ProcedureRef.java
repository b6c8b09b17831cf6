package io.sluice.rules.kernel;

/** Points at a Procedure, for the records that a Procedure itself uses: its cases and its reviews. */
public interface ProcedureRef {
    long value();
}
