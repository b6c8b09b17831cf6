package io.sluice.api.cash;

import io.sluice.api.procedures.NewProcedures;
import io.sluice.api.procedures.ProcedureView;
import io.sluice.api.reconciliation.Reconcilers;
import io.sluice.backoffice.matching.DifferenceTable;
import io.sluice.backoffice.matching.LineIds;
import io.sluice.backoffice.matching.LinePayers;
import io.sluice.backoffice.matching.UnmatchedLines;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.http.Wait;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.BankCode;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Waiters;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

/** The endpoints that create deposits and withdrawals, and that move money out of suspense. */
@RestController
@RequestMapping("/v1")
@Tag(name = "Moving money")
class MovementsApi {
    record NewWithdrawal(
            @Required @Nullable String accountId,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Required @Nullable String bankAccountId,
            @Nullable String taskId,
            @Nullable String channel,
            @Nullable Scalar fee,
            @Nullable Boolean review,
            @Nullable String approvalRef) {}

    record NewDeposit(
            @Required @Nullable String accountId,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Nullable String channel,
            @Nullable String transactionId,
            @Nullable String bankAccountId,
            @Nullable Scalar depositType,
            @Nullable Scalar holdType,
            @Nullable String applyId,
            @Nullable String payerName,
            @Nullable Scalar expectedAmount,
            @Nullable String valueDate,
            @Nullable Scalar transferMethod) {}

    record NewAllocation(
            @Required @Nullable String caseId,
            @Required @Nullable String accountId,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Required @Nullable String remark) {}

    record NewReturn(
            @Required @Nullable String caseId,
            @Required @Nullable String channel,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,

            @Schema(description = "The bank that holds the payer's account, if the statement did not say") @Nullable
            String bankCode,

            @Required @Nullable String remark) {}

    record NewAdjustment(
            @Required @Nullable String caseId,
            @Required @Nullable String from,
            @Required @Nullable String to,
            @Required @Nullable Scalar amount,
            @Required @Nullable String ccy,
            @Required @Nullable String remark) {}

    private final Engine engine;
    private final Waiters waiters;
    private final LineIds lineIds;
    private final LinePayers linePayers;

    private final Database database;
    private final Reconcilers reconcilers;

    MovementsApi(Engine engine, Waiters waiters, Database database, NumberVault vault, Reconcilers reconcilers) {
        this.database = database;
        this.reconcilers = reconcilers;
        this.lineIds = new LineIds(database, vault);
        this.linePayers = new LinePayers(database, vault);
        this.engine = engine;
        this.waiters = waiters;
    }

    @PostMapping("/withdrawals")
    @Operation(summary = "Withdraw money", description = "One that lacks funds is created, and ends in end_reject.")
    Mono<ResponseEntity<ProcedureView>> withdraw(
            @By(Role.SERVICE) Caller caller, Wait wait, @RequestBody NewWithdrawal body) {
        AccountId account = NewProcedures.account("account_id", body.accountId());
        Money amount = Fields.amount(body.amount(), body.ccy());
        return NewProcedures.create(
                engine,
                waiters,
                wait,
                new Withdraw(
                        caller,
                        account,
                        amount,
                        Fields.minorUnits("fee", body.fee(), amount.ccy()),
                        bankAccount(body.bankAccountId()),
                        Fields.optionalName("channel", body.channel()),
                        Fields.optionalName("task_id", body.taskId()),
                        new WithdrawalDetails(
                                Boolean.TRUE.equals(body.review()),
                                Fields.optionalName("approval_ref", body.approvalRef()))));
    }

    @PostMapping("/deposits")
    @Operation(
            summary = "Report or pull a deposit",
            description =
                    "Give channel and transaction_id for money that has arrived, or bank_account_id to collect it.")
    Mono<ResponseEntity<ProcedureView>> deposit(
            @By(Role.SERVICE) Caller caller, Wait wait, @RequestBody NewDeposit body) {
        AccountId account = NewProcedures.account("account_id", body.accountId());
        Money amount = Fields.amount(body.amount(), body.ccy());
        var details = new DepositDetails(
                Objects.requireNonNullElse(
                        coded("deposit_type", body.depositType(), DepositDetails.Type.class),
                        DepositDetails.Type.NORMAL),
                coded("hold_type", body.holdType(), DepositDetails.HoldType.class),
                Fields.optionalName("apply_id", body.applyId()),
                Fields.optionalName("payer_name", body.payerName()),
                body.expectedAmount() == null
                        ? null
                        : Fields.minorUnits("expected_amount", body.expectedAmount(), amount.ccy()),
                Fields.optional("value_date", body.valueDate(), Fields::date),
                body.transferMethod() == null
                        ? null
                        : Fields.name("transfer_method", body.transferMethod().text()));
        return NewProcedures.create(
                engine,
                waiters,
                wait,
                new MakeDeposit(
                        caller,
                        account,
                        amount,
                        Fields.optionalName("channel", body.channel()),
                        Fields.optionalName("transaction_id", body.transactionId()),
                        body.bankAccountId() == null ? null : bankAccount(body.bankAccountId()),
                        details));
    }

