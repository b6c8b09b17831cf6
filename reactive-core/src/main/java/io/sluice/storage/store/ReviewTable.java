package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cash.incoming.ApproveCredits;
import io.sluice.rules.cash.opening.ProposeImport;
import io.sluice.rules.cash.paymentfile.GiveBack;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.payees.CorrectBankAccount;
import io.sluice.rules.payments.split.ProposeRule;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.ProposePolicy;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.RequestOutsideReview;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The table {@code review}. */
public final class ReviewTable {
    private static final Map<String, Class<? extends Question>> QUESTIONS = Map.of(
            Confirmation.KIND,
            Confirmation.class,
            ProposeImport.KIND,
            ProposeImport.class,
            ProposeRule.RuleChange.KIND,
            ProposeRule.RuleChange.class,
            ActionRequest.KIND,
            ActionRequest.class,
            GiveBack.KIND,
            GiveBack.class,
            ApproveCredits.KIND,
            ApproveCredits.class,
            CorrectBankAccount.PayeeChange.KIND,
            CorrectBankAccount.PayeeChange.class,
            ProposePolicy.PolicyChange.KIND,
            ProposePolicy.PolicyChange.class,
            RequestOutsideReview.OutsideTransaction.KIND,
            RequestOutsideReview.OutsideTransaction.class);

    private record Body(Review.Brief brief, Review.Standing standing) {}

    static final RevisedTable<Review> TABLE = new RevisedTable<>(
            "review",
            Review::revision,
            new Columns<Review>().text("id", review -> review.id().toString()),
            new Columns<Review>()
                    .text("kind", review -> review.question().kind())
                    .text("subject", review -> StoredJson.write(review.question()))
                    .optionalId("procedure_id", review -> {
                        ProcedureRef id = review.question().procedureId();
                        return id == null ? 0 : id.value();
                    })
                    .text("transaction_id", review -> review.brief().facts().get("transaction_id"))
                    .time("opened_at", review -> review.brief().openedAt()),
            new Columns<Review>()
                    .text("state", review -> review.standing().state().name())
                    .text("assignee", review -> review.standing().assignee())
                    .bool("supervisors_only", Review::supervisorsOnly)
                    .int4("risk", Review::risk)
                    .text("body", review -> StoredJson.write(new Body(review.brief(), review.standing()))));

    public static final String SELECT = "SELECT id, revision, kind, subject, body, number FROM review";

    /** A list may hold a thousand reviews, so an outside review's payload is null in it if it is large. */
    private static final String LIST = """
            SELECT id, revision, kind,
                   CASE WHEN kind = 'outside' AND octet_length(subject) > 65536
                        THEN json_build_object('transaction_id', transaction_id, 'payload', 'null')::text
                        ELSE subject END,
                   body, number
            FROM review""";

    /** What is null does not narrow a search. */
    public record Filter(
            @Nullable Set<ReviewState> states,
            @Nullable String kind,
            @Nullable String assignee,
            @Nullable ProcedureId procedureId,
            @Nullable String transactionId) {}

    /** Of the reviews opened in the last 30 days whose limit has run out or been met, how many met it. */
    public record Attainment(long assignedInTime, long dueForAssignment, long decidedInTime, long dueForDecision) {}

    private ReviewTable() {}

    public static Set<String> kinds() {
        return new TreeSet<>(QUESTIONS.keySet());
    }

    public static Mono<List<Review>> find(Statements database, Collection<ReviewId> ids) {
        return database.query(
                SELECT + " WHERE id = ANY($1)",
                Cells.reading(ReviewTable::read),
                ColumnArray.text(ids, ReviewId::toString));
    }

    /** Newest first. */
    public static Mono<Page<Review>> search(Statements database, Filter filter, Page.Request page) {
        return new Search()
                .where("state = ANY(?)", filter.states() == null ? null : ColumnArray.text(filter.states(), Enum::name))
                .where("kind = ?", filter.kind())
                .where("assignee = ?", filter.assignee())
                .where(
                        "procedure_id = ?",
                        filter.procedureId() == null
                                ? null
                                : filter.procedureId().value())
                .where("transaction_id = ?", filter.transactionId())
                .where("number < ?", page.after())
                .page(
                        database,
                        LIST,
                        "number DESC",
                        page.limit(),
                        cells -> new Page.Entry<>(read(cells), Long.toString(cells.int8())));
    }

    /** Reviews that nobody has, the riskiest and oldest first. */
    public static Mono<List<Review>> unassigned(Statements database, boolean withSupervisorsOnly, int skip, int limit) {
        String condition = """
                 WHERE state IN ('PENDING', 'ESCALATED') AND ($1 OR NOT supervisors_only)
                ORDER BY risk DESC, number OFFSET $2 LIMIT $3""";
        return database.query(
                LIST + " " + condition, Cells.reading(ReviewTable::read), withSupervisorsOnly, skip, limit);
    }

    /** How many open reviews each person has. */
    public static Mono<Map<String, Integer>> load(Statements database) {
        return database.query(
                        "SELECT assignee, count(*)::int FROM review WHERE state = 'ASSIGNED' GROUP BY assignee",
                        Cells.reading(cells -> Map.entry(cells.text(), cells.int4())))
                .map(rows -> rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    public static Mono<Attainment> attainment(Statements database, Instant now) {
        return database.first(
                """
                SELECT count(*) FILTER (WHERE assigned AND NOT assigned_late),
                       count(*) FILTER (WHERE assigned OR assigned_late),
                       count(*) FILTER (WHERE decided AND NOT decided_late),
                       count(*) FILTER (WHERE decided OR decided_late)
                FROM review, LATERAL (SELECT body::json -> 'standing' AS standing) parsed, LATERAL (
                    SELECT standing ->> 'assigned_at' IS NOT NULL AS assigned,
                           state IN ('APPROVED', 'REJECTED') AS decided,
                           standing ->> 'alarms' LIKE '%ASSIGNMENT_MISSED%' AS assigned_late,
                           standing ->> 'alarms' LIKE '%SLA_MISSED%' AS decided_late) marks
                WHERE opened_at >= $1""",
                Cells.reading(cells -> new Attainment(cells.int8(), cells.int8(), cells.int8(), cells.int8())),
                now.minus(Duration.ofDays(30)));
    }

    public static Review read(Cells cells) {
        var id = new ReviewId(UUID.fromString(cells.text()));
        int revision = cells.int4();
        Class<? extends Question> kind = requireNonNull(QUESTIONS.get(cells.text()));
        Question question = StoredJson.read(cells.text(), kind);
        Body body = StoredJson.read(cells.text(), Body.class);
        return new Review(id, revision, question, body.brief(), body.standing());
    }
}
