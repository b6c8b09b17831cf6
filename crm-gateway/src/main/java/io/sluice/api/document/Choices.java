package io.sluice.api.document;

import io.sluice.backoffice.imports.ImportRow;
import io.sluice.backoffice.matching.DifferenceTable;
import io.sluice.backoffice.matching.Questions;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.withdrawal.WithdrawalProgress;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.payments.split.SplitDetails;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Voucher;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.WorkReview;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Tier;
import io.sluice.storage.store.ReviewTable;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The values that a field or a parameter can have, where they come from one of the rules' enums. A field with values of
 * its own lists them in its {@code @Schema}.
 *
 * @param places each is a schema's field or an operation's parameter, as {@code owner.name}. A bare name is that field of
 *     every schema.
 */
record Choices(String name, List<String> values, List<String> places) {
    static final List<Choices> ALL = List.of(
            of("BizType", wire(BizType.values()), """
                    biz_type searchProcedures.biz_type followEvents.biz_type issueEventTicket.biz_type \
                    readStateMachine.biz_type"""),
            of("Status", Stream.of(State.values()).map(State::status), """
                    Procedure.status Preview.status Settlement.status ProcedureEvent.status from_status to_status \
                    searchProcedures.status followEvents.status issueEventTicket.status"""),
            of(
                    "ExtStatus",
                    Stream.of(State.values()).map(State::extStatus),
                    "ext_status from_ext_status to_ext_status searchProcedures.ext_status"),
            of(
                    "State",
                    Stream.of(State.values()).map(State::label),
                    "ActionDetail.to Transition.from Transition.to StateMachine.initial"),
            of(
                    "Action",
                    Stream.of(Action.values()).map(Action::path),
                    "Offers.actions ActionDetail.action RequestedAction.name act.action previewAction.action"),
            of(
                    "ActionMode",
                    Stream.of(Action.values()).flatMap(action -> Stream.ofNullable(action.mode())),
                    "ActionDetail.mode RequestedAction.mode previewAction.mode"),
            of("Trigger", wire(Trigger.values()), "Transition.on"),
            of("ReasonCode", wire(Reason.Code.values()), "reason_code"),
            of("Attention", wire(Attention.values()), "attention"),
            of("Source", wire(Voucher.Source.values()), "Procedure.source"),
            of("FailureKind", wire(WithdrawalProgress.FailureKind.values()), "failure_kind"),
            of("DepositType", names(DepositDetails.Type.values()), "deposit_type"),
            of("HoldType", names(DepositDetails.HoldType.values()), "hold_type"),
            of("AmountBasis", wire(SplitDetails.Basis.values()), "amount_basis"),
            of("Period", wire(Authorisation.Period.values()), "Authorisation.period"),
            of("Market", names(Market.values()), "Account.market Procedure.market SpecialDay.market"),
            of("Mandate", wire(Mandate.values()), "MandateEvent.mandate"),
            of("BankAccountStatus", Stream.of("active", "retired"), "MandateEvent.status"),
            of(
                    "BankMessageKind",
                    Stream.concat(wire(TransferCall.Kind.values()), Stream.of("request", "report")),
                    "BankMessage.kind"),
            of("BankResult", wire(BankResult.values()), "BankMessage.result"),
            of("ReviewKind", ReviewTable.kinds().stream(), "Review.kind ReviewEvent.kind searchReviews.kind"),
            of("ReviewState", names(ReviewState.values()), "Review.state ReviewEvent.state"),
            of(
                    "ReviewStateFilter",
                    Stream.concat(names(ReviewState.values()), Stream.of("open")),
                    "searchReviews.state"),
            of("ReviewActionName", wire(WorkReview.Action.values()), "workReview.action listReviewActions.data"),
            of("ReviewReason", wire(Concern.values()), "Review.reasons ReviewEvent.concerns"),
            of("Tier", wire(Tier.values()), "ReviewEvent.tier"),
            of("CaseKind", wire(CaseKind.values()), "Case.kind CaseEvent.kind searchCases.kind"),
            of("CaseState", Stream.of("open", "closed"), "Case.state CaseEvent.state searchCases.state"),
            of(
                    "DepositNoticeState",
                    wire(DepositNotice.Stage.values()),
                    "DepositNoticeEvent.state searchDepositNotices.state"),
            of("CaseAction", wire(WorkCase.Action.values()), "workCase.action listCaseActions.data"),
            of("Priority", names(Priority.values()), "priority searchCases.priority"),
            of("DifferenceKind", wire(Difference.Kind.values()), "searchDifferences.kind exportDifferences.kind"),
            of(
                    "DifferenceState",
                    wire(DifferenceTable.Standing.values()),
                    "searchDifferences.state exportDifferences.state"),
            of("QuestionState", wire(Questions.State.values()), "searchStatementQuestions.state"),
            of("LostTimeState", Stream.of("open", "covered", "waived"), "LostTime.state"),
            of("BlacklistKind", wire(BlacklistEntry.Kind.values()), "BlacklistEntry.kind"),
            of("CalendarDayKind", wire(CalendarYear.Kind.values()), "CalendarDay.kind"),
            of("ImportRowKind", wire(ImportRow.Kind.values()), "ImportRow.kind"),
            of("Role", wire(Role.values()), "Me.roles"),
            of("Grant", wire(Grant.values()), "Me.grants"),
            of(
                    "ProblemCode",
                    Stream.concat(wire(Rejection.Code.values()), Stream.of("rate_limited", "internal_error")),
                    "Problem.code"));

    /** For a parameter. */
    static @Nullable Choices at(String owner, String name) {
        return find(owner + "." + name);
    }

    static @Nullable Choices ofField(String schema, String field) {
        Choices own = at(schema, field);
        return own != null ? own : find(field);
    }

    private static @Nullable Choices find(String place) {
        return ALL.stream()
                .filter(one -> one.places.contains(place))
                .findFirst()
                .orElse(null);
    }

    private static Choices of(String name, Stream<String> values, String places) {
        return new Choices(name, values.distinct().toList(), List.of(places.split(" +", -1)));
    }

    private static Stream<String> wire(Enum<?>[] constants) {
        return Stream.of(constants).map(Wire::name);
    }

    private static Stream<String> names(Enum<?>[] constants) {
        return Stream.of(constants).map(Enum::name);
    }
}