    @PostMapping("/allocations")
    @Operation(
            summary = "Move a case's money from suspense to an account",
            description = "A supervisor must approve it.")
    Mono<ResponseEntity<ProcedureView>> allocate(
            @By(Role.OPERATOR) Caller caller, Wait wait, @RequestBody NewAllocation body) {
        var details = settlement(
                body.caseId(),
                Side.house(Book.SUSPENSE),
                Side.customer(NewProcedures.account("account_id", body.accountId())),
                body.remark());
        return NewProcedures.create(
                engine,
                waiters,
                wait,
                new BookCase(caller, BizType.ALLOCATE, Fields.amount(body.amount(), body.ccy()), details));
    }

    @PostMapping("/returns-to-payer")
    @Operation(
            summary = "Send a case's money back to its payer",
            description = "The case is an unmatched credit's, or has money in suspense. A supervisor must approve it."
                    + " Then it is paid like a withdrawal, by hand or in a payment file.")
    Mono<ResponseEntity<ProcedureView>> returnToPayer(
            @By(Role.OPERATOR) Caller caller, Wait wait, @RequestBody NewReturn body) {
        Side bank = Side.house(Book.bank(Fields.name("channel", body.channel())));
        var details = settlement(body.caseId(), Side.house(Book.SUSPENSE), bank, body.remark());
        var back = new BookCase(
                caller,
                BizType.RETURN_TO_PAYER,
                Fields.amount(body.amount(), body.ccy()),
                details,
                List.of(),
                LinePayer.UNKNOWN,
                Fields.optional("bank_code", body.bankCode(), BankCode::checked));
        return DifferenceTable.ofCredit(database.readers(), details.caseId())
                .map(DifferenceTable.Kept::difference)
                .flatMap(credit -> new UnmatchedLines(reconcilers.of(credit.channel())).sendBack(credit, back))
                .map(made -> Answers.created(
                        made.first(), "/v1/procedures/" + made.value().id(), ProcedureView.of(made.value())))
                .switchIfEmpty(NewProcedures.create(engine, waiters, wait, back));
    }

    @PostMapping("/adjustments")
    @Operation(
            summary = "Book a case's correction, or settle its money in suspense",
            description =
                    "from and to are an account's id, suspense, fees, bank:CHANNEL or clearing:NAME. A supervisor must approve it.")
    Mono<ResponseEntity<ProcedureView>> adjust(
            @By(Role.OPERATOR) Caller caller, Wait wait, @RequestBody NewAdjustment body) {
        var details = settlement(
                body.caseId(),
                NewProcedures.side("from", body.from()),
                NewProcedures.side("to", body.to()),
                body.remark());
        Money amount = Fields.amount(body.amount(), body.ccy());
        return Mono.zip(lineIds.of(details.caseId()), linePayers.of(details.caseId()))
                .flatMap(line -> NewProcedures.create(
                        engine,
                        waiters,
                        wait,
                        new BookCase(caller, BizType.ADJUSTMENT, amount, details, line.getT1(), line.getT2())));
    }

    private static BankAccountId bankAccount(@Nullable String id) {
        return new BankAccountId(Fields.parsed("bank_account_id", id, Fields::id));
    }

    private static CaseBookingDetails settlement(@Nullable String caseId, Side from, Side to, @Nullable String remark) {
        return new CaseBookingDetails(
                new CaseId(Fields.parsed("case_id", caseId, Fields::uuid)), from, to, Fields.remark(remark));
    }

    private static <E extends Enum<E> & DepositDetails.Coded> @Nullable E coded(
            String field, @Nullable Scalar given, Class<E> type) {
        if (given == null) {
            return null;
        }
        List<E> all = List.of(type.getEnumConstants());
        return all.stream()
                .filter(one -> one.name().equalsIgnoreCase(given.text())
                        || given.text().equals("" + one.code()))
                .findFirst()
                .orElseThrow(() -> Rejection.invalid(
                        field,
                        all.stream()
                                .map(one -> one.name() + " (" + one.code() + ")")
                                .collect(Collectors.joining(", ", "must be one of ", ""))));
    }
}
