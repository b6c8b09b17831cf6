package io.sluice.routines;

import io.sluice.channel.ChannelConfig;
import io.sluice.channel.Line;
import io.sluice.engine.Node;
import io.sluice.jobs.Routine;
import java.util.ArrayList;
import java.util.List;

/** Lists the routines. */
public final class Routines {
    private Routines() {}

    public static List<Routine> of(Node node, List<ChannelConfig> channels) {
        List<Routine> routines = new ArrayList<>(List.of(
                new RouteReviews(node), new WatchCalendars(node), new SweepStuck(node), new NightlyAudit(node)));
        for (Line line : node.switchboard().lines()) {
            line.channel().reportSources().forEach(source -> routines.add(new FetchReports(node, line, source)));
            line.channel().link().ifPresent(link -> routines.add(new HoldLink(node, line.name(), link)));
        }
        return routines;
    }
}
