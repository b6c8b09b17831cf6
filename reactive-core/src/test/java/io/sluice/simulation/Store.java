package io.sluice.simulation;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.BankCall;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.kernel.Supplies;
import io.sluice.rules.payees.OpenTransfers;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.OpenWithdrawals;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;

/** Stands in for the database and the engine: it loads only what a batch asks for, decides, and keeps the result. */
final class Store {
    private static final int MOST_FACTS = 60;

    final Jobs jobs = new Jobs();
    final List<ProcedureId> procedures = new ArrayList<>();
    final List<ProcedureId> unfinished = new ArrayList<>();
    final List<ReviewId> openReviews = new ArrayList<>();
    final List<CaseId> openCases = new ArrayList<>();
    final List<Exposure.Id> unsettled = new ArrayList<>();
    final Evidence evidence = new Evidence(this);
    final List<Check> checks = new ArrayList<>();

    private final Map<Key<?>, Object> records = new HashMap<>();
    private final Fault fault;
    private Settings settings;
    private long lastId;

    /** A command in a queue, with the facts that it has turned out to need. */
    static final class Request {
        final Command<?> command;
        final List<Key<?>> needs;
        Outcome<?> outcome;
        long drawnId;

        Request(Command<?> command) {
            this.command = command;
            this.needs = new ArrayList<>(command.needs());
        }

        boolean answered() {
            return outcome != null && !(outcome instanceof Outcome.Incomplete);
        }
    }

    Store(Settings settings, Fault fault) {
        this.settings = settings;
        this.fault = fault;
    }

    Settings settings() {
        return settings;
    }

    @SuppressWarnings("unchecked")
    <V> V get(Key<V> key) {
        return (V) records.get(key);
    }

    Procedure procedure(long id) {
        return get(new ProcedureId(id));
    }

    /** Decides a batch in order, and returns the calls to make. Requests that lack a fact are left unanswered. */
    List<BankCall> commit(List<Request> batch, Instant now, Predicate<String> permits) {
        var facts = settings.asFacts();
        batch.forEach(request -> request.needs.forEach(key -> load(facts, key)));
        for (Request request : batch) {
            int effectsBefore = facts.effects().size();
            var supplies = new Counter(request, permits);
            request.outcome = Decision.run(fault.command(request.command, this), facts, now, supplies);
            if (request.outcome instanceof Outcome.Incomplete<?> incomplete) {
                Violation.unless(
                        Collections.disjoint(request.needs, incomplete.missing()),
                        "A loaded fact is known",
                        request.command);
                Violation.unless(
                        request.needs.size() < MOST_FACTS, "A command needs a bounded number of facts", request.needs);
                request.needs.addAll(incomplete.missing());
            } else if (request.outcome.kept()) {
                List<Effect> effects =
                        facts.effects().subList(effectsBefore, facts.effects().size());
                Change change = keep(request.command, facts, effects, now);
                Violation.unless(
                        change.effects(BankCall.class).size() == supplies.permitsTaken,
                        "Each permit makes one call",
                        request.command);
                checks.forEach(check -> check.after(change));
            }
        }
        return facts.effects(BankCall.class);
    }

    /** Loads a fact with its companions, as the real loader does. */
    void load(Facts facts, Key<?> key) {
        if (facts.knows(key)) {
            return;
        }
        if (key instanceof OpenWithdrawals open) {
            List<ProcedureId> ids = unfinished.stream()
                    .filter(id -> get(id).terms().bizType() == BizType.CASH_WITHDRAW
                            && open.accountId().equals(get(id).terms().accountId()))
                    .toList();
            facts.found(open, ids);
            ids.forEach(id -> load(facts, id));
            return;
        }
        if (key instanceof OpenTransfers open) {
            facts.found(
                    open,
                    unfinished.stream()
                            .filter(id ->
                                    open.bankAccountId().equals(get(id).terms().bankAccountId()))
                            .toList());
            return;
        }
        Object derived = key == Settings.Lock.EXCLUSIVE ? key : evidence.find(key);
        Object value = derived != null ? derived : records.get(key);
        if (value == null) {
            facts.sought(key);
            return;
        }
        @SuppressWarnings("unchecked")
        var typed = (Key<Object>) key;
        facts.found(typed, fault.fact(value));
        if (value instanceof ProcedureId id) {
            load(facts, id);
        } else if (value instanceof Procedure procedure) {
            procedure.companions().forEach(companion -> load(facts, companion));
        }
    }

    private Change keep(Command<?> command, Facts facts, List<Effect> effects, Instant now) {
        List<Object> written = new ArrayList<>();
        Map<Key<?>, Object> replaced = new HashMap<>();
        facts.changed().forEach((key, value) -> {
            Object old = records.put(key, value);
            if (!same(old, value)) {
                written.add(value);
                replaced.put(key, old);
                index(old, value, now);
            }
        });
        var change = new Change(command, now, effects, written, replaced);
        evidence.record(change);
        settings = (Settings) facts.changed().getOrDefault(Settings.CURRENT, settings);
        if (change.effects(Setting.class).stream().anyMatch(Setting::movesWaitingProcedures)) {
            jobs.wakeFollowers(now);
        }
        return change;
    }

    @SuppressWarnings("ReferenceEquality") // An earlier command of the batch wrote this very object.
    private static boolean same(Object old, Object value) {
        return old == value;
    }

    private void index(Object old, Object value, Instant now) {
        if (value instanceof Job job) {
            jobs.write(job, now);
        } else if (value instanceof Procedure procedure) {
            list(procedures, procedure.id(), old != null, true);
            list(
                    unfinished,
                    procedure.id(),
                    old instanceof Procedure was && !was.state().end(),
                    !procedure.state().end());
        } else if (value instanceof Review review) {
            boolean wasOpen =
                    old instanceof Review was && was.standing().state().open();
            list(openReviews, review.id(), wasOpen, review.standing().state().open());
        } else if (value instanceof Case found) {
            list(openCases, found.id(), old instanceof Case was && was.isOpen(), found.isOpen());
        } else if (value instanceof Exposure exposure) {
            boolean wasUnsettled = old instanceof Exposure was && was.standing() != Exposure.Standing.SETTLED;
            list(unsettled, exposure.id(), wasUnsettled, exposure.standing() != Exposure.Standing.SETTLED);
        } else if (value instanceof ProcedureId) {
            Violation.unless(old == null, "A key is inserted once", old, value);
        }
    }

    private static <T> void list(List<T> list, T id, boolean was, boolean is) {
        if (is && !was) {
            list.add(id);
        } else if (was && !is) {
            list.remove(id);
        }
    }

    /** One command's supplies. The engine draws one id, and only for a command that says that it creates. */
    private final class Counter implements Supplies {
        private final Predicate<String> permits;
        private final Request request;
        private boolean hasId;
        int permitsTaken;

        Counter(Request request, Predicate<String> permits) {
            this.request = request;
            this.permits = permits;
            this.hasId = request.command.creates();
        }

        @Override
        public long newId() {
            Violation.unless(hasId, "A command takes only the id that was drawn for it");
            hasId = false;
            request.drawnId = request.drawnId == 0 ? ++lastId : request.drawnId;
            return request.drawnId;
        }

        @Override
        public UUID newUuid() {
            return new UUID(0, ++lastId);
        }

        @Override
        public boolean takePermit(String channel, boolean waited) {
            boolean taken = permits.test(channel);
            permitsTaken += taken ? 1 : 0;
            return taken;
        }
    }
}
