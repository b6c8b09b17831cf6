package io.sluice.settings;

/** Whether the router may give reviews to a person. */
public record Duty(String person, boolean supervisor, boolean onDuty) implements Setting {}
