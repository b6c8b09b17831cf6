package io.sluice.backoffice.payouts;

import static java.util.Objects.requireNonNullElse;

import io.sluice.bank.BankAnswer;
import io.sluice.channel.SplitOrder;
import io.sluice.channel.SplitProvider;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.ReportFinding;
import io.sluice.rules.exposure.Discrepancy;
import io.sluice.rules.exposure.ProviderReported;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.restore.ReportUnknownOrder;
import io.sluice.runtime.switchboard.SplitOrders;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** One day's list from a provider. Of the orders that agree with the books it keeps only the references. */
final class ProviderList {
    private static final int LONGEST_TEXT = 1000;

    private final String channel;
    private final Set<String> listed = new HashSet<>();
    private final Map<ProcedureId, ProviderReported> reports = new LinkedHashMap<>();
    private final List<ReportUnknownOrder> unknown = new ArrayList<>();

    ProviderList(String channel) {
        this.channel = channel;
    }

    /** The Procedures are those that the orders' references could name. */
    void add(List<SplitProvider.Done> orders, List<Procedure> procedures) {
        Map<String, Procedure> ours = procedures.stream()
                .filter(one -> channel.equals(one.terms().channel()))
                .collect(Collectors.toMap(one -> one.voucher().bankRef(), one -> one));
        for (SplitProvider.Done order : orders) {
            boolean again = !listed.add(order.reference());
            Procedure procedure = ours.get(order.reference());
            if (procedure == null) {
                List<String> lines =
                        order.lines().stream().map(SplitOrder.Line::toString).toList();
                unknown.add(new ReportUnknownOrder(channel, lines, unknown(order)));
            } else {
                add(order, procedure, again);
            }
        }
    }

    boolean has(Procedure procedure) {
        return listed.contains(procedure.voucher().bankRef());
    }

    /** The evidence about each Procedure that differs, or has differed. An order that is listed twice counts twice. */
    Collection<ProviderReported> reports() {
        return reports.values();
    }

    /** The cases of orders that Sluice never gave. The books hold nothing of them, so there is nothing to correct. */
    List<ReportUnknownOrder> unknown() {
        return unknown;
    }

    private void add(SplitProvider.Done order, Procedure procedure, boolean again) {
        List<SplitOrder.Line> snapshot = SplitOrders.of(procedure).lines();
        boolean agrees = procedure.reason() == null
                && snapshot.size() == order.lines().size()
                && Set.copyOf(snapshot).equals(Set.copyOf(order.lines()));
        if (agrees && !again && !BankProgress.of(procedure).exposed) {
            return;
        }
        ProviderReported earlier = reports.get(procedure.id());
        List<Share> lines =
                new ArrayList<>(earlier != null ? earlier.lines() : again ? shares(snapshot, procedure) : List.of());
        lines.addAll(shares(order.lines(), procedure));
        reports.put(procedure.id(), new ProviderReported(procedure, lines));
    }

    private ReportFinding unknown(SplitProvider.Done order) {
        CaseKind kind = CaseKind.SPLIT_MISMATCH;
        Message summary = Discrepancy.UNKNOWN_ORDER.with(
                storable(order.reference()), channel, storable(order.lines().toString()));
        return new ReportFinding(
                CaseId.of(kind, channel + ":" + order.reference()),
                new Case.Finding(kind, kind.priority(), summary, null, null, channel));
    }

    private static String storable(String text) {
        return requireNonNullElse(BankAnswer.storable(text, LONGEST_TEXT), "");
    }

    /** A line that names no account, or another currency, has reached nobody whom the books know. */
    private static List<Share> shares(List<SplitOrder.Line> lines, Procedure procedure) {
        return lines.stream()
                .map(line -> {
                    boolean sameCcy = line.amount()
                            .ccy()
                            .equals(procedure.terms().amount().ccy());
                    Side side = sameCcy && line.participant().matches("[0-9]{1,18}")
                            ? Side.customer(new AccountId(Long.parseLong(line.participant())))
                            : Side.house(
                                    sameCcy && line.participant().equals(Book.FEES.name())
                                            ? Book.FEES
                                            : new Book("unknown"));
                    return new Share(side, line.amount().minorUnits());
                })
                .toList();
    }
}
