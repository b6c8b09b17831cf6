package io.sluice.rules.calendar;

import java.time.LocalTime;

/** How a deployment runs one market. An always-open market has a trading day from each midnight to the next. */
public record MarketHours(LocalTime cutOff, boolean alwaysOpen) {}
