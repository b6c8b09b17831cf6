package io.sluice.console;

import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.cli.AfterRestore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A supervisor works through a restore in the console. */
class LostPaymentsPageTest extends AfterRestore {
    @AfterAll
    static void leave() {
        Browser.leave();
    }

    @Test
    void aLostTimeIsWaivedAndARepeatIsTied() {
        Browser browser = Browser.shared();
        JsonNode repeat = loseAndRepeat();
        browser.open(url());
        browser.run(
                "sessionStorage.setItem('sluice.session', JSON.stringify({token: arguments[0]}))", supervisorsToken());
        browser.open(url() + "/#/reconciliation?tab=lost");
        browser.shows("main", BANK, "Awaits statements", "No statement shows a lost payment.");
        browser.press("main", "Waive statements");
        browser.confirm("The bank says that it made no payment");
        browser.shows("main tbody", "supervisor");

        reconcile();
        resume().expect(200);
        browser.go("procedures/" + id(repeat));
        browser.shows("main", "Lost payments that this could be", "200.00");
        browser.press("main", "This is the same payment");
        browser.confirm("The bank confirms the payee");

        await(repeat, PAID);
        browser.go("reconciliation?tab=lost");
        browser.shows("main", "Covered", "200.00", id(repeat));
        assertThat(paid()).containsExactly("200.00");
        assertThat(browser.errors()).isEmpty();
    }
}
