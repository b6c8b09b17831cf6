package io.sluice.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a file cannot say for itself. */
final class SpellingOptions {
    @Option(names = "--charset", description = "Such as GB18030 or Big5. Default: UTF-8")
    @Nullable
    String charset;

    @Option(names = "--decimal-mark", paramLabel = "MARK", description = "point or comma, for amounts such as 1,234.")
    @Nullable
    String decimalMark;

    Map<String, String> given() {
        return Map.of("charset", Objects.toString(charset, ""), "decimal-mark", Objects.toString(decimalMark, ""));
    }

    static Path mustBeFile(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + " is not a file.");
        }
        return file;
    }
}
