package io.sluice.simulation;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.deposit.DepositProgress;
import io.sluice.rules.cash.incoming.CreditOwner;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Reassess;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.reconciliation.Comparison;
import io.sluice.rules.reconciliation.Difference;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Stands in for the SQL that takes in one channel's statements. It picks the exposures to reassess as
 * {@code DifferenceFinder} does, and no others, so an exposure that would go stale there goes stale here.
 */
final class Matching implements Check {
    final String channel;
    final List<Statement> standing = new ArrayList<>();

    private final Store store;
    private final Evidence evidence;
    private final Map<Statement.Entry, Evidence.Line> lines = new HashMap<>();
    private final Set<Evidence.Line> strays = new LinkedHashSet<>();
    private final Set<Exposure.Id> exposures = new LinkedHashSet<>();
    private final Set<Exposure.Id> due = new LinkedHashSet<>();

    Matching(Store store, String channel) {
        this.store = store;
        this.evidence = store.evidence;
        this.channel = channel;
    }

    void upload(Statement file) {
        standing.add(file);
        evidence.cover(channel, standing);
        for (Statement.Entry entry : file.entries()) {
            Evidence.Line line = lines.computeIfAbsent(entry, evidence::newLine);
            if (line.files++ == 0) {
                strays.add(line);
                assign(line, procedureOf(line));
            }
        }
        LocalDate before = standing.stream()
                .map(Statement::lastDay)
                .filter(file.firstDay()::isAfter)
                .max(LocalDate::compareTo)
                .orElse(null);
        Predicate<LocalDate> days = day ->
                day.equals(before) || (!day.isBefore(file.firstDay().minusDays(1)) && !day.isAfter(file.lastDay()));
        judge(evidence.on(channel).stream()
                .filter(history -> uneven(history, days))
                .toList());
    }

    /** Does nothing if a line that people have booked or matched would go, and no later file speaks for its day. */
    void retract(Statement file) {
        int index = standing.indexOf(file);
        if (index < 0
                || file.entries().stream()
                        .map(lines::get)
                        .anyMatch(line -> line.byHand
                                && store.get(CreditOwner.matchedBySluice(line.procedure.id)) == null
                                && line.files == 1
                                && standing.stream()
                                        .skip(index + 1L)
                                        .noneMatch(later -> speaksFor(later, line.entry.day())))) {
            return;
        }
        standing.remove(index);
        evidence.cover(channel, standing);
        List<Evidence.History> touched = new ArrayList<>();
        for (Statement.Entry entry : file.entries()) {
            Evidence.Line line = lines.get(entry);
            if (--line.files == 0) {
                lines.remove(entry);
                unlist(line);
                if (line.procedure != null) {
                    line.procedure.lines.remove(line);
                    touched.add(line.procedure);
                    if (line.byHand) {
                        due.add(Exposure.Id.of(line.procedure.id));
                    }
                }
            }
        }
        judge(touched);
    }

    /** Uploads the truth about every day that lacks it, and retracts each wrong file. */
    void putRight(BankBook book, LocalDate firstDayEver, Instant until) {
        LocalDate first = firstDayEver;
        LocalDate today = TradingDay.dateAt(until);
        for (Statement file : standing.stream()
                .filter(one -> !one.wrong())
                .sorted(Comparator.comparing(Statement::firstDay))
                .toList()) {
            first = !file.firstDay().isAfter(first) && file.lastDay().isAfter(first) ? file.lastDay() : first;
        }
        List<Statement> wrong = standing.stream().filter(Statement::wrong).toList();
        first = Stream.concat(Stream.of(first, today), wrong.stream().map(Statement::firstDay))
                .min(LocalDate::compareTo)
                .orElseThrow();
        upload(book.statement(channel, first, until));
        wrong.forEach(this::retract);
    }

    /** An operator says that a line is a Procedure's. */
    void match(Evidence.Line line, Evidence.History procedure) {
        line.byHand = true;
        assign(line, procedure.id);
        due.add(Exposure.Id.of(procedure.id));
        judge(List.of(procedure));
    }

    /** The standing lines that have no Procedure. */
    List<Evidence.Line> strays() {
        return List.copyOf(strays);
    }

    /** Looks again at what has been left over. */
    void recheck() {
        judge(List.of());
    }

    /** The commands that are still to be committed. */
    List<Reassess> due() {
        return due.stream().map(id -> new Reassess(id, channel, 0)).toList();
    }

    /** The standing lines that tell of one transfer. A debit with no Procedure is left out: it has a case of its own. */
    long[] amountsOf(BankLine transfer) {
        return lines.keySet().stream()
                .filter(entry -> entry.transfer().equals(transfer))
                .filter(entry -> entry.minorUnits() > 0 || lines.get(entry).procedure != null)
                .mapToLong(Statement.Entry::minorUnits)
                .toArray();
    }

