package io.sluice.rules.reconciliation;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.ReportFinding;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Message;
import java.time.LocalDate;

/** The commands that open and close cases about a channel's statements as a whole. */
public final class ChannelCases {
    private ChannelCases() {}

    public static Command<CaseId> missing(String channel, LocalDate day, String why) {
        return state(
                CaseKind.STATEMENT_MISSING, channel, day, StatementTrouble.STATEMENT_MISSING.with(channel, day, why));
    }

    public static Command<CaseId> came(String channel, LocalDate day) {
        return new CloseCase(id(CaseKind.STATEMENT_MISSING, channel, day), "The statement has come.");
    }

    /** For a day's lines that may repeat stored ones, of which there may be none left. */
    public static Command<CaseId> questions(String channel, LocalDate day, long open) {
        return open == 0
                ? new CloseCase(id(CaseKind.STATEMENT_QUESTION, channel, day), "No line of that day is in doubt.")
                : state(
                        CaseKind.STATEMENT_QUESTION,
                        channel,
                        day,
                        StatementTrouble.LINES_IN_DOUBT.with(channel, day, open));
    }

    /** For what the latest closing balance in one currency leaves unexplained, which may be nothing. */
    public static Command<CaseId> balance(String channel, Money unexplained) {
        return unexplained.minorUnits() == 0
                ? new CloseCase(
                        id(CaseKind.BALANCE_MISMATCH, channel, unexplained.ccy()),
                        "No standing statement's closing balance differs.")
                : state(
                        CaseKind.BALANCE_MISMATCH,
                        channel,
                        unexplained.ccy(),
                        StatementTrouble.BALANCE_UNEXPLAINED.with(channel, unexplained));
    }

    private static Command<CaseId> state(CaseKind kind, String channel, Object about, Message summary) {
        return new ReportFinding(
                id(kind, channel, about), new Case.Finding(kind, kind.priority(), summary, null, null, channel));
    }

    private static CaseId id(CaseKind kind, String channel, Object about) {
        return CaseId.of(kind, channel + ":" + about);
    }
}
