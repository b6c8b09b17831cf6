package io.sluice.rules.payments.transfer;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A customer's standing permission for one merchant to debit one account.
 *
 * @param used of the limit, in the period that began on {@code usedSince}
 */
public record Authorisation(
        String id,
        int revision,
        Grant grant,
        Instant createdAt,
        @Nullable Instant revokedAt,
        LocalDate usedSince,
        long used)
        implements Document {

    /** What the limit applies to. Days and months are Hong Kong's. */
    public enum Period {
        DEBIT,
        DAY,
        MONTH,
        TOTAL
    }

    /** What the customer agreed to. */
    public record Grant(
            AccountId accountId,
            AccountId merchantAccountId,
            Money limit,
            Period period,
            @Nullable Instant expiresAt) {}

    public static Id<Authorisation> key(String id) {
        return new Id<>(Authorisation.class, id);
    }

    @Override
    public Id<Authorisation> key() {
        return key(id);
    }

    @Override
    public AccountId accountId() {
        return grant.accountId();
    }

    public boolean inForce(Instant now) {
        return revokedAt == null && (grant.expiresAt() == null || now.isBefore(grant.expiresAt()));
    }

    public long leftAt(Instant moment) {
        return grant.limit().minorUnits() - (startOfPeriod(moment).isAfter(usedSince) ? 0 : used);
    }

    boolean samePeriod(Instant one, Instant other) {
        return startOfPeriod(one).equals(startOfPeriod(other));
    }

    boolean covers(TransferDetails transfer) {
        return grant.accountId().equals(transfer.from().accountId())
                && grant.merchantAccountId().equals(transfer.to().accountId());
    }

    /** What an earlier period gives back is of no use to this one. */
    Authorisation using(long change, Instant moment) {
        LocalDate start = startOfPeriod(moment);
        if (grant.period() == Period.DEBIT || (change < 0 && start.isBefore(usedSince))) {
            return new Authorisation(id, revision + 1, grant, createdAt, revokedAt, usedSince, used);
        }
        return start.isAfter(usedSince)
                ? new Authorisation(id, revision + 1, grant, createdAt, revokedAt, start, change)
                : new Authorisation(id, revision + 1, grant, createdAt, revokedAt, usedSince, used + change);
    }

    /** What each line of its history says of it. {@code verify} holds its row to the last of them. */
    public Map<String, Object> terms() {
        return Map.of(
                "authorisation_id", id,
                "account_id", grant.accountId().toString(),
                "merchant_account_id", grant.merchantAccountId().toString(),
                "limit", grant.limit().decimal(),
                "ccy", grant.limit().ccy().code(),
                "period", Wire.name(grant.period()),
                "expires_at", grant.expiresAt() == null ? "never" : Times.format(grant.expiresAt()));
    }

    /** Writes it with a line of history. */
    Authorisation save(Decision decision, String action, Actor actor, @Nullable String remark) {

        decision.put(key(), this);
        decision.add(new AuditEntry(
                AuditEntry.Topic.AUTHORISATION, id, action, actor.name(), remark, decision.now(), terms()));
        return this;
    }

    private LocalDate startOfPeriod(Instant moment) {
        return switch (grant.period()) {
            case DAY -> TradingDay.dateAt(moment);
            case MONTH -> TradingDay.dateAt(moment).withDayOfMonth(1);
            case DEBIT, TOTAL -> LocalDate.EPOCH;
        };
    }
}
