package io.sluice.banksim;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A simulated bank's reports in order, and which of them Sluice is known to have. Its book guards and stores it. */
final class ReportLog {
    private final List<BankReport> reports = new ArrayList<>();
    private final BitSet settled = new BitSet();

    void add(BankReport report) {
        reports.add(report);
    }

    void settle(int sequence) {
        settled.set(sequence - 1);
    }

    int last() {
        return reports.size();
    }

    List<BankReport> after(long sequence, int limit) {
        int from = clamp(sequence);
        return List.copyOf(reports.subList(from, clamp((long) from + limit)));
    }

    Stream<BankReport> unsettledAfter(long sequence) {
        return IntStream.iterate(
                        settled.nextClearBit(clamp(sequence)),
                        index -> index < reports.size(),
                        index -> settled.nextClearBit(index + 1))
                .mapToObj(reports::get);
    }

    private int clamp(long sequence) {
        return (int) Math.max(0, Math.min(sequence, reports.size()));
    }
}
