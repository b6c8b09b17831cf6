package io.sluice.rules.procedure;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Message;
import java.time.Instant;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks for a person's attention, and keeps the Procedure's cases in step with it. */
public final class Flags {
    private Flags() {}

    public static boolean has(Draft draft, Attention flag) {
        return draft.progress().flags.contains(flag);
    }

    /** Raises a flag with its case and a Flow, unless it is up. */
    public static void raise(Draft draft, Attention flag, Message summary) {
        if (set(draft, flag, summary)) {
            draft.note(Draft.Cause.system(summary.text()));
        }
    }

    /** Raises a flag if a deadline has passed. Returns the deadline while it is still ahead. */
    public static @Nullable Instant raiseAt(Draft draft, Instant deadline, Attention flag, Message summary) {
        if (draft.now().isBefore(deadline)) {
            return deadline;
        }
        raise(draft, flag, summary);
        return null;
    }

    /** The same as {@link #raise} within a transition, whose own Flow will show it. Returns whether anything changed. */
    public static boolean set(Draft draft, Attention flag, Message summary) {
        if (has(draft, flag)) {
            return false;
        }
        draft.progress().flags =
                Stream.concat(draft.progress().flags.stream(), Stream.of(flag)).toList();
        CaseKind kind = flag.caseKind();
        if (kind != null) {
            Cases.open(draft.decision(), draft.caseId(kind), finding(draft, kind, summary));
        }
        return true;
    }

    /** Lowers a flag whose cause has gone, with a Flow, if it is up. */
    public static void lower(Draft draft, Attention flag, String why) {
        if (clear(draft, flag, why)) {
            draft.note(Draft.Cause.system(why));
        }
    }

    /** The same within a transition. Returns whether anything changed. */
    public static boolean clear(Draft draft, Attention flag, String why) {
        if (!has(draft, flag)) {
            return false;
        }
        draft.progress().flags =
                draft.progress().flags.stream().filter(other -> other != flag).toList();
        if (flag.caseKind() != null) {
            Cases.closeItself(draft.decision(), draft.caseId(flag.caseKind()), why);
        }
        return true;
    }

    public static Case.Finding finding(Draft draft, CaseKind kind, Message summary) {
        Terms terms = draft.terms();
        return new Case.Finding(kind, kind.priority(), summary, draft.id(), terms.accountId(), terms.channel());
    }

    static void leaveState(Draft draft, State next) {
        for (Attention flag : draft.progress().flags) {
            if (flag.endsWithState()) {
                clear(draft, flag, "The Procedure has moved on to " + next.label() + ".");
            }
        }
    }
}
