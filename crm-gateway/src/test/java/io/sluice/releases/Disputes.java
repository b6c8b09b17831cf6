package io.sluice.releases;

import static io.sluice.releases.Recording.reference;
import static io.sluice.sandbox.Api.body;
import static io.sluice.sandbox.Sandbox.arrival;
import static io.sluice.sandbox.Sandbox.id;
import static io.sluice.sandbox.Sandbox.state;

import io.sluice.sandbox.Sandbox.Holder;
import io.sluice.testing.Rig;
import java.time.Duration;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Ways in which a bank and the books come to disagree, and what people then do, rightly or wrongly. */
record Disputes(Recording demo) {
    /** A withdrawal of 100 is adjusted back when a statement shows its return, and the bank then reports that return. */
    void returnCreditedTwice() {
        Holder customer = demo.customer("return_credited_twice", "airstar", "0005", "100.00");
        // A return is heard of at the next fetch, so this starts just after one.
        demo.advance(Duration.ofMinutes(3));
        JsonNode withdrawal = demo.create("/v1/withdrawals", customer.amount("100.00"));
        demo.upload("airstar", reference(withdrawal) + ",-100.00,HKD,", reference(withdrawal) + ",100.00,HKD,");
        JsonNode found = demo.openCase(withdrawal, "reconciliation");
        JsonNode adjustment = demo.approved(adjust(found, "bank:airstar", customer.account(), "100.00"));
        demo.advanceUntil(withdrawal, Duration.ofSeconds(30), now -> state(now).startsWith("end_reverse"));
        note(customer, withdrawal, found, "adjustment", id(adjustment));
    }

    /** Three withdrawals of 70 that people gave back, and that the bank paid after all. */
    void contradictions() {
        contradicted("contradiction_open");
        String partly = "contradiction_partly_adjusted";
        JsonNode found = contradicted(partly);
        demo.note(partly, "adjustment", id(demo.approved(adjust(found, account(partly), "bank:cmb", "30.00"))));
        String waiting = "contradiction_adjustment_waiting";
        JsonNode request = adjust(contradicted(waiting), account(waiting), "bank:cmb", "70.00");
        demo.note(waiting, "adjustment", id(request), "review", request.get("review_id"));
    }

    /** People complete a split of 1,000 that the provider is silent about, and it then refuses. */
    void splitRefusedAfterCompletion(Business business) {
        String story = "split_completed_then_refused";
        Holder payer = demo.customer(story, "manual", "1234", "1000.00");
        String platform = demo.account(story + "-platform");
        Holder merchant = demo.customer(story + "-merchant", "manual", "1234", null);
        business.schedule(merchant, "trading_days", 0, "paused", true);
        String rule = business.rule(platform, merchant.account());
        JsonNode split = demo.start("/v1/splits", Business.split(payer, rule, "refused@0003", "split_provider"));
        demo.awaitAttention(split);
        demo.approved(demo.act(demo.operator1, split, "transfer_done", "transfer_ref_id", "P1")
                .expect(202));
        demo.bankEnds(split, "refused");
        demo.awaitAttention(split);
        JsonNode found = demo.openCase(split, "bank_contradiction");
        note(payer, split, found, "platform_account", platform, "merchant_account", merchant.account());
    }

    /** One statement of the channel hase, with a story for each line. */
    void statement() {
        Holder missing = demo.customer("book_only", "manual", "1234", null);
        Holder wrongly = demo.customer("short_deposit_adjusted_wrongly", "manual", "1234", null);
        Holder rightly = demo.customer("short_deposit_adjusted_rightly", "manual", "1234", null);
        Holder twice = demo.customer("bank_only_credited_twice", "manual", "1234", null);
        JsonNode unseen = deposit(missing, "60.00", "MISSING1");
        JsonNode first = deposit(wrongly, "500.00", "SHORT1");
        JsonNode second = deposit(rightly, "500.00", "SHORT2");
        demo.upload(
                "hase",
                "SHORT1,450.00,HKD,",
                "SHORT2,450.00,HKD,",
                "CHARGE1,-25.00,HKD,Monthly charge",
                "CREDIT1,80.00,HKD,");

        note(missing, unseen, demo.openCase(unseen, "reconciliation"));

        JsonNode found = demo.openCase(first, "reconciliation");
        JsonNode adjustment = demo.approved(adjust(found, "bank:hase", wrongly.account(), "50.00"));
        note(wrongly, first, found, "adjustment", id(adjustment));

        found = demo.openCase(second, "reconciliation");
        adjustment = demo.approved(adjust(found, rightly.account(), "bank:hase", "50.00"));
        note(rightly, second, found, "adjustment", id(adjustment));

        found = bankOnly("charge_resolved_unbooked", "CHARGE1");
        demo.operator1
                .post("/v1/cases/" + id(found) + "/actions/resolve", body("remark", "The bank's charge"))
                .expect(200);

        found = bankOnly(twice.userId(), "CREDIT1");
        adjustment = demo.approved(adjust(found, "bank:hase", twice.account(), "80.00"));
        note(twice, deposit(twice, "80.00", "CREDIT1"), found, "adjustment", id(adjustment));
    }

    private JsonNode contradicted(String story) {
        Holder customer = demo.customer(story, "cmb", "0003", "100.00");
        JsonNode withdrawal = demo.start("/v1/withdrawals", customer.amount("70.00"));
        demo.awaitAttention(withdrawal);
        demo.approved(demo.act(demo.operator1, withdrawal, "transfer_failed").expect(202));
        demo.bankEnds(withdrawal, "paid");
        demo.awaitAttention(withdrawal);
        JsonNode found = demo.openCase(withdrawal, "bank_contradiction");
        note(customer, withdrawal, found);
        return found;
    }

    private JsonNode bankOnly(String story, String reference) {
        List<JsonNode> differences = Rig.eventually(
                () -> demo.viewer.list("/v1/differences?kind=bank_only&channel=hase").stream()
                        .filter(one -> one.get("reference").asString().equals(reference))
                        .toList(),
                all -> !all.isEmpty());
        JsonNode difference = differences.get(0);
        demo.note(story, "difference", id(difference), "case", difference.get("case_id"));
        return demo.viewer.get("/v1/cases/" + difference.get("case_id").asString());
    }

    private JsonNode deposit(Holder customer, String amount, String reference) {
        return demo.create("/v1/deposits", arrival(customer.account(), amount, reference, "channel", "hase"));
    }

    private JsonNode adjust(JsonNode found, String from, String to, String amount) {
        return demo.settle("/v1/adjustments", found, amount, "from", from, "to", to);
    }

    private String account(String story) {
        return (String) demo.stories.get(story).get("account");
    }

    private void note(Holder customer, JsonNode procedure, JsonNode found, Object... more) {
        demo.note(customer.userId(), "procedure", id(procedure), "case", id(found));
        demo.note(customer.userId(), more);
    }
}
