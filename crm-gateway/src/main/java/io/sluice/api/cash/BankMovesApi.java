package io.sluice.api.cash;

import io.sluice.api.procedures.NewProcedures;
import io.sluice.api.procedures.ProcedureView;
import io.sluice.backoffice.books.ClientMoney;
import io.sluice.backoffice.treasury.BankMoves;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.http.Wait;
import io.sluice.lines.Channels;
import io.sluice.rules.cash.move.BankMove;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Caller;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Waiters;
import io.sluice.storage.sql.Database;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Moving money")
class BankMovesApi {
    record NewBankMove(
            @Required @Nullable String fromChannel,
            @Required @Nullable String toChannel,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Required @Nullable String remark) {}

    private final BankMoves moves;
    private final Waiters waiters;

    BankMovesApi(Engine engine, Database database, InstantSource clock, Channels channels, Waiters waiters) {
        this.moves = new BankMoves(engine, database, clock, ClientMoney.segregatedAmong(channels.configs()));
        this.waiters = waiters;
    }

    @PostMapping("/v1/bank-moves")
    @Operation(
            summary = "Move money between two of the firm's own bank accounts",
            description =
                    "No more than the surplus may leave the segregated accounts. A supervisor must approve it. Then whoever asked for it pays it by hand, quoting bank_ref_id, and says transfer_done.")
    Mono<ResponseEntity<ProcedureView>> moveBetweenBanks(
            @By(Role.OPERATOR) Caller caller, Wait wait, @RequestBody NewBankMove body) {
        var move = moves.ask(
                caller,
                Fields.amount(body.amount(), body.ccy()),
                Fields.name("from_channel", body.fromChannel()),
                new BankMove.Details(Fields.name("to_channel", body.toChannel()), Fields.remark(body.remark())));
        return NewProcedures.answer(waiters, wait, move);
    }
}
