package io.sluice.perf.compare;

import io.sluice.api.procedures.ProcedureView;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Scalar;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** A peer's endpoint. It runs in Sluice's own web server, so the token check, filters and JSON are the same. */
@RestController
final class PeerApi {
    static final String PATH = "/v1/peer-withdrawals";

    record NewWithdrawal(
            @Nullable String accountId,
            @Nullable Scalar amount,
            @Nullable String ccy,
            @Nullable String bankAccountId,
            @Nullable String taskId) {}

    private final Peer peer;

    PeerApi(Peer peer) {
        this.peer = peer;
    }

    @PostMapping(PATH)
    Mono<ResponseEntity<ProcedureView>> withdraw(@By(Role.SERVICE) Caller caller, @RequestBody NewWithdrawal body) {
        var order = new Withdraw(
                caller,
                new AccountId(Fields.parsed("account_id", body.accountId(), Fields::id)),
                Fields.amount(body.amount(), body.ccy()),
                0,
                new BankAccountId(Fields.parsed("bank_account_id", body.bankAccountId(), Fields::id)),
                null,
                Fields.optionalName("task_id", body.taskId()),
                WithdrawalDetails.PLAIN);
        return Mono.fromFuture(peer.finish(order), true)
                .map(procedure ->
                        Answers.created(true, "/v1/procedures/" + procedure.id(), ProcedureView.of(procedure)));
    }
}
