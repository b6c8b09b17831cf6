package io.sluice.backoffice.matching;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.paymentfile.FileReferences;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.procedure.State;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.store.PaymentFileTable;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns one debit for a payment file, or for a block of it, into a line for each of its payments. */
public final class FiledBatches {
    /** A bank wraps its narrative anywhere. */
    private static final String TEXT = "upper(concat_ws('|', reference, bank_reference, replace(narrative, ' ', '')))";

    /** The debits that have no Procedure and may name a file. */
    public static final String UNSPLIT = "FROM statement_line WHERE procedure_id IS NULL AND amount < 0 AND %s ~ '%s'"
            .formatted(TEXT, FileReferences.MESSAGE_ID);

    /** As MT940 states a charge, and as the reader of camt passes one on. */
    private static final Pattern CHARGE = Pattern.compile("/CHGS/[A-Z]{3}([0-9]{1,15}(?:[,.][0-9]{1,3})?)");

    private static final String NOT_REJECTED = """
            SELECT id, amount, EXISTS (SELECT FROM statement_line line WHERE procedure_id = procedure.id AND line.amount < 0)
            FROM procedure WHERE id = ANY(?) AND (decided_state(state, progress) NOT LIKE 'end%' OR state IN (?, ?))
                AND NOT EXISTS (
                    SELECT FROM document WHERE document.id = 'file_progress:' || (progress::json ->> 'payment_file')
                        AND body::jsonb -> 'withheld' @> to_jsonb(procedure.id::text))
            ORDER BY id""";

    /** The pieces remember their sum, as those of a camt batch do, so that it is known when it comes again. */
    private static final String SPLIT = """
            WITH whole AS (DELETE FROM statement_line WHERE procedure_id IS NULL AND id = ? RETURNING *),
            pieces AS (
                INSERT INTO statement_line (procedure_id, amount, ours, narrative, batch, batch_amount, batch_reference,
                                            reconciliation_id, also_in, day, late, channel, ccy, part, also_parts, second_of_day)
                SELECT nullif(piece.id, 0), -piece.amount, piece.id <> 0, CASE piece.id WHEN 0 THEN 'Charge on a batch' END,
                       coalesce(batch, -whole.id),
                       CASE WHEN place = 1 THEN CASE WHEN batch IS NULL THEN whole.amount ELSE batch_amount END END,
                       CASE WHEN place = 1 THEN coalesce(batch_reference, bank_reference) END,
                       reconciliation_id, also_in, day, late, channel, ccy, part, also_parts, second_of_day
                FROM whole, unnest(?, ?) WITH ORDINALITY piece (id, amount, place)
                RETURNING procedure_id)
            INSERT INTO suspect SELECT procedure_id FROM pieces WHERE procedure_id IS NOT NULL
            ON CONFLICT (procedure_id) DO UPDATE SET touched = true""";

    private record Debit(long id, Money amount, String text) {}

    /** A payment, or the bank's charge if its id is 0. */
    private record Piece(long procedure, long amount, boolean shown) {}

    private FiledBatches() {}

    static void split(BulkSession session, String channel) {
        for (Debit debit : session.list(
                "SELECT id, -amount, ccy, " + TEXT + " " + UNSPLIT + " AND channel = ? ORDER BY id",
                cells -> new Debit(cells.int8(), new Money(cells.int8(), Currency.of(cells.text())), cells.text()),
                channel)) {
            session
                    .list(
                            PaymentFileTable.BY_STARTS.formatted("?", "?"),
                            PaymentFileTable::read,
                            FileReferences.idsIn(debit.text()).toArray(String[]::new),
                            channel)
                    .stream()
                    .flatMap(file -> named(file, debit))
                    .map(payments -> pieces(session, payments, debit))
                    .filter(pieces -> !pieces.isEmpty())
                    .findFirst()
                    .ifPresent(pieces -> session.execute(
                            SPLIT,
                            debit.id(),
                            pieces.stream().mapToLong(Piece::procedure).toArray(),
                            pieces.stream().mapToLong(Piece::amount).toArray()));
        }
    }

    /** The block that it names, and then the whole file, each in the debit's currency. */
    private static Stream<long[]> named(PaymentFile file, Debit debit) {
        return Stream.concat(
                        file.blocks().stream()
                                .filter(block -> debit.text().contains(block.reference()))
                                .map(PaymentFile.Block::payments),
                        Stream.of(file.payments()))
                .map(payments -> payments.stream()
                        .filter(payment -> payment.amount()
                                .asReconciled()
                                .ccy()
                                .equals(debit.amount().ccy()))
                        .mapToLong(payment -> payment.procedureId().value())
                        .toArray());
    }

    /** Empty unless the debit is just these payments, with or without a charge that it states. */
    private static List<Piece> pieces(BulkSession session, long[] payments, Debit debit) {
        List<Piece> pieces = session.list(
                NOT_REJECTED,
                cells -> new Piece(cells.int8(), cells.int8(), cells.bool()),
                payments,
                State.TRANSFER_DONE.label(),
                State.TRANSFER_REVERSED.label());
        long rest = debit.amount().minorUnits()
                - pieces.stream().mapToLong(Piece::amount).sum();
        if (pieces.isEmpty() || pieces.stream().anyMatch(Piece::shown) || (rest != 0 && rest != charge(debit))) {
            return List.of();
        }
        return rest == 0
                ? pieces
                : Stream.concat(pieces.stream(), Stream.of(new Piece(0, rest, false)))
                        .toList();
    }

    private static long charge(Debit debit) {
        return CHARGE.matcher(debit.text())
                .results()
                .flatMap(found ->
                        Money.exactly(
                                new BigDecimal(found.group(1).replace(',', '.')),
                                debit.amount().ccy())
                                .stream())
                .mapToLong(Money::minorUnits)
                .sum();
    }
}
