package io.sluice.releases;

import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.arrival;
import static io.sluice.sandbox.Sandbox.id;

import io.sluice.sandbox.Api;
import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.servers.Endpoint;
import io.sluice.testing.Rig;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A firm's ordinary work: one of each kind of record, finished and unfinished. */
record Business(Recording demo) {
    private static final String IMPORT_HEADER = "record,user_id,trade_acc_id,market,ccy,holder_name,balance,amount,"
            + "hold_type,apply_id,channel,number,mandate,task_id\n";

    /** It takes one event, and is then paused with all the rest still to come. */
    void webhook(Endpoint receiver) {
        JsonNode webhook = demo.admin
                .post(
                        "/v1/webhooks",
                        body("url", receiver.url() + "/ended", "event_types", List.of("procedure.end_ok")))
                .expect(201);
        demo.customer("webhook", "manual", "1234", "1.00");
        String path = "/v1/webhooks/" + id(webhook);
        receiver.awaitTaken("/ended", 1);
        Rig.eventually(() -> demo.admin.get(path).get("commits_behind").asLong(), behind -> behind == 0);
        demo.admin.send("PATCH", path, body("paused", true)).expect(200);
        demo.note("webhook", "webhook", id(webhook), "secret", webhook.get("secret"));
    }

    void settings() {
        demo.admin
                .post("/v1/blacklist/add", body("kind", "user", "value", "blacklisted", "remark", "Fraud"))
                .expect(200);
        demo.supervisor1
                .post("/v1/channels/boc_fps/actions/pause", body("remark", "Maintenance"))
                .expect(200);
        demo.admin
                .send(
                        "PUT",
                        "/v1/calendars/HKEX/2031",
                        "date,kind,name\n2031-01-01,closed,New Year\n2031-12-24,half_day,Christmas Eve\n",
                        "Content-Type",
                        "text/csv")
                .expect(200);
        demo.admin
                .send("PUT", "/v1/calendars/markets/HK/days/2026-12-01", body("cut_off", "12:00", "remark", "Storm"))
                .expect(200);
        for (boolean onDuty : List.of(true, false)) {
            demo.operator2.send("PUT", "/v1/duty", body("on_duty", onDuty)).expect(200);
        }
        JsonNode policy = demo.viewer.get("/v1/policy");
        var same = body("currencies", policy.get("currencies"), "sla", policy.get("sla"), "remark", "Yearly review");
        demo.approved(demo.admin.send("PUT", "/v1/policy", same).expect(202));
    }

    void movingIn() {
        JsonNode applied =
                demo.operator1.post("/v1/imports", IMPORT_HEADER + """
                        account,imported,imported,HK,HKD,Holder,300.00,,,,,,,
                        hold,,imported,HK,HKD,,,25.00,CASH_OUT,00000000000000000000000000000001,,,,
                        bank_balance,,,,HKD,,325.00,,,,manual,,,
                        bank_account,imported,,,,Holder,,,,,manual,991122331234,,
                        key,,,,,,,,,,,,,imported-task
                        """).expect(201);
        demo.approved(applied);
        Rig.eventually(() -> demo.viewer.list("/v1/procedures?reference=imported-task"), found -> !found.isEmpty());
        demo.note("import_applied", "import", id(applied));
    }

