package io.sluice.api.payments;

import io.sluice.api.procedures.NewProcedures;
import io.sluice.api.procedures.ProcedureView;
import io.sluice.decision.Rejection;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.http.Wait;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.payments.journal.JournalDetails;
import io.sluice.rules.payments.journal.Leg;
import io.sluice.rules.payments.journal.MakeJournal;
import io.sluice.rules.procedure.Caller;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Waiters;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Payments")
class JournalsApi {
    private static final Pattern RATE = Pattern.compile("(?=.*[1-9])[0-9]{1,15}(\\.[0-9]{1,18})?");

    record NewLeg(
            @Required @Schema(description = "An account's id, or clearing:NAME") @Nullable
            String fromAccountId,

            @Required @Schema(description = "An account's id, clearing:NAME or fees") @Nullable
            String toAccountId,

            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Nullable String withdrawableOn,
            @Nullable Boolean force,
            @Nullable String orderId,

            @Schema(description = "The journal's unless given") @Nullable
            String category,

            @Schema(description = "The journal's unless given") @Nullable
            String description) {}

    record NewJournal(
            @Required @Schema(description = "Up to 1,000, each with a customer on one side at most") @Nullable
            List<@Nullable NewLeg> legs,

            @Schema(description = "An exchange's. It is recorded, and the legs' amounts are what moves") @Nullable
            Scalar rate,

            @Nullable String orderId,
            @Nullable String category,
            @Nullable String description) {}

    private final Engine engine;
    private final Waiters waiters;

    JournalsApi(Engine engine, Waiters waiters) {
        this.engine = engine;
        this.waiters = waiters;
    }

    @PostMapping("/v1/journals")
    @Operation(
            summary = "Book several legs, all or none",
            description = "One that lacks funds is created, and ends in end_reject.")
    Mono<ResponseEntity<ProcedureView>> bookJournal(
            @By(Role.SERVICE) Caller caller, Wait wait, @RequestBody NewJournal body) {
        List<@Nullable NewLeg> given = Fields.required("legs", body.legs());
        MakeJournal.mustHaveRoomFor(given.size());
        List<Leg> legs = new ArrayList<>(given.size());
        for (NewLeg leg : given) {
            legs.add(leg(legs.size(), Fields.required("legs[" + legs.size() + "]", leg)));
        }
        var details = new JournalDetails(
                legs,
                rate(body.rate()),
                Fields.optionalName("category", body.category()),
                Fields.optionalName("description", body.description()));
        return NewProcedures.create(
                engine,
                waiters,
                wait,
                new MakeJournal(caller, Fields.optionalName("order_id", body.orderId()), details));
    }

    private static Leg leg(int index, NewLeg leg) {
        try {
            return new Leg(
                    NewProcedures.side("from_account_id", leg.fromAccountId()),
                    NewProcedures.side("to_account_id", leg.toAccountId()),
                    Fields.amount(leg.amount(), leg.ccy()),
                    Fields.optional("withdrawable_on", leg.withdrawableOn(), Fields::date),
                    Boolean.TRUE.equals(leg.force()),
                    Fields.optionalName("order_id", leg.orderId()),
                    Fields.optionalName("category", leg.category()),
                    Fields.optionalName("description", leg.description()));
        } catch (Rejection refused) {
            throw Leg.refusal(index, refused);
        }
    }

    private static @Nullable String rate(@Nullable Scalar rate) {
        if (rate != null && !RATE.matcher(rate.text()).matches()) {
            throw Rejection.invalid("rate", "must be a plain decimal above zero, such as 7.8125");
        }
        return rate == null ? null : rate.text();
    }
}
