package io.sluice.rules.settings;

import io.sluice.rules.kernel.Setting;

/** Whether the router may give reviews to a person. */
public record Duty(String person, boolean supervisor, boolean onDuty) implements Setting {}