    void finishedCash() {
        Holder customer = demo.customer("finished", "airstar", "1234", "1000.00");
        JsonNode paid = demo.create("/v1/withdrawals", customer.amount("100.00", "fee", "1.00", "task_id", "task-1"));
        demo.note("finished", "procedure", id(paid));
        demo.create("/v1/deposits", customer.amount("40.00"));

        Holder quoted = demo.customer("quoted_key", "airstar", "1234", "100.00");
        JsonNode withdrawal =
                demo.send("service", "/v1/withdrawals", "\"in-quotes\"", quoted.amount("10.00"), "Prefer", "wait=20");
        demo.note("quoted_key", "procedure", id(withdrawal));

        demo.create(
                "/v1/withdrawals",
                demo.customer("refused", "airstar", "0001", "100.00").amount("10.00"));

        JsonNode stranger =
                demo.create("/v1/deposits", arrival(customer.account(), "90.00", "stranger", "payer_name", "Another"));
        demo.vote(demo.supervisor1, stranger, "reject").expect(200);
        JsonNode suspense = demo.openCase(stranger, "suspense");
        demo.approved(demo.settle("/v1/allocations", suspense, "30.00", "account_id", customer.account()));
        JsonNode back = demo.approved(demo.settle("/v1/returns-to-payer", suspense, "20.00", "channel", "manual"));
        demo.note("suspense", "procedure", id(stranger), "case", id(suspense), "return", id(back));

        JsonNode wrong = demo.upload("boc_fps", "WRONG1,5.00,HKD,");
        demo.supervisor1
                .post("/v1/reconciliations/" + id(wrong) + "/actions/retract", body("remark", "Another bank's file"))
                .expect(200);
    }

    void finishedPayments() {
        Holder buyer = demo.customer("buyer", "manual", "1234", "5000.00");
        Holder shop = demo.customer("payout_paid", "airstar", "1234", null);
        schedule(shop, "trading_days", 0, "paused", true);
        var consent = body(
                "account_id", buyer.account(), "merchant_account_id", shop.account(), "limit", "500", "ccy", "HKD");
        JsonNode authorisation = demo.send("service", "/v1/authorisations", "consent", consent);
        JsonNode sale =
                demo.create("/v1/transfers", transfer(buyer, shop, "300.00", "authorisation_id", id(authorisation)));
        demo.create("/v1/refunds", body("procedure_id", id(sale), "amount", "120.00"));
        String rule = rule(demo.account("platform"), shop.account());
        demo.create("/v1/splits", split(buyer, rule, "order-1", null));
        JsonNode atProvider = demo.create("/v1/splits", split(buyer, rule, "order-2", "split_provider"));
        demo.create("/v1/refunds", body("procedure_id", id(atProvider), "amount", "33.33"));
        JsonNode payout = runPayout(shop);
        demo.awaitState(payout, "end_ok/transfer_done");
        demo.note("payout_paid", "procedure", id(payout));
    }

    /** What waits for a bank that keeps saying "processing". */
    void waitingForBanks() {
        Holder customer = demo.customer("unknown_outcome", "cmb", "0003", "100.00");
        JsonNode unknown = demo.start("/v1/withdrawals", customer.amount("70.00"));

        Holder buyer = demo.customer("split_at_provider", "manual", "1234", "2000.00");
        Holder shop = demo.customer("payout_at_bank", "airstar", "0003", null);
        schedule(shop, "trading_days", 0, "paused", true);
        demo.create("/v1/transfers", transfer(buyer, shop, "200.00"));
        demo.note("payout_at_bank", "procedure", id(runPayout(shop)));

        String merchant = demo.account("split_at_provider-merchant");
        String rule = rule(demo.account("split_at_provider-platform"), merchant);
        JsonNode split = demo.start("/v1/splits", split(buyer, rule, "slow@0003", "split_provider"));
        JsonNode refund = demo.start("/v1/refunds", body("procedure_id", id(split), "amount", "100.00"));
        demo.note("split_at_provider", "procedure", id(split), "refund", id(refund), "merchant_account", merchant);

        Holder pulled = demo.customer("pull_at_bank", "hsbc_edda", "0003", null);
        demo.note("pull_at_bank", "procedure", id(demo.start("/v1/deposits", pulled.amount("45.00"))));

        demo.awaitAttention(unknown);
        demo.note("unknown_outcome", "procedure", id(unknown), "case", id(demo.openCase(unknown, "outcome_unknown")));
    }

