package io.sluice.api.procedures;

import static java.util.Objects.requireNonNull;

import io.sluice.http.Answers;
import io.sluice.rules.cash.move.BankMove;
import io.sluice.rules.cash.move.BankMoveIn;
import io.sluice.rules.cash.move.MoveProgress;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Terms;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The fields that each half of a move between the firm's bank accounts adds to a Procedure. */
public record BankMovePart(
        String fromChannel,
        String toChannel,

        @Schema(description = "The operator who is paying it by hand") @Nullable
        String owner,

        @Schema(description = "The Procedure that the other bank's statement matches, once the move is paid") @Nullable
        String otherHalfId) {

    /** Null for any other kind of Procedure. */
    static @Nullable BankMovePart of(Procedure procedure) {
        Terms terms = procedure.terms();
        if (terms.details() instanceof BankMove.Details move) {
            return new BankMovePart(
                    requireNonNull(terms.channel()),
                    move.toChannel(),
                    procedure.voucher().caller(),
                    Answers.id(((MoveProgress) procedure.progress()).arrival));
        }
        return terms.details() instanceof BankMoveIn.Details arrival
                ? new BankMovePart(
                        arrival.fromChannel(),
                        requireNonNull(terms.channel()),
                        null,
                        arrival.move().toString())
                : null;
    }
}
