package io.sluice.rules.cash.paymentfile;

import static java.util.Objects.requireNonNullElse;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.document.Document;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes a bank's pain.002, whole or not at all. One that a person brings can be forged, so what it would give back waits
 * for another person.
 *
 * @param file the one that it names, if there is one
 */
public record TakeStatusReport(
        String channel, StatusReport report, @Nullable PaymentFile file, Actor actor)
        implements Command<Created<ReportReceipt>> {
    private static final int UNKNOWN_KEPT = 20;

    @Override
    public List<Key<?>> needs() {
        Stream<Key<?>> named = report.blocks().stream()
                .flatMap(block -> block.payments().stream())
                .map(payment -> new ProcedureId(ChannelRules.procedureIdIn(payment.reference())));
        return Stream.of(
                        Stream.<Key<?>>of(key()),
                        named,
                        file == null ? Stream.<Key<?>>empty() : FileStanding.facts(file).stream())
                .flatMap(keys -> keys)
                .toList();
    }

    @Override
    public Created<ReportReceipt> decide(Decision decision) {
        if (actor.is(Role.SERVICE)) {
            actor.mustHave(Grant.STATEMENTS);
        } else if (!trusted()) {
            actor.mustBe(Role.OPERATOR);
        }
        ReportReceipt first = decision.find(key());
        if (first != null && !turnedDown(decision, first)) {
            return new Created<>(first, false);
        }
        ReportedWords said = ReportedWords.of(decision, channel, report, file);
        if (!trusted()) {
            mustOverruleNothing(decision, said);
        }
        List<GiveBack.Item> held = new ArrayList<>();
        decision.each(said.words(), word -> {
            Draft draft = Draft.of(decision, decision.get(word.id()));
            if (trusted() || word.answer().result() != BankResult.REFUSED) {
                new BankAnswers(draft).report(word.answer());
                draft.save();
            } else if (BankProgress.of(draft).bank.lastWord() != BankResult.REFUSED) {
                held.add(new GiveBack.Item(
                        word.id(), requireNonNullElse(word.answer().detail(), "")));
            }
        });
        int revision = first == null ? 1 : first.revision() + 1;
        ReviewId review = held.isEmpty()
                ? null
                : new ReviewId(RepeatedRequests.id("status report", key().value(), Integer.toString(revision)));
        if (review != null) {
            new GiveBack(GiveBack.Source.STATUS_REPORT, held)
                    .ask(
                            decision,
                            review,
                            actor.name(),
                            List.of(),
                            file == null
                                    ? Map.of()
                                    : Map.of("payment_file_id", file.id().toString()),
                            null);
        }
        if (file != null) {
            FileProgress.of(decision, file).moveTo(decision, FileProgress.Stage.ACKNOWLEDGED);
            decision.add(file.entry(
                    "reported",
                    actor,
                    report.status().code().isEmpty() ? null : report.status().text(),
                    decision.now()));
        }
        int paid = count(said, BankResult.PAID);
        int refused = count(said, BankResult.REFUSED);
        var receipt = new ReportReceipt(
                key().value(),
                revision,
                file == null ? null : file.id(),
                paid,
                refused,
                said.words().size() - paid - refused,
                said.unknown().stream().limit(UNKNOWN_KEPT).toList(),
                review);
        if (!said.unknown().isEmpty()) {
            CaseKind kind = CaseKind.UNMATCHED_REPORT;
            Cases.open(
                    decision,
                    CaseId.of(kind, channel + ":" + report.digest()),
                    new Case.Finding(
                            kind,
                            kind.priority(),
                            FileTrouble.REPORT_UNMATCHED.with(
                                    channel,
                                    String.join(", ", receipt.unknown()),
                                    report.status().text()),
                            null,
                            null,
                            channel));
        }
        decision.put(key(), receipt);
        return new Created<>(receipt, true);
    }

    /** One person must not end what waits for a second, nor speak for a file that Sluice has yet to send. */
    private void mustOverruleNothing(Decision decision, ReportedWords said) {
        Set<PaymentFile.Id> files = new LinkedHashSet<>(file == null ? List.of() : List.of(file.id()));
        for (ReportedWords.Word word : said.words()) {
            Procedure withdrawal = decision.get(word.id());
            OutgoingProgress progress = OutgoingProgress.of(withdrawal);
            ReviewId open = progress.actionReview != null ? progress.actionReview : progress.giveBackReview;
            if (open != null
                    && word.answer().result() != BankResult.REFUSED
                    && !withdrawal.state().end()
                    && (word.answer().result() == BankResult.PAID || progress.actionReview != null)) {
                throw Rejection.illegal(
                        "Another outcome for Procedure %s waits for approval in review %s. Decide that first."
                                .formatted(word.id(), open));
            }
            if (progress.paymentFile != null) {
                files.add(new PaymentFile.Id(progress.paymentFile));
            }
        }
        decision.each(files, id -> {
            FileProgress progress = decision.find(FileProgress.key(id));
            if (progress != null && (progress.unsent() || progress.dueAt() != null)) {
                throw Rejection.illegal(
                        "Sluice has not sent payment file " + id + ", so this is not the bank's report on it.");
            }
        });
    }

    private boolean trusted() {
        return actor.equals(Actor.SYSTEM) || actor.is(Role.SERVICE);
    }

    /** A person's copy of a report must not keep the bank's own from taking effect. */
    private Document.Id<ReportReceipt> key() {
        return new Document.Id<>(
                ReportReceipt.class,
                RepeatedRequests.id(channel, report.digest(), Boolean.toString(trusted()))
                        .toString());
    }

    private static boolean turnedDown(Decision decision, ReportReceipt receipt) {
        ReviewState state = receipt.review() == null
                ? null
                : decision.get(receipt.review()).standing().state();
        return state == ReviewState.REJECTED || state == ReviewState.WITHDRAWN;
    }

    private static int count(ReportedWords said, BankResult result) {
        return (int) said.words().stream()
                .filter(word -> word.answer().result() == result)
                .count();
    }
}
