package io.sluice.perf.compare;

import io.sluice.bank.BankAccountId;
import io.sluice.decision.Role;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Scalar;
import io.sluice.ledger.AccountId;
import io.sluice.procedure.Caller;
import io.sluice.procedure.Procedure;
import io.sluice.withdrawal.Withdraw;
import io.sluice.withdrawal.WithdrawalDetails;
import java.lang.reflect.Method;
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

    /** The API keeps its view of a Procedure to itself, and a copy of it here would drift. */
    private final Method view;

    PeerApi(Peer peer) throws ReflectiveOperationException {
        this.peer = peer;
        view = Class.forName("io.sluice.api.ProcedureView").getDeclaredMethod("of", Procedure.class);
        view.setAccessible(true);
    }

    @PostMapping(PATH)
    Mono<ResponseEntity<Object>> withdraw(@By(Role.SERVICE) Caller caller, @RequestBody NewWithdrawal body) {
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
                .map(procedure -> Answers.created(true, "/v1/procedures/" + procedure.id(), viewOf(procedure)));
    }

    private Object viewOf(Procedure procedure) {
        try {
            return view.invoke(null, procedure);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }
}
