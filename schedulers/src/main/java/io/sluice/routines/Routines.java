package io.sluice.routines;

import io.sluice.backoffice.books.ClientMoney;
import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.WaitingCredits;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.StatementSource;
import io.sluice.jobs.Routine;
import io.sluice.runtime.node.Node;
import io.sluice.runtime.switchboard.Line;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lists the routines. */
public final class Routines {
    private Routines() {}

    public static List<Routine> of(Node node, List<ChannelConfig> channels) {
        List<Routine> routines = new ArrayList<>(List.of(
                new RouteReviews(node.engine(), node.database(), node.clock(), node.currentSettings()),
                new WatchCalendars(node.engine(), node.clock()),
                new SweepStuck(node.engine(), node.database(), node.clock(), node.currentSettings()),
                new NightlyAudit(node.engine(), node.database(), node.clock(), node.currentSettings(), node.keys()),
                new AddPartitions(node.database(), node.clock()),
                new SumDays(node.database(), node.clock()),
                new WatchClientMoney(
                        node.engine(), node.database(), node.clock(), ClientMoney.segregatedAmong(channels)),
                new SettleMerchants(node.engine(), node.database(), node.clock(), node.currentSettings()),
                new NightlyMerchantCheck(
                        node.engine(), node.database(), node.clock(), node.currentSettings(), node.switchboard())));
        for (Line line : node.switchboard().lines()) {
            line.channel()
                    .reportSources()
                    .forEach(source -> routines.add(new FetchReports(node.clock(), node.inboxes(), line, source)));
            line.channel()
                    .link()
                    .ifPresent(link -> routines.add(new HoldLink(node.clock(), node.inboxes(), line.name(), link)));
        }
        List<Reconciler> reconcilers = channels.stream()
                .map(channel -> Reconciler.of(node.engine(), node.database(), node.clock(), node.vault(), channel))
                .toList();
        for (Reconciler reconciler : reconcilers) {
            Optional<StatementSource> source = node.switchboard().lines().stream()
                    .filter(line -> line.name().equals(reconciler.channel().name()))
                    .findFirst()
                    .flatMap(line -> line.channel().statements());
            NightlyReconciliation.of(reconciler, source).ifPresent(routines::add);
        }
        routines.addAll(List.of(
                new WatchDifferences(node.database(), node.clock(), reconcilers),
                new WatchPaymentFiles(
                        node.engine(), node.database(), node.clock(), node.currentSettings(), reconcilers),
                new MatchDeposits(node.engine(), node.database(), node.clock(), WaitingCredits.of(reconcilers)),
                new NoteBankDates(node.engine(), node.database(), node.clock()),
                new ApplyImports(node.engine(), node.database(), node.clock())));
        return routines;
    }
}
