package io.sluice.channel;

/** Makes channels of one kind from their configuration. Kinds are found with {@link java.util.ServiceLoader}. */
public interface ChannelKind {
    /** What a channel's {@code kind} setting says. */
    String name();

    /** May block. Throws {@link IllegalArgumentException} for a setting that is missing or wrong. */
    Channel open(ChannelConfig config);
}
