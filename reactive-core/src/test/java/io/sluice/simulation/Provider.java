package io.sluice.simulation;

import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.ProviderReported;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.provider.AtProvider;
import io.sluice.rules.payments.refund.Refund;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The split provider's lists of what it has carried out, now and then a wrong one. Each side must end with its part. */
final class Provider implements Participant, Check {
    private final World world;
    private final Store store;
    private final Dice dice;

    /** Orders that have changed since the last true list. */
    private final Set<ProcedureId> unlisted = new LinkedHashSet<>();

    Provider(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    /** What it is told to give each participant, or to take back. */
    static List<Share> ordered(Procedure order) {
        return ((AtProvider) order.terms().lifecycle()).lines(order.terms(), order.progress());
    }

    boolean caughtUp() {
        return unlisted.isEmpty();
    }

    void carriedOut(ProcedureId order) {
        unlisted.add(order);
    }

    @Override
    public void step() {
        if (world.healed() || dice.percent(1)) {
            List.copyOf(unlisted).forEach(id -> list(store.get(id)));
        }
    }

    @Override
    public void after(Change change) {
        if (!(change.command() instanceof ProviderReported)) {
            change.written(Procedure.class).stream()
                    .filter(procedure -> Firm.PROVIDER.equals(procedure.terms().channel()))
                    .forEach(procedure -> unlisted.add(procedure.id()));
        }
    }

    @Override
    public void atEnd() {
        for (BankLine order : world.bank.book.on(Firm.PROVIDER)) {
            Violation.unless(gaps(order).isEmpty(), "Each side has what the provider gave it", order, gaps(order));
        }
    }

    /** As {@code MerchantCheck} does, it passes on only what differs from the books, or has differed. */
    private void list(Procedure procedure) {
        BankLine order = world.bank.book.transferOf(procedure);
        boolean wrong = !order.carriedOut.isEmpty() && world.mishap(2);
        List<Share> lines =
                !wrong ? order.carriedOut : dice.percent(50) ? List.of() : world.bank.garbled(order.carriedOut);
        boolean exposed = BankProgress.of(procedure).exposed;
        boolean done = procedure.state().end() && procedure.reason() == null;
        boolean differs = lines.isEmpty()
                ? done || (exposed && procedure.state().end())
                : exposed || procedure.reason() != null || !lines.equals(ordered(procedure));
        if (differs) {
            world.setUp(new ProviderReported(procedure, lines));
        }
        if (wrong) {
            return;
        }
        unlisted.remove(procedure.id());
        Exposure exposure = store.get(Exposure.Id.of(procedure.id()));
        Map<Side, Long> listed = exposure == null
                ? Map.of()
                : exposure.assessment().gaps().stream().collect(Collectors.toMap(Share::side, Share::minorUnits));
        Violation.unless(
                !procedure.state().end() || listed.equals(gaps(order)),
                "An exposure is what each side lacks by the provider's list",
                order,
                listed,
                gaps(order));
    }

    private Map<Side, Long> gaps(BankLine order) {
        Terms terms = store.get(order.orderedBy).terms();
        boolean split = terms.bizType() == BizType.SPLIT;
        Side payer =
                split ? Side.customer(terms.accountId()) : Refund.details(terms).payer();
        Map<Side, Long> gaps = new HashMap<>();
        for (Share line : order.carriedOut) {
            gaps.merge(split ? line.side() : payer, line.minorUnits(), Long::sum);
            gaps.merge(split ? payer : line.side(), -line.minorUnits(), Long::sum);
        }
        world.model.holdings.of(order).held.forEach((side, held) -> gaps.merge(side, -held, Long::sum));
        gaps.values().removeIf(gap -> gap == 0);
        return gaps;
    }
}
