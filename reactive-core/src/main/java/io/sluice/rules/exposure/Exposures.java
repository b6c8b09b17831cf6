package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Suspension;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Works an exposure out again, and brings its case, its Procedure's flag and the accounts' suspension into line. */
public final class Exposures {
    private static final String AGREED = "The bank and the books agree now.";

    private Exposures() {}

    /** An assessment, and what a case about it says. */
    public record Finding(Assessment assessment, CaseKind kind, Priority priority, Message summary) {}

    /** For an exposure whose inputs have just been written. */
    static void reassess(Decision decision, Exposure exposure) {
        if (exposure.id().line() != 0) {
            reassessLine(decision, exposure.id().line(), exposure.channel());
        } else {
            Draft.of(decision, decision.get(new ProcedureId(exposure.id().procedure())))
                    .save();
        }
    }

    /** Returns whether the Procedure has changed, and must be saved. */
    static boolean reassess(Draft draft) {
        Decision decision = draft.decision();
        BankProgress progress = BankProgress.of(draft);
        List<Object> before = remembered(draft);
        Exposure exposure = find(
                decision,
                Exposure.Id.of(draft.id()),
                requireNonNull(draft.terms().channel()));
        Finding found = ((ExposedLifecycle) draft.terms().lifecycle()).assess(draft, exposure);
        // What a statement shows paid keeps its record even while nothing is open, so that a retraction reaches it.
        progress.exposed = exposure.revision() > 0 || progress.bank.shownPaid() || disagrees(found);
        if (progress.exposed) {
            boolean open =
                    record(decision, exposure, found, draft.id(), draft.terms().accountId());
            progress.doubt = doubt(exposure, found);
            if (open && found.kind == CaseKind.BANK_CONTRADICTION) {
                Flags.raise(draft, Attention.BANK_CONTRADICTION, found.summary);
            } else {
                Flags.lower(draft, Attention.BANK_CONTRADICTION, open ? found.summary.text() : "Its case has closed.");
            }
        }
        return !before.equals(remembered(draft));
    }

    /** For a line that has no Procedure, or had none when its exposure was made. */
    public static void reassessLine(Decision decision, long id, String channel) {
        decision.need(lineFacts(id, channel));
        Exposure exposure = find(decision, Exposure.Id.ofLine(id), channel);
        StrayLine line =
                decision.find(StrayLine.bookedAs(channel, id)) == null ? decision.find(new StrayLine.Id(id)) : null;
        if (line == null && exposure.revision() == 0) {
            return;
        }
        Currency ccy = line != null
                ? line.amount().ccy()
                : exposure.assessment().figures().get(0).ccy();
        var books = new BankFigures(exposure, ccy, 0, Side.house(Book.FEES));
        List<Assessment.Figure> figures = books.of(line == null ? List.of() : List.of(line.amount()));
        List<Share> overpaid = books.holders(-figures.get(0).open()).stream()
                .filter(holder -> holder.side().accountId() != null)
                .toList();
        var found = new Finding(
                new Assessment(figures, false, books.offer(figures), List.of(), null, 0, overpaid, List.of()),
                CaseKind.RECONCILIATION,
                line == null ? Priority.P0 : Priority.P1,
                line == null
                        ? Discrepancy.LINE_GONE.with(
                                channel, new Money(figures.get(0).booked(), ccy))
                        : Discrepancy.LINE_ONLY.with(
                                channel,
                                line.day(),
                                line.amount(),
                                line.reference().isEmpty() ? "-" : line.reference()));
        record(decision, exposure, found, null, null);
    }

    public static List<Key<?>> lineFacts(long id, String channel) {
        Exposure.Id exposure = Exposure.Id.ofLine(id);
        return List.of(exposure, exposure.newCaseId(), new StrayLine.Id(id), StrayLine.bookedAs(channel, id));
    }

    static Exposure find(Decision decision, Exposure.Id id, String channel) {
        decision.need(List.of(id, id.newCaseId()));
        return requireNonNullElse(decision.find(id), Exposure.unsaved(id, channel));
    }

