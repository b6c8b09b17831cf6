package io.sluice.cli;

import io.sluice.backoffice.audit.Verifier;
import java.io.PrintStream;
import java.time.Duration;

/** Shows how far a long job has come: one line that is redrawn on a terminal, and a line for each tenth in a log. */
final class ProgressBar implements Verifier.Meter, AutoCloseable {
    private static final int WIDTH = 30;

    /** A job that is over sooner shows nothing. */
    private static final Duration QUIET_START = Duration.ofSeconds(1);

    private final PrintStream out = System.err;

    @SuppressWarnings(
            "SystemConsoleNull") // Only Java 22 to 24 give a console with no terminal, and then the bar is merely
    // redrawn.
    private final boolean terminal = System.console() != null;

    private final long startNanos = System.nanoTime();
    private String shownStage = "";
    private long shownStep = -1;

    @Override
    public void at(String stage, long done, long total) {
        int percent = total == 0 ? 100 : (int) Math.min(100, done * 100 / total);
        long step = terminal ? percent : percent / 10;
        if ((step == shownStep && stage.equals(shownStage)) || System.nanoTime() - startNanos < QUIET_START.toNanos()) {
            return;
        }
        shownStage = stage;
        shownStep = step;
        int filled = percent * WIDTH / 100;
        String line = "%-12s [%s%s] %3d%%".formatted(stage, "#".repeat(filled), " ".repeat(WIDTH - filled), percent);
        out.print(terminal ? "\r" + line : line + "\n");
    }

    @Override
    public void close() {
        if (terminal && shownStep >= 0) {
            out.println();
        }
    }
}
