package io.sluice.console;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.id;

import io.sluice.sandbox.Sandbox;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class OutsideFundsPageTest extends InTheDemo {
    @Test
    void anAccountSaysWhereItsFundsAreAndItsStepsAreListed() {
        String user = UUID.randomUUID().toString();
        String account = id(sandbox.service
                .post(
                        "/v1/accounts",
                        body(
                                "user_id",
                                user,
                                "trade_acc_id",
                                user,
                                "market",
                                "HK",
                                "ccy",
                                "HKD",
                                "holder_name",
                                "Holder",
                                "funds",
                                "outside"))
                .expect(201));
        String deposit = id(sandbox.service.create("/v1/deposits", Sandbox.arrival(account, "71.23", user)));

        browser.go("accounts/" + account);
        browser.shows("main", "Its balance is in the asset system", "71.23");
        browser.go("procedures/" + deposit);
        browser.shows("main tbody tr", "Credit", "71.23", "Done");
        browser.go("reconciliation?tab=funds");
        browser.shows("main tbody tr", deposit, "Credit", "71.23", "Done");
    }
}
