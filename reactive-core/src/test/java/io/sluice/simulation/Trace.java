package io.sluice.simulation;

import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Reassess;
import io.sluice.rules.funds.StepLine;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.procedure.bank.TransferCall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Writes a change for whoever replays a seed. Searching for {@code #ID} finds one Procedure's story. */
final class Trace {
    private Trace() {}

    static List<String> lines(Change change) {
        String about = change.written(Procedure.class).stream()
                .map(procedure -> " #" + procedure.id())
                .collect(Collectors.joining());
        List<String> lines = new ArrayList<>();
        lines.add(Times.format(change.now()) + about + " " + describe(change.command()));
        for (Effect effect : change.effects()) {
            if (effect instanceof Flow flow) {
                lines.add("   %s %s -> %s by %s, attention %s: %s"
                        .formatted(about, flow.from(), flow.to(), flow.operator(), flow.attention(), flow.remark()));
            } else if (effect instanceof Posting posting) {
                lines.add("   %s %s from %s to %s".formatted(about, posting.amount(), posting.from(), posting.to()));
            } else if (effect instanceof TransferCall call) {
                lines.add("   %s call %d: %s".formatted(about, call.number(), call.kind()));
            } else if (effect instanceof StepLine line) {
                lines.add("   %s %s: %s".formatted(about, line.step().kind(), line.outcome()));
            } else if (effect instanceof AuditEntry entry) {
                lines.add("   %s %s %s %s by %s"
                        .formatted(about, entry.topic(), entry.subjectId(), entry.action(), entry.operator()));
            }
        }
        for (Exposure exposure : change.written(Exposure.class)) {
            Assessment now = exposure.assessment();
            lines.add("    #%s %s: %s, %s, offers %s"
                    .formatted(
                            exposure.id().line() == 0 ? exposure.id().procedure() : exposure.id(),
                            exposure.standing(),
                            now.figures(),
                            now.conflict() ? "conflict" : "no conflict",
                            now.offer()));
        }
        return lines;
    }

    private static String describe(Command<?> command) {
        if (command instanceof BankAnswered answered) {
            return "answer to call %d: %s"
                    .formatted(answered.call().number(), answered.answer().result());
        }
        if (command instanceof BankReported reported) {
            return "report: %s of %s"
                    .formatted(reported.answer().result(), reported.answer().amount());
        }
        if (command instanceof Act act) {
            return "%s by %s at version %d".formatted(act.action(), act.actor().name(), act.version());
        }
        if (command instanceof BookCase booking) {
            return "%s of %s from %s to %s"
                    .formatted(
                            booking.bizType(),
                            booking.amount(),
                            booking.details().from(),
                            booking.details().to());
        }
        if (command instanceof Reassess reassess) {
            return "reassess #" + (reassess.id().line() == 0 ? reassess.id().procedure() : reassess.id());
        }
        return command.getClass().getSimpleName();
    }
}
