package io.sluice.perf.compare;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The CPU time of this process's threads, by whose work they do. The JIT and the collector are not among them. */
record ThreadTimes(Map<String, Long> nanos) {
    static ThreadTimes now() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return new ThreadTimes(Stream.of(threads.dumpAllThreads(false, false, 0))
                .collect(Collectors.groupingBy(
                        thread -> owner(thread.getThreadName()),
                        TreeMap::new,
                        Collectors.summingLong(thread -> threads.getThreadCpuTime(thread.getThreadId())))));
    }

    /** Words to add to a round's line. */
    String eachSince(ThreadTimes earlier, long withdrawals) {
        var words = new StringJoiner(", ", "; Java's microseconds for each: ", "");
        nanos.forEach((owner, total) ->
                words.add(owner + " " + (total - earlier.nanos.getOrDefault(owner, 0L)) / 1000 / withdrawals));
        return words.toString();
    }

    private static String owner(String thread) {
        return Stream.of("load", "bank").filter(thread::startsWith).findFirst().orElse("server");
    }
}
