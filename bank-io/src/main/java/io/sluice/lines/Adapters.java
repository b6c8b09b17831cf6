package io.sluice.lines;

import io.sluice.channel.Channel;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.ChannelKind;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the adapter for a channel: among Sluice's own, and in the jars that the channel's {@code jar} setting names. */
public final class Adapters {
    private Adapters() {}

    /** Throws {@link IllegalArgumentException} for a setting that is missing or wrong. */
    public static Channel open(ChannelConfig config) {
        Map<String, ChannelKind> kinds = config.get("jar", "", Adapters::kindsWith);
        ChannelKind kind = config.get(
                "kind",
                name -> Optional.ofNullable(kinds.get(name))
                        .orElseThrow(() ->
                                new IllegalArgumentException("must be manual, sftp or one of " + kinds.keySet())));
        Channel channel = kind.open(config);
        if (!channel.rules().name().equals(config.name())) {
            channel.close();
            throw new IllegalArgumentException(
                    "The adapter " + kind.name() + " must give its rules the channel's name, " + config.name());
        }
        return channel;
    }

    /** The jars see Sluice's classes and libraries, and stay open for as long as the process lives. */
    private static Map<String, ChannelKind> kindsWith(String jars) {
        ClassLoader loader = ChannelKind.class.getClassLoader();
        if (!jars.isBlank()) {
            loader = new URLClassLoader(
                    Stream.of(jars.split(",", -1)).map(Adapters::location).toArray(URL[]::new), loader);
        }
        Map<String, ChannelKind> kinds = new TreeMap<>();
        try {
            ServiceLoader.load(ChannelKind.class, loader).forEach(kind -> kinds.put(kind.name(), kind));
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new IllegalArgumentException("holds an adapter that cannot be loaded: " + e.getMessage(), e);
        }
        return kinds;
    }

    private static URL location(String jar) {
        Path file = Path.of(jar.strip());
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException("names " + file + ", which is not a file");
        }
        try {
            return file.toUri().toURL();
        } catch (MalformedURLException e) {
            throw new IllegalArgumentException("names " + file + ", which cannot be opened", e);
        }
    }
}
