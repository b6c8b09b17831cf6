package io.sluice.console;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.sandbox.Sandbox;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Each test starts signed in to the shared demo, in a real browser. */
abstract class InTheDemo {
    static final String ACTIONS = ".page-head";

    final Browser browser = Browser.shared();
    final Sandbox sandbox = Sandbox.shared();

    @BeforeEach
    void followThePrintedLink() {
        browser.open(sandbox.ready.consoleUrl());
        browser.shows(".connection", "Live");
    }

    @AfterEach
    void nothingWasReloadedThrownOrBlocked() {
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.run("return window.neverReloaded")).isEqualTo(true);
    }

    @AfterAll
    static void leave() {
        Browser.leave();
    }
}
