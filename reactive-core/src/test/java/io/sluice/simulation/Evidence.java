package io.sluice.simulation;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.exposure.CreditedReturns;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Hands;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.reconciliation.Comparison;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.review.ReviewId;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Stands in for the tables of statements and history, and gives the rules the facts that the real loader reads from them. */
final class Evidence {
    /** A line that some statement has had. */
    static final class Line {
        final long id;
        final Statement.Entry entry;
        final Shown.Line shown;

        /** How many standing statements have it. */
        int files;

        /** Null while it has no Procedure. */
        History procedure;

        boolean byHand;

        /** It is listed as a difference. */
        boolean raised;

        Line(long id, Statement.Entry entry, boolean late) {
            this.id = id;
            this.entry = entry;
            this.shown = new Shown.Line(entry.day(), late, entry.amount());
        }
    }

    /** What is known of a Procedure. */
    static final class History {
        final ProcedureId id;
        final List<Comparison.Leg> legs = new ArrayList<>();
        final List<Line> lines = new ArrayList<>();
        final Set<String> hands = new HashSet<>();
        Difference difference;

        History(ProcedureId id) {
            this.id = id;
        }

        List<Shown.Line> shown() {
            return lines.stream()
                    .sorted(Comparator.comparing((Line line) -> line.shown.day())
                            .thenComparingLong(line -> line.id))
                    .map(line -> line.shown)
                    .toList();
        }

        long net() {
            return lines.stream().mapToLong(line -> line.entry.minorUnits()).sum();
        }

        /** Whether some line has this sign. */
        boolean shows(long sign) {
            return lines.stream().anyMatch(line -> line.entry.minorUnits() > 0 == sign > 0);
        }
    }

    private final Store store;
    private final List<Line> lines = new ArrayList<>();
    private final Map<Long, History> histories = new HashMap<>();
    private final Map<String, List<History>> byChannel = new HashMap<>();
    private final Map<String, Map<Map.Entry<LocalDate, String>, Instant>> ends = new HashMap<>();

    Evidence(Store store) {
        this.store = store;
    }

    History of(ProcedureId id) {
        return histories.get(id.value());
    }

    List<History> on(String channel) {
        return byChannel.computeIfAbsent(channel, none -> new ArrayList<>());
    }

    Line line(long id) {
        return lines.get((int) id - 1);
    }

    Line newLine(Statement.Entry entry) {
        LocalTime time = LocalTime.ofInstant(entry.at(), TradingDay.HONG_KONG);
        var line = new Line(
                lines.size() + 1L, entry, coverage(entry.transfer().channel).late(time));
        lines.add(line);
        return line;
    }

    CoveredDays coverage(String channel) {
        return new CoveredDays(
                ends.getOrDefault(channel, Map.of()), store.settings().statementGrace(channel));
    }

    /** Works out which moments a channel's standing statements speak for. */
    void cover(String channel, List<Statement> standing) {
        Map<Map.Entry<LocalDate, String>, Instant> until = new HashMap<>();
        for (Statement file : standing) {
            for (LocalDate day = file.firstDay(); !day.isAfter(file.lastDay()); day = day.plusDays(1)) {
                Instant end = day.equals(file.lastDay()) ? file.until() : TradingDay.beginningOf(day.plusDays(1));
                until.merge(Map.entry(day, ""), end, (one, other) -> one.isAfter(other) ? one : other);
            }
        }
        ends.put(channel, until);
    }

    /** Null if the key names nothing, or is not one of these facts. */
    Object find(Key<?> key) {
        if (key instanceof Shown.Of shown && of(shown.id()) != null) {
            History history = of(shown.id());
            return new Shown(
                    history.shown(),
                    history.legs.isEmpty() ? null : history.legs.get(0).at());
        }
        if (key instanceof StrayLine.Id id) {
            Line line = line(id.value());
            BankLine transfer = line.entry.transfer();
            return line.files == 0 || line.procedure != null
                    ? null
                    : new StrayLine(
                            line.id, transfer.channel, line.entry.day(), line.entry.amount(), transfer.bankReference);
        }
        if (key instanceof Hands hands) {
            return Set.copyOf(of(hands.id()).hands);
        }
        if (key instanceof CreditedReturns.Since since) {
            return creditsSince(store.get(since.withdrawal()));
        }
        if (key instanceof UnshownDeposits wanted) {
            return unshown(wanted);
        }
        return key instanceof CoveredDays.Ends of ? ends.get(of.channel()) : null;
    }

