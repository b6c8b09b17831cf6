package io.sluice.api.procedures;

import io.sluice.http.Answers;
import io.sluice.http.Fields;
import io.sluice.http.Wait;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Procedure;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Waiters;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import reactor.core.publisher.Mono;

/** What every endpoint that creates a Procedure has in common. */
public final class NewProcedures {
    private NewProcedures() {}

    public static Mono<ResponseEntity<ProcedureView>> create(
            Engine engine, Waiters waiters, Wait wait, Command<Created<Procedure>> command) {
        return answer(waiters, wait, engine.submit(command));
    }

    public static Mono<ResponseEntity<ProcedureView>> answer(
            Waiters waiters, Wait wait, Mono<Created<Procedure>> creation) {
        return creation.flatMap(created -> waiters.untilAtRest(created.value(), wait.atMost())
                .map(procedure -> Answers.created(
                        created.first(), "/v1/procedures/" + procedure.id(), ProcedureView.of(procedure))));
    }

    public static AccountId account(String field, @Nullable String id) {
        return new AccountId(Fields.parsed(field, id, Fields::id));
    }

    public static @Nullable AccountId optionalAccount(String field, @Nullable String id) {
        return id == null ? null : account(field, id);
    }

    /** An account's id, or a house account's name. */
    public static Side side(String field, @Nullable String text) {
        String name = Fields.name(field, text);
        return Character.isDigit(name.charAt(0)) ? Side.customer(account(field, name)) : Side.house(new Book(name));
    }
}
