package io.sluice.api.overview;

import io.sluice.money.Currency;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.State;
import io.sluice.storage.store.ActivityBlock;
import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The Procedures that were created in some stretch of time, as they now stand. */
@Schema(name = "Activity")
record ActivityView(
        String from,
        long created,
        @Schema(description = "In end_ok") long succeeded,

        @Schema(description = "Rejected or reversed. A cancellation is neither a success nor a failure.")
        long failed,

        @Schema(description = "From creation to the last Flow, of the withdrawals that succeeded; within 5%") @Nullable
        Long medianMillis,

        @Nullable Long p95Millis) {

    /** The amounts that succeeded, of one kind and currency. */
    @Schema(name = "Volume")
    record VolumeView(String bizType, String ccy, long count, String amount) {}

    static ActivityView of(Instant from, List<ActivityBlock.Tally> tallies) {
        NavigableMap<Long, Long> byMillis = new TreeMap<>();
        long created = 0;
        long succeeded = 0;
        long failed = 0;
        for (ActivityBlock.Tally tally : tallies) {
            created += tally.count();
            if (succeeded(tally)) {
                succeeded += tally.count();
                // Most other kinds end in the commit that creates them, and would hide a slow bank.
                if (tally.bizType().equals(Wire.name(BizType.CASH_WITHDRAW))) {
                    byMillis.merge(tally.millis(), tally.count(), Long::sum);
                }
            } else if (tally.state().end() && tally.state() != State.CANCELLED) {
                failed += tally.count();
            }
        }
        return new ActivityView(
                Times.format(from), created, succeeded, failed, percentile(byMillis, 50), percentile(byMillis, 95));
    }

    static List<VolumeView> volumes(List<ActivityBlock.Tally> tallies) {
        return tallies.stream()
                .filter(ActivityView::succeeded)
                .collect(Collectors.groupingBy(
                        tally -> tally.bizType() + " " + tally.ccy(), TreeMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(ActivityView::volume)
                .toList();
    }

    private static VolumeView volume(List<ActivityBlock.Tally> alike) {
        Currency ccy = alike.get(0).ccy();
        BigDecimal minorUnits =
                alike.stream().map(ActivityBlock.Tally::minorUnits).reduce(BigDecimal.ZERO, BigDecimal::add);
        return new VolumeView(
                alike.get(0).bizType(),
                ccy.code(),
                alike.stream().mapToLong(ActivityBlock.Tally::count).sum(),
                minorUnits.movePointLeft(ccy.decimals()).toPlainString());
    }

    private static boolean succeeded(ActivityBlock.Tally tally) {
        return tally.state().status().equals("end_ok");
    }

    private static @Nullable Long percentile(NavigableMap<Long, Long> byMillis, int percent) {
        long total = byMillis.values().stream().mapToLong(Long::longValue).sum();
        long seen = 0;
        for (var band : byMillis.entrySet()) {
            seen += band.getValue();
            if (seen * 100 >= total * percent) {
                return band.getKey();
            }
        }
        return null;
    }
}
