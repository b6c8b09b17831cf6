package io.sluice.rules.cash.notice;

import io.sluice.money.Money;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A customer says that they have sent money, or are about to. It moves none.
 *
 * @param earliestDay a credit from before this day is too old to be the one
 * @param procedureId the deposit that it turned out to be
 */
public record DepositNotice(
        String id,
        int revision,
        Announced announced,
        String userId,
        String reference,
        String caller,
        Instant createdAt,
        LocalDate earliestDay,
        Instant expiresAt,
        Stage stage,
        @Nullable ProcedureId procedureId)
        implements Document {
    /** Where it stands. It leaves {@code WAITING} once. */
    public enum Stage {
        WAITING,
        MATCHED,
        EXPIRED,
        CANCELLED
    }

    /** What the customer said. With no channel, the money may come by any. */
    public record Announced(
            AccountId accountId, Money amount, @Nullable String channel) {}

    public static Id<DepositNotice> key(String id) {
        return new Id<>(DepositNotice.class, id);
    }

    /** Taken once a deposit has a notice, since it can have only one. */
    public static ProcedureKey usedBy(ProcedureId deposit) {
        return new ProcedureKey("noticed-" + deposit, "notice");
    }

    @Override
    public Id<DepositNotice> key() {
        return key(id);
    }

    @Override
    public AccountId accountId() {
        return announced.accountId();
    }

    @Override
    public @Nullable Instant dueAt() {
        return stage == Stage.WAITING ? expiresAt : null;
    }

    /** It has expired once its time is up, whether or not that has been recorded yet. */
    public Stage stageAt(Instant now) {
        return stage == Stage.WAITING && !now.isBefore(expiresAt) ? Stage.EXPIRED : stage;
    }

    public boolean waitsAt(Instant now) {
        return stageAt(now) == Stage.WAITING;
    }

    /** Whether this much, on that channel and day, could be its money, less what banks have kept on the way. */
    public boolean announces(Money arrived, String channel, LocalDate day, long tolerance) {
        Money amount = announced.amount().asReconciled();
        long shortBy = amount.minorUnits() - arrived.minorUnits();
        return shortBy >= 0
                && shortBy <= tolerance
                && amount.ccy().equals(arrived.asReconciled().ccy())
                && (announced.channel() == null || announced.channel().equals(channel))
                && !day.isBefore(earliestDay);
    }

    /** Uses it up. */
    public DepositNotice matchTo(Decision decision, ProcedureId deposit) {
        decision.put(usedBy(deposit), deposit);
        return ended(Stage.MATCHED, deposit).save(decision, Actor.SYSTEM, null);
    }

    public DepositNotice ended(Stage next, @Nullable ProcedureId deposit) {
        return new DepositNotice(
                id,
                revision + 1,
                announced,
                userId,
                reference,
                caller,
                createdAt,
                earliestDay,
                expiresAt,
                next,
                deposit);
    }

    /** What each line of its history says of it. {@code verify} holds its row to the last of them. */
    public Map<String, Object> terms() {
        Map<String, Object> terms = new TreeMap<>(Map.of(
                "notice_id", id,
                "account_id", accountId().toString(),
                "user_id", userId,
                "amount", announced.amount().decimal(),
                "ccy", announced.amount().ccy().code(),
                "reference", reference,
                "state", Wire.name(stage),
                "expires_at", Times.format(expiresAt)));
        if (announced.channel() != null) {
            terms.put("channel", announced.channel());
        }
        if (procedureId != null) {
            terms.put("procedure_id", procedureId.toString());
        }
        return terms;
    }

    DepositNotice save(Decision decision, Actor actor, @Nullable String remark) {
        decision.put(key(), this);
        String action = stage == Stage.WAITING ? "created" : Wire.name(stage);
        decision.add(new AuditEntry(
                AuditEntry.Topic.DEPOSIT_NOTICE, id, action, actor.name(), remark, decision.now(), terms()));
        return this;
    }
}
