package io.sluice.rules.settings;

import io.sluice.rules.kernel.Setting;
import java.time.Instant;

/** From {@code since} on, tokens with this subject have shown this name. Only the subject tells one person from another. */
public record Person(String subject, String name, Instant since) implements Setting {}
