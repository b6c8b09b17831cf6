package io.sluice.rules.calendar;

/** An exchange whose closures a market observes. SSE stands for Shenzhen too: the two close together. */
public enum Exchange {
    HKEX,
    NYSE,
    SSE
}