    void waitingForPeople() {
        Holder rich = demo.customer("half_signed", "airstar", "1234", null);
        for (int part = 1; part <= 5; part++) {
            demo.create("/v1/deposits", arrival(rich.account(), "1800000.00", "large-" + part));
        }
        JsonNode large = demo.approved(demo.create("/v1/withdrawals", rich.amount("8500000.00")));
        demo.note("half_signed", "procedure", id(large), "review", large.get("review_id"));

        Holder payer = demo.customer("hold", "manual", "1234", "100.00");
        Holder payee = demo.customer("hold-payee", "manual", "1234", null);
        demo.note("hold", "procedure", id(demo.create("/v1/transfers", transfer(payer, payee, "42.00", "hold", true))));

        Holder byFile = demo.customer("payment_file", "hsbc", "1234", "100.00");
        JsonNode inFile = demo.create("/v1/withdrawals", byFile.amount("65.00"));
        demo.awaitState(inFile, "pending/deduct_done");
        JsonNode file = demo.send("operator1", "/v1/payment-files", "file", body("channel", "hsbc", "remark", "Today"));
        demo.note("payment_file", "procedure", id(inFile), "file", id(file));

        Holder undone = demo.customer("action_waiting", "manual", "1234", null);
        JsonNode deposit = demo.create("/v1/deposits", arrival(undone.account(), "15.00", "mistaken"));
        JsonNode asked = demo.act(demo.supervisor2, deposit, "reverse").expect(202);
        demo.note("action_waiting", "procedure", id(deposit), "review", asked.get("review_id"));

        JsonNode proposed = demo.operator1
                .post("/v1/imports", IMPORT_HEADER + "account,late,late,HK,HKD,Holder,7.77,,,,,,,\n")
                .expect(201);
        demo.note("import_waiting", "import", id(proposed), "review", proposed.get("review_id"));

        var outside = body("transaction_id", "t1", "amount", "5.00", "ccy", "USD", "payload", body("why", "A refund"));
        demo.note(
                "outside_review",
                "review",
                id(demo.service.post("/v1/reviews", outside).expect(201)));
    }

    /** The bank has paid, and its answer will never come. The demo is to be killed straight after this. */
    void callUnderWay() {
        Holder customer = demo.customer("call_under_way", "minsheng", "0002", "100.00");
        JsonNode withdrawal = demo.start("/v1/withdrawals", customer.amount("55.00"));
        Rig.eventually(() -> demo.atBank(demo.reread(withdrawal)), booked -> !booked.isEmpty());
        demo.note("call_under_way", "procedure", id(withdrawal));
    }

    /** 12% and 88%. */
    String rule(String platform, String merchant) {
        var shares =
                List.of(body("account_id", platform, "percent", "12"), body("account_id", merchant, "percent", "88"));
        return id(demo.approved(demo.admin
                .post("/v1/split-rules", body("name", "Marketplace", "shares", shares))
                .expect(202)));
    }

    void schedule(Holder shop, Object... terms) {
        var request = Api.with(body("bank_account_id", shop.bankAccount()), terms);
        demo.service
                .send("PUT", "/v1/accounts/" + shop.account() + "/settlement-schedule", request)
                .expect(200);
    }

    static Map<String, Object> split(Holder payer, String rule, String order, String channel) {
        var request = body("from_account_id", payer.account(), "amount", "1000.00", "ccy", "HKD");
        return Api.with(request, "rule_id", rule, "order_id", order, "channel", channel);
    }

    private JsonNode runPayout(Holder shop) {
        return demo.service
                .post("/v1/accounts/" + shop.account() + "/settlement-schedule/actions/run", null)
                .expect(201);
    }

    private static Map<String, Object> transfer(Holder from, Holder to, String amount, Object... more) {
        return Api.with(
                body("from_account_id", from.account(), "to_account_id", to.account(), "amount", amount, "ccy", "HKD"),
                more);
    }
}
