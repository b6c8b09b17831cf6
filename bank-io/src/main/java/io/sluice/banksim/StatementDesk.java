package io.sluice.banksim;

import io.sluice.bankwire.Messages.StatementPiece;
import io.sluice.bankwire.Messages.StatementRequest;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Base64;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Hands out a simulated bank's statements in pieces. It keeps the last file that it wrote, for the pieces after the first. */
final class StatementDesk {
    private static final int PIECE_BYTES = 128 << 10;

    private record Edition(LocalDate date, String name, ByteBuffer file) {}

    private final BankBook book;
    private volatile @Nullable Edition last;

    StatementDesk(BankBook book) {
        this.book = book;
    }

    /** Empty for a day that has not begun. */
    Mono<StatementPiece> piece(StatementRequest request) {
        LocalDate date = LocalDate.parse(request.date());
        if (date.isAfter(book.today()) || request.offset() < 0) {
            return Mono.empty();
        }
        return Mono.justOrEmpty(last)
                .filter(edition -> request.offset() > 0 && edition.date().equals(date))
                .switchIfEmpty(write(date))
                .map(edition -> {
                    byte[] file = edition.file().array();
                    int from = Math.min(request.offset(), file.length);
                    int to = from + Math.min(PIECE_BYTES, file.length - from);
                    return new StatementPiece(
                            edition.name(),
                            Base64.getEncoder().encodeToString(Arrays.copyOfRange(file, from, to)),
                            to < file.length);
                });
    }

    private Mono<Edition> write(LocalDate date) {
        return book.transfers()
                .publishOn(Schedulers.boundedElastic())
                .map(bookings -> BankStatements.write(bookings, date, BankStatements.Format.CAMT053))
                .map(file -> new Edition(date, UUID.nameUUIDFromBytes(file).toString(), ByteBuffer.wrap(file)))
                .doOnNext(edition -> last = edition);
    }
}
