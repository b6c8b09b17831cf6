package io.sluice.metrics;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.engine.Engine;
import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** What becomes of Procedures, counted by the node that commits it. Every series starts at zero, so no first event is lost. */
public final class ProcedureMeters {
    private static final Duration[] BUCKETS = LongStream.of(
                    10, 50, 250, 1000, 5000, 30_000, 300_000, 3_600_000, 86_400_000, 604_800_000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    /** The reasons that say that something went wrong, rather than that a rule or a person said no. */
    private static final Set<Reason.Code> FAILURES = EnumSet.of(
            Reason.Code.BANK_REFUSED,
            Reason.Code.BANK_TOOK_AND_FAILED,
            Reason.Code.BANK_RETURNED,
            Reason.Code.BANK_UNREACHABLE,
            Reason.Code.PROVIDER_REFUSED,
            Reason.Code.TRANSFER_FAILED,
            Reason.Code.ROLLED_BACK);

    private record Ends(Counter ok, Counter failed, Counter declined, Timer duration) {}

    private record Deductions(Counter ok, Counter failed) {}

    private final MeterRegistry meters;
    private final Map<BizType, Ends> ends = new EnumMap<>(BizType.class);
    private final Deductions fromAccount;
    private final Deductions fromBank;
    private final Counter interventions;
    private final Counter unknownOutcomes;

    public ProcedureMeters(MeterRegistry meters, Engine engine) {
        this.meters = meters;
        for (BizType type : BizType.values()) {
            Timer duration = Timer.builder("sluice.procedure.duration")
                    .tag("biz_type", Wire.name(type))
                    .serviceLevelObjectives(BUCKETS)
                    .register(meters);
            ends.put(type, new Ends(ended(type, "ok"), ended(type, "failed"), ended(type, "declined"), duration));
        }
        fromAccount = new Deductions(deductions("account", "ok"), deductions("account", "failed"));
        fromBank = new Deductions(deductions("bank", "ok"), deductions("bank", "failed"));
        interventions = meters.counter("sluice.interventions");
        unknownOutcomes = meters.counter("sluice.unknown.outcomes");
        engine.afterCommit(this::count);
    }

    private void count(Facts facts) {
        for (Object changed : facts.changed().values()) {
            if (changed instanceof Procedure procedure) {
                count(facts.before(procedure.id()), procedure);
            }
        }
        // One action may write several Flows, one after the other.
        long counted = 0;
        for (Effect effect : facts.effects()) {
            if (effect instanceof Flow flow
                    && !flow.operator().equals(Actor.SYSTEM.name())
                    && flow.procedureId() != counted
                    && (flow.version() > 1 && facts.before(new ProcedureId(flow.procedureId())) != null)) {
                counted = flow.procedureId();
                interventions.increment();
            }
        }
    }

    private void count(@Nullable Procedure before, Procedure now) {
        if (now.attention() == Attention.OUTCOME_UNKNOWN && (before == null || before.attention() != now.attention())) {
            unknownOutcomes.increment();
        }
        if (!now.state().end() || (before != null && before.state() == now.state())) {
            return;
        }
        Ends counters = requireNonNull(ends.get(now.terms().bizType()));
        Reason.Code reason = now.reason() == null ? null : now.reason().code();
        boolean ok = now.state().status().equals(State.TRANSFER_DONE.status());
        boolean failed = !ok && FAILURES.contains(reason);
        (ok ? counters.ok() : failed ? counters.failed() : counters.declined()).increment();
        if (before != null && before.state().end()) {
            // A reversal is a second end, of what had already been finished and deducted.
            return;
        }
        counters.duration().record(Duration.between(now.voucher().createdAt(), now.updatedAt()));
        if (Deposit.pulled(now.terms()) && (ok || failed)) {
            (ok ? fromBank.ok() : fromBank.failed()).increment();
        } else if (now.terms().bizType() == BizType.CASH_WITHDRAW) {
            if (reason == Reason.Code.INSUFFICIENT_FUNDS) {
                fromAccount.failed().increment();
            } else if (ok || failed) {
                fromAccount.ok().increment();
            }
        }
    }

    private Counter ended(BizType type, String outcome) {
        return meters.counter("sluice.procedures.ended", "biz_type", Wire.name(type), "outcome", outcome);
    }

    private Counter deductions(String from, String result) {
        return meters.counter("sluice.deductions", "from", from, "result", result);
    }
}
