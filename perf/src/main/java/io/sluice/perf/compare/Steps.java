package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.kernel.Supplies;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.switchboard.Line;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.BankAccountTable;
import io.sluice.storage.store.Seals;
import io.sluice.storage.vault.NumberVault;
import io.sluice.storage.vault.ServiceKeys;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/**
 * The peers' work on one withdrawal, by Sluice's own rules and bank client. Each transaction reads once and writes
 * once. Keys are not looked up, since their unique index refuses a repeat, and settings are never read again.
 */
final class Steps implements AutoCloseable {
    /** The numbers are drawn outside the subquery, and so under its lock. */
    private static final String LOCK =
            "SELECT nextval('batch_id'), %s FROM (" + AccountTable.SELECT + " WHERE id = ? FOR NO KEY UPDATE) locked";

    private static final String LOCK_FOR_ATTEMPT = LOCK.formatted("nextval('record_id'), locked.*, payee.*") + ", ("
            + BankAccountTable.SELECT + " WHERE id = ?) payee";
    private static final String LOCK_FOR_ANSWER = LOCK.formatted("locked.*");

    private final Settings settings;
    private final Switchboard switchboard;
    private final ThreadLocal<Seals> seals;
    private final boolean keepsJobs;

    /** {@code keepsJobs} is false for a peer that has its own record of unfinished work. */
    Steps(ServiceKeys keys, Line line, boolean keepsJobs) {
        this.settings = Clientele.settings(List.of(line.channel().rules()));
        this.switchboard = new Switchboard(List.of(line), new NumberVault(keys.encryption()));
        this.seals = ThreadLocal.withInitial(() -> new Seals(keys.audit()));
        this.keepsJobs = keepsJobs;
    }

    /** Creates, freezes, deducts and records the attempt. The caller commits before it makes the call. */
    TransferCall recordAttempt(Connection transaction, Withdraw order) throws SQLException {
        var facts = settings.asFacts();
        order.needs().forEach(facts::sought);
        try (PreparedStatement lock = transaction.prepareStatement(LOCK_FOR_ATTEMPT)) {
            lock.setLong(1, order.accountId().value());
            lock.setLong(2, order.bankAccountId().value());
            Cells cells = onlyRow(lock);
            long batchId = cells.int8();
            long newId = cells.int8();
            facts.found(order.accountId(), AccountTable.read(cells));
            facts.found(order.bankAccountId(), BankAccountTable.read(cells));
            decide(order, facts, newId);
            write(transaction, facts, batchId);
        }
        return facts.effects(TransferCall.class).get(0);
    }

    BankAnswered callBank(TransferCall call) {
        var answered = new CompletableFuture<Command<?>>();
        switchboard.call(call, System.nanoTime(), answered::complete);
        return (BankAnswered) answered.join();
    }

    /** Only the account is read again. The Procedure's update checks that nobody has written it since. */
    Procedure recordAnswer(Connection transaction, BankAnswered answered) throws SQLException {
        Procedure sent = answered.call().procedure();
        BankAccount payee = requireNonNull(answered.call().bankAccount());
        AccountId account = requireNonNull(sent.terms().accountId());
        var facts = settings.asFacts();
        facts.found(sent.id(), sent);
        facts.found(payee.id(), payee);
        try (PreparedStatement lock = transaction.prepareStatement(LOCK_FOR_ANSWER)) {
            lock.setLong(1, account.value());
            Cells cells = onlyRow(lock);
            long batchId = cells.int8();
            facts.found(account, AccountTable.read(cells));
            Procedure ended = decide(answered, facts, 0);
            if (ended.state() != State.TRANSFER_DONE) {
                throw new IllegalStateException("It stopped in " + ended.state() + " after " + answered.answer());
            }
            write(transaction, facts, batchId);
            return ended;
        }
    }

    @Override
    public void close() {
        switchboard.close();
    }

    private void write(Connection transaction, Facts facts, long batchId) throws SQLException {
        new PeerRows(facts, batchId, seals.get(), keepsJobs).write(transaction);
    }

    private static Cells onlyRow(PreparedStatement query) throws SQLException {
        ResultSet row = query.executeQuery();
        if (!row.next()) {
            throw new SQLException("There is no such account");
        }
        return Cells.of(row);
    }

    private <R> R decide(Command<R> command, Facts facts, long newId) {
        Outcome<R> outcome = Decision.run(command, facts, Instant.now(), new Supplies() {
            @Override
            public long newId() {
                return newId;
            }

            @Override
            public UUID newUuid() {
                return UUID.randomUUID();
            }

            @Override
            public boolean takePermit(String channel, boolean waited) {
                return switchboard.takePermit(channel, waited);
            }
        });
        if (outcome instanceof Outcome.Accepted<R> accepted) {
            return accepted.result();
        }
        throw new IllegalStateException("The rules answered " + outcome);
    }
}
