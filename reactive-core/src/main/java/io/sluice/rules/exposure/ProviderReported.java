package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cases.Case;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankProgress;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A provider's list says what it has carried out of one split or refund. It replaces what its last list said.
 *
 * @param lines empty if it has not carried it out
 */
public record ProviderReported(Procedure subject, List<Share> lines) implements Command.Internal<Optional<Case>> {
    @Override
    public List<Key<?>> needs() {
        Exposure.Id id = Exposure.Id.of(subject.id());
        return Stream.<Key<?>>concat(subject.terms().accounts().stream(), Stream.of(subject.id(), id, id.newCaseId()))
                .toList();
    }

    /** Returns its case, unless the provider and the books agree. */
    @Override
    public Optional<Case> decide(Decision decision) {
        Draft draft = Draft.of(decision, decision.get(subject.id()));
        Exposure exposure = Exposures.find(
                decision,
                Exposure.Id.of(subject.id()),
                requireNonNull(subject.terms().channel()));
        var evidence =
                new Exposure.ProviderLines(lines, BankProgress.of(draft).bank.lastWord());
        decision.put(exposure.id(), exposure.with(exposure.inputs().withProvider(evidence)));
        BankProgress.of(draft).exposed = true;
        if (BankProgress.of(draft).bank.awaitsList()) {
            BankProgress.of(draft).bank.closeConflict();
        }
        draft.save();
        return decision.get(exposure.id()).standing() == Exposure.Standing.SETTLED
                ? Optional.empty()
                : Optional.of(decision.get(exposure.caseId()));
    }
}
