package io.sluice.api.books;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.testing.Rig;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ClientMoneyTest extends FinanceSteps {
    ClientMoneyTest() {
        super("SEK");
    }

    @Test
    void aDebtorNeverHidesWhatTheOthersAreOwed() {
        String saver = account("0");
        String borrower = account("1000");
        deposit(saver, "1000.00", "manual");
        assertThat(report(today())).isEqualTo("1000.00 0.00 0.00 1000.00 1000.00 0.00 0.00");

        // The borrower pays the saver on credit. The banks hold no more than before.
        transfer(borrower, saver, "300.00");
        LocalDate shortDay = today();
        String wasShort = "1300.00 300.00 0.00 1300.00 1000.00 0.00 300.00";
        assertThat(report(shortDay)).isEqualTo(wasShort);
        assertThat(csv("/v1/trial-balance.csv")).contains("SEK,available,300.00,1300.00,1000.00,300.00,1300.00");
        assertThat(csv("/v1/client-money.csv"))
                .contains("SEK,1300.00,300.00,0.00,0.00,0.00,1300.00,1000.00,0.00,300.00");

        nextMorning();
        JsonNode found =
                Rig.eventually(this::openCases, cases -> !cases.isEmpty()).get(0);
        assertThat(fields(found, "priority", "summary"))
                .startsWith("P0 At the end of " + shortDay)
                .contains("lacked 300.00 SEK");
        sandbox.operator1
                .post("/v1/cases/" + id(found) + "/actions/resolve", body("remark", "Seen"))
                .refused(403, "forbidden");

        // Money at the firm's own bank is no cover.
        deposit(borrower, "100.00", "firm");
        assertThat(report(today())).isEqualTo("1300.00 200.00 0.00 1300.00 1000.00 0.00 300.00");
        deposit(borrower, "200.00", "hsbc");
        deposit(borrower, "150.00", "hsbc");
        transfer(borrower, "clearing:trading", "150.00");
        assertThat(report(today())).isEqualTo("1300.00 0.00 0.00 1300.00 1350.00 50.00 0.00");
        assertThat(report(shortDay))
                .as("a past day, whose debtor has since paid")
                .isEqualTo(wasShort);
        assertThat(csv("/v1/trial-balance.csv?date=" + shortDay))
                .contains("SEK,available,300.00,1300.00,1000.00,300.00,1300.00");

        sandbox.supervisor1
                .post("/v1/cases/" + id(found) + "/actions/resolve", body("remark", "Made good"))
                .expect(200);
    }

    @Test
    void aMisspeltFilterIsRefused() {
        sandbox.viewer.send("GET", "/v1/client-money?day=2026-03-02", null).refused(400, "invalid_request");
        sandbox.viewer.send("GET", "/v1/client-money?date=soon", null).refused(400, "invalid_request");
        sandbox.viewer.send("GET", "/v1/client-money.csv", null).refused(403, "forbidden");
    }

    private String report(LocalDate day) {
        return fields(
                own(sandbox.viewer.list("/v1/client-money?date=" + day)),
                "owed",
                "lent",
                "suspense",
                "required",
                "segregated",
                "surplus",
                "shortfall");
    }

    private List<JsonNode> openCases() {
        return sandbox.viewer.list("/v1/cases?state=open&kind=client_money_shortfall").stream()
                .filter(found -> found.get("summary").asString().contains(ccy))
                .toList();
    }
}
