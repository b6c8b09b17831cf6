package io.sluice.demo;

import io.sluice.decision.Command;
import io.sluice.decision.Created;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.engine.Engine;
import io.sluice.engine.Node;
import io.sluice.merchant.Payout;
import io.sluice.merchant.Schedule;
import io.sluice.merchant.SetSchedule;
import io.sluice.money.Money;
import io.sluice.money.Percent;
import io.sluice.payouts.SettlementRun;
import io.sluice.procedure.Procedure;
import io.sluice.procedure.ProcedureId;
import io.sluice.refund.MakeRefund;
import io.sluice.review.Review;
import io.sluice.review.ReviewId;
import io.sluice.review.WorkReview;
import io.sluice.split.MakeSplit;
import io.sluice.split.ProposeRule;
import io.sluice.split.SplitDetails;
import io.sluice.split.SplitRule;
import io.sluice.sql.Page;
import io.sluice.store.DocumentTable;
import java.time.LocalTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A platform that keeps 12% of each order, and a merchant that gets the rest and is paid out on the same day. */
record Marketplace(Node node, Customer merchant, String ruleId) {
    static final String PROVIDER = "split_provider";
    private static final String RULE = "Marketplace";

    /** Setting it up again finds the first. */
    static Mono<Marketplace> setUp(Node node) {
        return Customer.setUp(node, "merchant", "airstar", "88005678")
                .flatMap(merchant -> DocumentTable.search(
                                node.database().readers(), SplitRule.class, null, new Page.Request(null, 1000))
                        .flatMapIterable(Page::data)
                        .filter(rule -> rule.name().equals(RULE)
                                && rule.current(node.clock().instant()) != null)
                        .next()
                        .switchIfEmpty(Mono.defer(() -> open(node, merchant)))
                        .map(rule -> new Marketplace(node, merchant, rule.id())));
    }

    MakeSplit sale(String orderId, Customer buyer, Money amount, @Nullable String provider) {
        var order = new SplitDetails.Order("1", ruleId, null, SplitDetails.Basis.PAID, "delivered", null);
        return new MakeSplit(Staff.calling("split-" + orderId), buyer.account(), amount, 0, provider, orderId, order);
    }

    Mono<Procedure> sell(String orderId, Customer buyer, Money amount, @Nullable String provider) {
        return node.engine().submit(sale(orderId, buyer, amount, provider)).map(Created::value);
    }

    Mono<Procedure> refund(Procedure sale, String amount) {
        return node.engine()
                .submit(new MakeRefund(Staff.calling("refund-" + sale.id()), sale.id(), amount, null))
                .map(Created::value);
    }

    /** Empty if nothing has matured, as after the cut-off. */
    Mono<ProcedureId> payOut() {
        return DocumentTable.find(node.database().readers(), Schedule.key(merchant.account()))
                .flatMap(schedule -> new SettlementRun(node).run(schedule, Staff.SERVICE))
                .flatMap(Mono::justOrEmpty)
                .map(Payout::withdrawal);
    }

    private static Mono<SplitRule> open(Node node, Customer merchant) {
        Engine engine = node.engine();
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
                .then(Customer.setUp(node, "platform", "airstar", "88006789"))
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