    private static boolean disagrees(Finding found) {
        return found.assessment.conflict() || !found.assessment.even();
    }

    private static BankProgress.@Nullable Doubt doubt(Exposure exposure, Finding found) {
        if (disagrees(found)) {
            return found.priority == Priority.P0 ? BankProgress.Doubt.DISPUTED : BankProgress.Doubt.UNCONFIRMED;
        }
        return exposure.inputs().booked().findAny().isPresent() ? BankProgress.Doubt.CORRECTED : null;
    }

    private static List<Object> remembered(Draft draft) {
        BankProgress progress = BankProgress.of(draft);
        return List.of(
                progress.exposed,
                progress.bank.shownPaid(),
                progress.bank.openConflict() != null,
                progress.flags,
                Optional.ofNullable(progress.doubt));
    }

    /** Returns whether its case is open. */
    private static boolean record(
            Decision decision,
            Exposure old,
            Finding found,
            @Nullable ProcedureId procedure,
            @Nullable AccountId account) {
        Assessment now = found.assessment;
        List<Assessment.Figure> accepted = old.inputs().accepted();
        boolean stillAccepted = !now.even()
                && now.figures().stream()
                        .allMatch(figure ->
                                figure.open() == 0 || accepted.stream().anyMatch(figure::within));
        Exposure.Inputs inputs = old.inputs().withAccepted(stillAccepted ? accepted : List.of());
        var exposure = new Exposure(old.id(), old.revision() + 1, old.caseId(), old.channel(), inputs, now);
        if (!now.equals(old.assessment()) || !inputs.equals(old.inputs())) {
            decision.put(exposure.id(), exposure);
        }
        decision.need(old.inputs().formerCases());
        old.inputs()
                .formerCases()
                .forEach(former ->
                        Cases.closeItself(decision, former, "Case " + old.caseId() + " is about the same money."));
        suspendOverpaid(decision, old.assessment(), found);

        boolean open = exposure.standing() == Exposure.Standing.OPEN;
        Case.Figures figures = figures(exposure);
        Case known = decision.find(exposure.caseId());
        if (open) {
            Cases.expose(
                    decision,
                    exposure.caseId(),
                    new Case.Finding(found.kind, found.priority, found.summary, procedure, account, exposure.channel()),
                    exposure.id().toString(),
                    figures);
        } else if (known != null && known.isOpen()) {
            Cases.close(decision, known.showing(exposure.id().toString(), figures), Actor.SYSTEM, AGREED);
        } else if (known != null && !figures.equals(known.figures())) {
            Cases.save(
                    decision,
                    known.showing(exposure.id().toString(), figures),
                    "revised",
                    Actor.SYSTEM,
                    now.even() ? AGREED : null);
        }
        return open;
    }

    static Case.Figures figures(Exposure exposure) {
        Assessment.Figure figure = exposure.assessment().shown();
        long reserved = exposure.inputs()
                .waiting()
                .filter(one -> one.in(figure.ccy()))
                .mapToLong(one -> one.amount().minorUnits())
                .sum();
        return new Case.Figures(
                new Money(figure.bank(), figure.ccy()),
                new Money(figure.booked(), figure.ccy()),
                reserved,
                exposure.assessment().offer(),
                exposure.standing() == Exposure.Standing.ACCEPTED);
    }

    /** Only for what is new, so that an account which a supervisor has reactivated stays active. */
    private static void suspendOverpaid(Decision decision, Assessment before, Finding found) {
        List<Share> worse = found.assessment.overpaid().stream()
                .filter(share -> share.minorUnits() > Assessment.of(before.overpaid(), share.side()))
                .toList();
        List<AccountId> accounts = Share.accounts(worse);
        decision.need(accounts);
        // A provider may name an account that does not exist.
        accounts.stream()
                .map(decision::find)
                .filter(Objects::nonNull)
                .forEach(account -> Suspension.set(decision, account, true, Actor.SYSTEM, found.summary.text()));
    }
}
