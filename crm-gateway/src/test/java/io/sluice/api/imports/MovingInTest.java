package io.sluice.api.imports;

import static io.sluice.sandbox.Sandbox.id;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.cli.Sluice;
import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class MovingInTest {
    private static final String ACCOUNTS = "user_id,trade_acc_id,market,ccy,holder_name,balance\n";

    private final Sandbox sandbox = Sandbox.shared();
    private final String user = UUID.randomUUID().toString().replace("-", "");

    @TempDir
    Path folder;

    @Test
    void everyKindOfRowTakesEffectOnceAndOnlyAfterASecondPersonApproves() throws IOException {
        String file = """
                record,user_id,trade_acc_id,market,ccy,holder_name,balance,credit_limit,amount,hold_type,apply_id,channel,number,mandate,task_id
                hold,,#,HK,HKD,,,,25.00,CASH_OUT,#,,,,
                account,#,#,HK,HKD,Holder,"1,000.00",,,,,,,,
                account,#,#,us,USD,Holder,(5.00),10,,,,,,,
                bank_balance,,,,NOK,,1025.00,,,,,manual,,,
                bank_account,#,,,,Holder,,,,,,airstar,9911-2233-1234,open,
                key,,,,,,,,,,,,,,#
                """.replace("#", user);
        JsonNode checked =
                sandbox.operator1.post("/v1/imports?dry_run=true", file).expect(200);
        assertThat(checked.at("/summary/totals/available HKD").asString()).isEqualTo("1000.00");
        JsonNode proposed = sandbox.supervisor1.post("/v1/imports", file).expect(201);
        assertThat(id(sandbox.operator1.post("/v1/imports", file).expect(200))).isEqualTo(id(proposed));
        sandbox.vote(sandbox.supervisor1, proposed, "approve").refused(403, "forbidden");
        assertThat(balances()).isEmpty();

        approve(proposed);
        approve(sandbox.operator1
                .post("/v1/imports", file + "key,,,,,,,,,,,,,,other" + user + "\n")
                .expect(201));
        assertThat(balances()).containsExactlyInAnyOrder("HKD 1000.00 25.00", "USD -5.00 0.00");
        assertThat(sandbox.admin.send("GET", "/v1/trial-balance.csv", null).text())
                .contains("NOK,bank:manual,1025.00,0.00,-1025.00");
        assertThat(sandbox.database().number("SELECT count(*) FROM import_row WHERE body LIKE '%991122331234%'"))
                .isZero();

        JsonNode hold = sandbox.viewer.list("/v1/procedures?reference=" + user).stream()
                .filter(one -> one.get("amount").asString().equals("25.00"))
                .findFirst()
                .orElseThrow();
        sandbox.act(sandbox.operator1, hold, "release_hold").expect(200);
        var holder = new Sandbox.Holder(
                user,
                hold.get("account_id").asString(),
                id(sandbox.viewer.list("/v1/bank-accounts?user_id=" + user).get(0)));
        sandbox.service
                .post("/v1/withdrawals", holder.amount("1.00", "task_id", user), "Idempotency-Key", user)
                .refused(409, "duplicate_business_key");
        assertThat(Sandbox.state(sandbox.withdraw(holder, "1025.00"))).isEqualTo("end_ok/transfer_done");

        Api.Reply changed = sandbox.operator1.post("/v1/imports", file.replace("1,000.00", "999"));
        assertThat(changed.expect(422).get("rows"))
                .singleElement()
                .asString()
                .contains("Row 3, column balance", "another opening balance");
    }

    @Test
    void aKnownBankAccountWithAnotherBankCodeFailsItsRow() {
        sandbox.service
                .post(
                        "/v1/bank-accounts",
                        Api.body(
                                "user_id",
                                user,
                                "channel",
                                "manual",
                                "number",
                                "12345678",
                                "holder_name",
                                "Holder",
                                "bank_code",
                                "004"))
                .expect(201);
        String file =
                "record,user_id,holder_name,channel,number,bank_code\nbank_account,%s,Holder,manual,12345678,012\n"
                        .formatted(user);
        JsonNode proposed = sandbox.operator1.post("/v1/imports", file).expect(201);

        sandbox.vote(sandbox.supervisor2, proposed, "approve").expect(200);

        JsonNode failed = Rig.eventually(
                () -> sandbox.operator1.get("/v1/imports/" + id(proposed)),
                now -> now.get("state").asString().equals("failed"));
        assertThat(failed.get("failure").asString()).contains("bank_code differs");
    }

    @Test
    void everyBadRowIsNamedAndNothingIsKept() {
        String file = (ACCOUNTS + """
                #,#1,HK,HKD,Good,1.00
                #,#2,XX,HKD,Market,1.00
                #,1.23E+17,HK,HKD,Rounded,1.00
                #,#1,HK,HKD,Twice,2.00
                #,#3,HK,HKD,Ambiguous,"1,234"
                #,#4,HK,HKD,Overdrawn,-1.00
                """).replace("#", user);
        long before = sandbox.database().number("SELECT count(*) FROM firm_import");
        assertThat(sandbox.operator1
                        .post("/v1/imports", file)
                        .expect(422)
                        .get("rows")
                        .valueStream()
                        .map(row -> row.asString().split(":", 2)[0]))
                .containsExactly(
                        "Row 3, column market",
                        "Row 4, column trade_acc_id",
                        "Row 5",
                        "Row 6, column balance",
                        "Row 7, column balance");
        assertThat(sandbox.database().number("SELECT count(*) FROM firm_import"))
                .isEqualTo(before);
    }

    @Test
    void aColumnThatItsKindOfRowDoesNotReadIsListed() {
        String file =
                ACCOUNTS.replace("\n", ",amount,notes\n") + "#,#,HK,HKD,Holder,1.00,2.00,Old\n".replace("#", user);

        assertThat(sandbox.operator1
                        .post("/v1/imports?dry_run=true", file)
                        .expect(200)
                        .get("summary")
                        .toString())
                .contains("amount in account rows", "notes");
    }

    @Test
    void rowsThatChangeAfterTheyWereProposedAreNotApplied() {
        JsonNode proposed = sandbox.operator1
                .post("/v1/imports", ACCOUNTS + user + "," + user + ",HK,HKD,Holder,7.77\n")
                .expect(201);
        sandbox.database()
                .number(
                        "WITH changed AS (UPDATE import_row SET body = replace(body, ':777', ':99999') WHERE import_id = %s RETURNING 1) SELECT count(*) FROM changed"
                                .formatted(id(proposed)));
        sandbox.vote(sandbox.supervisor2, proposed, "approve").expect(200);
        Rig.eventually(() -> stateOf(proposed), "failed"::equals);
        assertThat(balances()).isEmpty();
    }

    @Test
    void whoeverApprovesSeesDebtsCreditLimitsAndEveryRow() {
        String file = ACCOUNTS.replace("\n", ",credit_limit\n")
                + "#,#1,HK,HKD,Rich,9.00,\n#,#2,HK,HKD,Dummy,-9.00,9.00\n".replace("#", user);

        JsonNode proposed = sandbox.operator1.post("/v1/imports", file).expect(201);

        assertThat(sandbox.viewer
                        .get("/v1/reviews/" + proposed.get("review_id").asString())
                        .get("facts")
                        .toString())
                .contains(
                        "\"available HKD\":\"9.00\"",
                        "\"available below zero HKD\":\"-9.00\"",
                        "\"credit_limit HKD\":\"9.00\"");
        assertThat(sandbox.supervisor1
                        .get("/v1/imports/" + id(proposed) + "/rows")
                        .findValuesAsString("holder_name"))
                .containsExactly("Rich", "Dummy");
    }

    @Test
    void anAccountThatOthersOpenedFirstGetsNoDebtAndNoHoldThatIsNotItsOwn() {
        String header =
                "record,user_id,trade_acc_id,market,ccy,holder_name,balance,credit_limit,amount,hold_type,apply_id\n";
        JsonNode proposed = sandbox.operator1
                .post(
                        "/v1/imports",
                        header
                                + "account,other,#,HK,HKD,Holder,0,,,,\nhold,,#,HK,HKD,,,,25.00,CASH_OUT,#\n"
                                        .replace("#", user))
                .expect(201);
        sandbox.account(user);

        sandbox.vote(sandbox.supervisor2, proposed, "approve").expect(200);
        Rig.eventually(() -> stateOf(proposed), "failed"::equals);

        assertThat(balances()).containsExactly("HKD 0.00 0.00");
        assertThat(sandbox.operator1
                        .post("/v1/imports", header + "account,#,#,HK,HKD,Holder,-5.00,5.00,,,\n".replace("#", user))
                        .expect(422)
                        .toString())
                .contains("lower credit limit");
    }

    @Test
    void theCommandImportsAMainlandExport() throws IOException {
        String text = ("客户资金余额表\n\n" + ACCOUNTS.replace("\n", ",credit_limit\n")
                        + "\t#,\t#\t,4,CNH,陈大文,\"\t１,２００.５０\",-\n合计,,,,,\"1,200.50\",\n")
                .replace("#", user);
        String file = Files.write(folder.resolve("accounts.csv"), text.getBytes(Charset.forName("GB18030")))
                .toString();
        String demo = "--data-dir=" + sandbox.folder;
        assertThat(Sluice.commandLine().execute("import", file, demo)).isEqualTo(2);
        assertThat(Sluice.commandLine().execute("import", file, demo, "--charset=GB18030"))
                .isZero();
        assertThat(Sluice.commandLine()
                        .execute(
                                "import",
                                demo,
                                "--approve",
                                id(sandbox.viewer.list("/v1/imports").get(0))))
                .isZero();
        assertThat(balances()).containsExactly("CNH 1200.50 0.00");
        assertThat(sandbox.viewer.get("/v1/accounts?user_id=" + user).findValuesAsString("holder_name"))
                .containsExactly("陈大文");
    }

    private void approve(JsonNode proposed) {
        sandbox.vote(sandbox.supervisor2, proposed, "approve").expect(200);
        Rig.eventually(() -> stateOf(proposed), "done"::equals);
    }

    private String stateOf(JsonNode proposed) {
        return sandbox.viewer.get("/v1/imports/" + id(proposed)).get("state").asString();
    }

    private List<String> balances() {
        return sandbox.viewer.list("/v1/accounts?user_id=" + user).stream()
                .map(account -> account.get("ccy").asString() + " "
                        + account.at("/balance/available").asString() + " "
                        + account.at("/balance/frozen").asString())
                .toList();
    }
}
