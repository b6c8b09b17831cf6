package io.sluice.api.accounts;

import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Remark;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.CloseAccount;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.CustomerSearch;
import io.sluice.storage.store.ProcedureSearch;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Accounts")
class ClosingApi {
    private static final Set<State> OPEN =
            Stream.of(State.values()).filter(state -> !state.end()).collect(Collectors.toSet());

    private final Engine engine;
    private final Database database;
    private final AccountViews views;

    ClosingApi(Engine engine, Database database, InstantSource clock) {
        this.engine = engine;
        this.database = database;
        this.views = new AccountViews(database, clock);
    }

    @PostMapping("/v1/accounts/{id}/actions/close")
    @Operation(
            summary = "Close an empty account",
            description = "409 while it holds or owes money, is suspended, or has an unfinished Procedure.")
    Mono<AccountView> closeAccount(
            @By({Role.SERVICE, Role.SUPERVISOR}) Actor actor, @PathVariable String id, @RequestBody Remark body) {
        var account = new AccountId(Fields.inPath("account", id, Fields::id));
        String remark = body.checked();
        return new ProcedureSearch(CustomerSearch.ANYONE, account, null, OPEN, List.of(), null, null, null, null, null)
                .run(database.readers(), new Page.Request(null, 1))
                .map(open -> new CloseAccount(
                        account,
                        true,
                        open.data().isEmpty() ? null : open.data().get(0).id(),
                        actor,
                        remark))
                .flatMap(engine::submit)
                .flatMap(views::of);
    }

    @PostMapping("/v1/accounts/{id}/actions/reopen")
    @Operation(summary = "Open a closed account again")
    Mono<AccountView> reopenAccount(
            @By({Role.SERVICE, Role.SUPERVISOR}) Actor actor, @PathVariable String id, @RequestBody Remark body) {
        var account = new AccountId(Fields.inPath("account", id, Fields::id));
        return engine.submit(new CloseAccount(account, false, null, actor, body.checked()))
                .flatMap(views::of);
    }
}