    @Override
    public void after(Change change) {
        if (change.command() instanceof Reassess done) {
            due.remove(done.id());
        }
        for (Exposure exposure : change.written(Exposure.class)) {
            if (exposure.channel().equals(channel)) {
                exposures.add(exposure.id());
            }
        }
    }

    private void judge(List<Evidence.History> changed) {
        Set<Evidence.History> touched = new LinkedHashSet<>(changed);
        CoveredDays coverage = evidence.coverage(channel);
        for (Evidence.Line line : List.copyOf(strays)) {
            assign(line, procedureOf(line));
            if (line.procedure != null) {
                touched.add(line.procedure);
            } else if (line.raised == coverage.carries(line.shown)) {
                line.raised = !line.raised;
                due.add(Exposure.Id.ofLine(line.id));
            }
        }
        for (Exposure.Id id : store.unsettled) {
            if (id.line() == 0 && store.get(id).channel().equals(channel)) {
                touched.add(evidence.of(new ProcedureId(id.procedure())));
            }
        }
        List<Evidence.History> suspects = new ArrayList<>(touched);
        evidence.on(channel).stream()
                .filter(history -> history.difference != null && !touched.contains(history))
                .forEach(suspects::add);
        for (Evidence.History pull : List.copyOf(suspects)) {
            Evidence.History report = creditedElsewhere(pull);
            if (report != null) {
                pull.lines.forEach(line -> line.procedure = report);
                report.lines.addAll(pull.lines);
                pull.lines.clear();
                touched.add(report);
                suspects.add(report);
            }
        }
        suspects.forEach(history -> compare(history, coverage, touched.contains(history)));
        exposures.stream()
                .filter(id -> store.get(id).assessment().figures().get(0).bank() != shown(id))
                .forEach(due::add);
    }

    /** The sum of an exposure's standing lines. */
    private long shown(Exposure.Id id) {
        if (id.line() == 0) {
            return evidence.of(new ProcedureId(id.procedure())).net();
        }
        Evidence.Line line = evidence.line(id.line());
        return line.files > 0 && line.procedure == null ? line.entry.minorUnits() : 0;
    }

    private void compare(Evidence.History history, CoveredDays coverage, boolean touched) {
        Procedure procedure = store.get(history.id);
        Exposure.Id id = Exposure.Id.of(history.id);
        Difference difference = new Comparison(procedure, history.legs, history.shown()).difference(coverage);
        boolean watched = store.get(id) != null || (!procedure.state().end() && !history.lines.isEmpty());
        if (!Objects.equals(difference, history.difference) || (touched && watched)) {
            due.add(id);
        }
        history.difference = difference;
    }

    private Evidence.History creditedElsewhere(Evidence.History pull) {
        Procedure procedure = store.get(pull.id);
        if (pull.lines.isEmpty()
                || !(procedure.progress() instanceof DepositProgress progress)
                || progress.creditedBy == 0) {
            return null;
        }
        Terms report = store.procedure(progress.creditedBy).terms();
        boolean same = report.bizType() == BizType.CASH_DEPOSIT
                && Objects.equals(report.accountId(), procedure.terms().accountId())
                && report.amount().equals(procedure.terms().amount());
        return same ? evidence.of(new ProcedureId(progress.creditedBy)) : null;
    }

    private boolean uneven(Evidence.History history, Predicate<LocalDate> days) {
        if (history.legs.isEmpty() && history.lines.isEmpty()) {
            return false;
        }
        Map<Map.Entry<LocalDate, Long>, Integer> sides = new HashMap<>();
        history.lines.forEach(
                line -> sides.merge(Map.entry(line.shown.day(), line.entry.minorUnits()), 1, Integer::sum));
        history.legs.forEach(
                leg -> sides.merge(Map.entry(TradingDay.dateAt(leg.at()), leg.minorUnits()), -1, Integer::sum));
        sides.keySet().removeIf(side -> !days.test(side.getKey()));
        return !sides.isEmpty()
                && (sides.values().stream().anyMatch(count -> count != 0)
                        || store.get(Exposure.Id.of(history.id)) != null);
    }

    private ProcedureId procedureOf(Evidence.Line line) {
        BankLine transfer = line.entry.transfer();
        ProcedureId booked = store.get(StrayLine.bookedAs(channel, line.id));
        line.byHand |= booked != null;
        return Stream.of(
                        booked,
                        transfer.orderedBy,
                        store.get(ProcedureKey.deposit(channel, transfer.bankReference)),
                        store.get(ProcedureKey.askedAtBank(channel, transfer.bankReference)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private void assign(Evidence.Line line, ProcedureId procedure) {
        if (procedure != null) {
            line.procedure = evidence.of(procedure);
            line.procedure.lines.add(line);
            unlist(line);
        }
    }

    private void unlist(Evidence.Line line) {
        strays.remove(line);
        if (line.raised) {
            line.raised = false;
            due.add(Exposure.Id.ofLine(line.id));
        }
    }

    private static boolean speaksFor(Statement file, LocalDate day) {
        return !day.isBefore(file.firstDay()) && !day.isAfter(file.lastDay());
    }
}
