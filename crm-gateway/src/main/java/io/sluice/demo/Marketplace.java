package io.sluice.demo;

import io.sluice.backoffice.payouts.SettlementRun;
import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.merchant.SetSchedule;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.split.MakeSplit;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.DocumentTable;
import io.sluice.storage.vault.NumberVault;
import java.time.InstantSource;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A platform that keeps 12% of each order, and a merchant that gets the rest and is paid out on the same day. */
record Marketplace(
        Engine engine,
        Database database,
        InstantSource clock,
        CurrentSettings currentSettings,
        Customer merchant,
        String ruleId) {
    static final String PROVIDER = "split_provider";
    private static final String RULE = "Marketplace";

    /** Setting it up again finds the first. */
    static Mono<Marketplace> setUp(
            Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings, NumberVault vault) {
        return Customer.setUp(engine, vault, "merchant", "airstar", "88005678")
                .flatMap(merchant -> DocumentTable.search(
                                database.readers(), SplitRule.class, null, new Page.Request(null, 1000))
                        .flatMapIterable(Page::data)
                        .filter(rule -> rule.name().equals(RULE) && rule.current(clock.instant()) != null)
                        .next()
                        .switchIfEmpty(Mono.defer(() -> open(engine, vault, merchant)))
                        .map(rule -> new Marketplace(engine, database, clock, currentSettings, merchant, rule.id())));
    }

    MakeSplit sale(String orderId, Customer buyer, Money amount, @Nullable String provider) {
        var order = new SplitDetails.Order("1", ruleId, null, SplitDetails.Basis.PAID, "delivered", null);
        return new MakeSplit(Staff.calling("split-" + orderId), buyer.account(), amount, 0, provider, orderId, order);
    }

    Mono<Procedure> sell(String orderId, Customer buyer, Money amount, @Nullable String provider) {
        return engine.submit(sale(orderId, buyer, amount, provider)).map(Created::value);
    }

    Mono<Procedure> refund(Procedure sale, String amount) {
        return engine.submit(new MakeRefund(Staff.calling("refund-" + sale.id()), sale.id(), amount, null))
                .map(Created::value);
    }

    /** Empty if nothing has matured, as after the cut-off. */
    Mono<ProcedureId> payOut() {
        return DocumentTable.find(database.readers(), Schedule.key(merchant.account()))
                .flatMap(schedule ->
                        new SettlementRun(engine, database, clock, currentSettings).run(schedule, Staff.SERVICE))
                .flatMap(Mono::justOrEmpty)
                .map(Payout::withdrawal);
    }

    private static Mono<SplitRule> open(Engine engine, NumberVault vault, Customer merchant) {
        var schedule = new SetSchedule(
                merchant.account(),
                0,
                "100.00",
                merchant.bankAccount(),
                null,
                LocalTime.of(15, 0),
                false,
                null,
                Staff.SERVICE);
        return engine.submit(schedule)
                .then(Customer.setUp(engine, vault, "platform", "airstar", "88006789"))
                .flatMap(platform -> engine.submit(new ProposeRule(
                        new ProposeRule.NewRule(RULE),
                        List.of(
                                new ProposeRule.Portion(platform.account(), "0", Percent.parse("12")),
                                new ProposeRule.Portion(merchant.account(), "0", Percent.parse("88"))),
                        null,
                        merchant.account(),
                        null,
                        Staff.ADMIN,
                        null)))
                .delayUntil(rule ->
                        engine.submit(new Approval(rule.versions().get(0).reviewId())));
    }

    /** Of whichever version it finds, since the router may have given the review to someone already. */
    private record Approval(ReviewId id) implements Command<Review> {
        @Override
        public List<Key<?>> needs() {
            return List.of(id);
        }

        @Override
        public Review decide(Decision decision) {
            int version = decision.get(id).standing().version();
            return new WorkReview(id, WorkReview.Action.APPROVE, version, null, Staff.SUPERVISOR, "As in the contract.")
                    .decide(decision);
        }
    }
}
