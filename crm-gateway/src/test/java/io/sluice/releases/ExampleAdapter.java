package io.sluice.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.spi.ToolProvider;

/** The adapter in docs/adding-a-bank.md. */
public final class ExampleAdapter {
    private ExampleAdapter() {}

    /** Builds its jar as that page says, in a scratch folder. */
    public static Path build(String classPath, Path folder) throws IOException {
        String page = Files.readString(Release.ROOT.resolve("docs/adding-a-bank.md"));
        Path source = Files.writeString(
                folder.resolve("ExampleBank.java"),
                page.split("```java\n", -1)[1].split("```", -1)[0]);
        Path classes = folder.resolve("classes");
        Path jar = folder.resolve("example-bank.jar");
        Files.writeString(
                Files.createDirectories(classes.resolve("META-INF/services")).resolve("io.sluice.channel.ChannelKind"),
                "example.ExampleBank");
        tool("javac", "-proc:none", "--release", "17", "-cp", classPath, "-d", classes.toString(), source.toString());
        tool("jar", "--create", "--file", jar.toString(), "-C", classes.toString(), ".");
        return jar;
    }

    private static void tool(String name, String... arguments) {
        assertThat(ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
