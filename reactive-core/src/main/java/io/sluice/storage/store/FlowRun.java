package io.sluice.storage.store;

import io.sluice.rules.kernel.Actor;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.store.History.Sealed;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code flow_run}: one Flow, and the plain steps that Sluice took straight after it. The view {@code flow}
 * gives them back one by one, exactly as they were sealed.
 */
public record FlowRun(Sealed<FlowRow> first, List<Sealed<FlowRow>> later) {
    static final Columns<FlowRun> COLUMNS = new Columns<FlowRun>()
            .and(FlowRow.COLUMNS, run -> run.first().row())
            .int8("seal", run -> run.first().seal())
            .text("later_states", FlowRun::laterStates)
            .int8Array("later_seals", FlowRun::laterSeals)
            .asRowsOf("new_flow");

    static List<FlowRun> of(List<Sealed<FlowRow>> flows) {
        List<FlowRun> runs = new ArrayList<>();
        int start = 0;
        for (int end = 1; end <= flows.size(); end++) {
            if (end == flows.size()
                    || !followsPlainly(flows.get(end - 1).row(), flows.get(end).row())) {
                runs.add(new FlowRun(flows.get(start), flows.subList(start + 1, end)));
                start = end;
            }
        }
        return runs;
    }

    public @Nullable String laterStates() {
        if (later.isEmpty()) {
            return null;
        }
        var states = new StringJoiner(" ");
        later.forEach(flow -> states.add(flow.row().toState()));
        return states.toString();
    }

    public long @Nullable [] laterSeals() {
        return later.isEmpty() ? null : later.stream().mapToLong(Sealed::seal).toArray();
    }

    /** Whether the view would make this very row from its state alone. */
    private static boolean followsPlainly(FlowRow before, FlowRow next) {
        return next.equals(new FlowRow(
                before.procedureId(),
                before.version() + 1,
                before.batchId(),
                before.createdAt(),
                before.toState(),
                next.toState(),
                Actor.SYSTEM.name(),
                null,
                null,
                null,
                null));
    }
}
