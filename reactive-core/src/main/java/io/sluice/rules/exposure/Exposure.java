package io.sluice.rules.exposure;

import io.sluice.bank.BankResult;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.ProcedureId;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What lies between the bank and the books for one movement. It is made at the first disagreement. Its inputs are
 * recorded, and its assessment is worked out from them and the evidence after every change.
 */
public record Exposure(Id id, int revision, CaseId caseId, String channel, Inputs inputs, Assessment assessment) {
    /** Names one, after its Procedure or its line. The other number is 0. */
    public record Id(long procedure, long line) implements Key<Exposure> {
        public static Id of(ProcedureId id) {
            return new Id(id.value(), 0);
        }

        public static Id ofLine(long line) {
            return new Id(0, line);
        }

        public static Id parse(String name) {
            long number = Long.parseLong(name.substring(name.indexOf(':') + 1));
            return name.startsWith("line:") ? ofLine(number) : new Id(number, 0);
        }

        /** The id that its case gets, unless it has kept one from 0.1.0. */
        public CaseId newCaseId() {
            return CaseId.of(CaseKind.RECONCILIATION, toString());
        }

        @Override
        public String toString() {
            return line == 0 ? "procedure:" + procedure : "line:" + line;
        }
    }

    /**
     * What has been done about it, and the one kind of evidence that has no table of its own.
     *
     * @param accepted the figures with which a supervisor closed its case, for as long as they hold
     * @param formerCases 0.1.0's other cases about the same movement, until they have been closed
     */
    public record Inputs(
            List<Correction> corrections,
            List<Withheld> withheld,
            @Nullable ProviderLines provider,
            List<Assessment.Figure> accepted,
            List<CaseId> formerCases) {
        static final Inputs NONE = new Inputs(List.of(), List.of(), null, List.of(), List.of());

        Inputs withCorrections(List<Correction> all) {
            return new Inputs(all, withheld, provider, accepted, formerCases);
        }

        Inputs plus(Withheld more) {
            return new Inputs(
                    corrections,
                    Stream.concat(withheld.stream(), Stream.of(more)).toList(),
                    provider,
                    accepted,
                    formerCases);
        }

        Inputs withProvider(ProviderLines lines) {
            return new Inputs(corrections, withheld, lines, accepted, formerCases);
        }

        Inputs withAccepted(List<Assessment.Figure> figures) {
            return new Inputs(corrections, withheld, provider, figures, List.of());
        }

        public Stream<Correction> booked() {
            return corrections.stream().filter(Correction::booked);
        }

        Stream<Correction> waiting() {
            return corrections.stream().filter(one -> !one.booked());
        }
    }

    /**
     * The part of a posting that one of the Procedure's Flows left out, because corrections had booked it already.
     *
     * @param book where it would have gone, or have come from
     * @param minorUnits positive if it would have come from the bank
     */
    public record Withheld(int version, Book book, long minorUnits) {}

    /**
     * What a provider says that it has carried out of a split or a refund.
     *
     * @param lines what each participant got or gave, over all the times that it was done; empty if it was not
     * @param answer the provider's last word at the time. One that comes later outranks an empty list.
     */
    public record ProviderLines(List<Share> lines, @Nullable BankResult answer) {}

    /** Where it stands. */
    public enum Standing {
        /** Its case is open. */
        OPEN,
        /** Money is open, and a supervisor has closed its case. */
        ACCEPTED,
        SETTLED
    }

    static Exposure unsaved(Id id, String channel) {
        return new Exposure(id, 0, id.newCaseId(), channel, Inputs.NONE, Assessment.NONE);
    }

    public Standing standing() {
        return assessment.conflict() || (!assessment.even() && inputs.accepted.isEmpty())
                ? Standing.OPEN
                : assessment.even() ? Standing.SETTLED : Standing.ACCEPTED;
    }

    public Side bank() {
        return Side.house(Book.bank(channel));
    }

    Exposure with(Inputs changed) {
        return new Exposure(id, revision + 1, caseId, channel, changed, assessment);
    }
}