    void record(Change change) {
        for (Effect effect : change.effects()) {
            if (effect instanceof Flow flow) {
                history(flow.procedureId()).hands.add(flow.operator());
            } else if (effect instanceof Posting posting
                    && (posting.from().atBank() || posting.to().atBank())
                    && store.procedure(posting.procedureId()).terms().channel() != null) {
                long amount = posting.amount().minorUnits();
                history(posting.procedureId())
                        .legs
                        .add(new Comparison.Leg(
                                posting.createdAt(), posting.from().atBank() ? amount : -amount));
                joinLegs(change, history(posting.procedureId()), posting);
            } else if (effect instanceof AuditEntry entry
                    && entry.topic() == AuditEntry.Topic.REVIEW
                    && (entry.action().equals("approved") || entry.action().equals("rejected"))) {
                ProcedureRef about = store.get(new ReviewId(UUID.fromString(entry.subjectId())))
                        .question()
                        .procedureId();
                if (about != null && of(ProcedureId.of(about)) != null) {
                    of(ProcedureId.of(about)).hands.add(entry.operator());
                }
            }
        }
    }

    /** One Flow is one movement, also when it takes the money from two books. */
    private static void joinLegs(Change change, History history, Posting posting) {
        Posting first = change.effects(Posting.class).stream()
                .filter(other -> other.procedureId() == posting.procedureId() && other.version() == posting.version())
                .filter(other -> other.from().atBank() || other.to().atBank())
                .findFirst()
                .orElseThrow();
        if (!first.equals(posting)) {
            long last = history.legs.remove(history.legs.size() - 1).minorUnits();
            long before = history.legs.remove(history.legs.size() - 1).minorUnits();
            history.legs.add(new Comparison.Leg(posting.createdAt(), before + last));
        }
    }

    private History history(long id) {
        History history = histories.get(id);
        if (history == null) {
            history = new History(new ProcedureId(id));
            histories.put(id, history);
            String channel = store.procedure(id).terms().channel();
            if (channel != null) {
                on(channel).add(history);
            }
        }
        return history;
    }

    private List<UnshownDeposits.Deposit> unshown(UnshownDeposits wanted) {
        List<UnshownDeposits.Deposit> found = new ArrayList<>();
        for (History history : on(wanted.channel())) {
            Procedure procedure = store.get(history.id);
            Terms terms = procedure.terms();
            if (terms.bizType() != BizType.CASH_DEPOSIT
                    || !wanted.account().equals(terms.accountId())
                    || terms.amount().minorUnits() != wanted.minorUnits()
                    || !history.lines.isEmpty()) {
                continue;
            }
            Exposure exposure = store.get(Exposure.Id.of(history.id));
            Assessment.Figure figure =
                    exposure == null ? null : exposure.assessment().shown();
            boolean booked =
                    procedure.decided() == State.DEPOSIT_OK || procedure.progress().held == Progress.Held.SUSPENSE;
            if (procedure.state() == State.WAITING || (booked && (figure == null || figure.booked() != 0))) {
                found.add(new UnshownDeposits.Deposit(
                        history.id,
                        TradingDay.dateAt(procedure.voucher().createdAt()),
                        figure != null && figure.open() < 0));
            }
        }
        return found;
    }

    /** Those of the loader's that the rules will not pass over for their amount. */
    private List<ProcedureId> creditsSince(Procedure withdrawal) {
        long paid = withdrawal.terms().amount().minorUnits();
        return store.procedures.stream()
                .filter(id -> {
                    Terms terms = store.get(id).terms();
                    long amount = terms.amount().minorUnits();
                    return id.value() > withdrawal.id().value()
                            && withdrawal.terms().accountId().equals(terms.accountId())
                            && amount <= paid
                            && (terms.bizType() == BizType.ADJUSTMENT
                                    || (terms.bizType() == BizType.CASH_DEPOSIT
                                            && paid <= CreditedReturns.largestReturnedAs(amount)));
                })
                .toList();
    }
}
