package io.sluice.backoffice.treasury;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.books.ClientMoney;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.move.BankMove;
import io.sluice.rules.cash.move.MakeBankMove;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkLock;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.util.Set;
import reactor.core.publisher.Mono;

/** Asks for moves between the firm's banks, so that no more leaves the segregated ones than is the firm's own. */
public record BankMoves(Engine engine, Database database, InstantSource clock, Set<String> segregated) {
    /** The last condition repeats the one before, so that the index of open Procedures is used. */
    private static final String UNPAID = """
            SELECT coalesce(sum(amount), 0)::bigint FROM procedure
            WHERE biz_type = 'bank_move' AND ccy = ? AND (progress::jsonb -> 'draws_surplus')::boolean
              AND state IN ('new/manual_confirm', 'pending/transfer_manual') AND state NOT LIKE 'end\\_ok/%'""";

    public Mono<Created<Procedure>> ask(Caller caller, Money amount, String fromChannel, BankMove.Details details) {
        if (!segregated.contains(fromChannel) || segregated.contains(details.toChannel())) {
            return engine.submit(new MakeBankMove(caller, amount, fromChannel, details, null));
        }
        // One at a time, or two moves could each take the whole surplus.
        return new BulkLock(database.address(), "surplus", amount.ccy().code())
                .whenFree(session -> requireNonNull(engine.submit(
                                new MakeBankMove(caller, amount, fromChannel, details, unclaimed(session, amount)))
                        .block()));
    }

    /** The unpaid moves are read first. One that is paid meanwhile then counts twice, and never not at all. */
    private long unclaimed(BulkSession session, Money like) {
        long claimed = session.one(UNPAID, Cells::int8, like.ccy().code());
        long surplus =
                requireNonNull(ClientMoney.on(database.readers(), TradingDay.dateAt(clock.instant()), segregated)
                                .block())
                        .stream()
                        .filter(money -> money.ccy().equals(like.ccy()))
                        .mapToLong(money -> money.surplus()
                                .movePointRight(like.ccy().decimals())
                                .min(BigDecimal.valueOf(Long.MAX_VALUE))
                                .longValue())
                        .sum();
        return Math.max(0, surplus - claimed);
    }
}
