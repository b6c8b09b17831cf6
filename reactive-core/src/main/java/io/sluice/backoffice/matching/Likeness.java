package io.sluice.backoffice.matching;

import io.sluice.backoffice.statements.StatementFormat;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Says whether a line that has just been read is one seen before. Both have the same day and amount. */
final class Likeness {
    /** From the weakest to the surest. */
    enum Verdict {
        DIFFERENT,
        /** Something speaks for it and something against, so people are asked. */
        DISPUTED,
        /** Nothing tells them apart, and nothing shows that they are one, so people are asked. */
        UNKNOWN,
        /** They are one if the new file also has all the other lines that came with the old one. */
        IF_CONTAINED,
        /** They are one, since a bank's statement of the whole day leaves room for no other. */
        COUNTED,
        /** They share something that only one movement has. */
        IDENTICAL
    }

    /** An id of this length is no accident, so it outweighs a narrative or a running balance. */
    private static final int LONG_ID = 8;

    private static final int ROW_NUMBER_DIGITS = 4;
    private static final int MINUTE = 60;

    private final Sighting line;
    private final Sighting seen;
    private final Part part;
    private final Set<String> codes;
    private final LocalDate day;
    private final boolean sameFormat;
    private final boolean sameProcedure;
    private final boolean sameReference;
    private final boolean sameTime;
    /** An id that both have, as the bank's or in a table's only column for one. */
    private final String sharedId;

    private Likeness(Sighting line, Sighting seen, Set<String> codes) {
        this.line = line;
        this.seen = seen;
        this.part = Objects.requireNonNull(line.origin);
        this.codes = codes;
        this.day = line.bucket.day();
        this.sameFormat = line.format() == seen.format();
        this.sameProcedure = line.procedure != 0 && (line.procedure == seen.procedure || line.procedure == seen.leader);
        this.sameReference = sameReference();
        this.sameTime = line.second >= 0 && seen.second >= 0 && !timesDiffer();
        this.sharedId = line.bankReference.equalsIgnoreCase(seen.bankReference) && !line.bankReference.isEmpty()
                ? line.bankReference
                : !line.bankReference.isEmpty() && line.bankReference.equals(seen.reference)
                        ? line.bankReference
                        : line.reference.equals(seen.bankReference) ? line.reference : "";
    }

    /** The codes are references that one file gives to several lines. */
    static Verdict of(Sighting line, Sighting seen, Set<String> codes) {
        var likeness = new Likeness(line, seen, codes);
        Verdict verdict = likeness.verdict();
        if (verdict == Verdict.DIFFERENT && likeness.restates()) {
            return showedBefore(line, seen) ? Verdict.COUNTED : Verdict.DISPUTED;
        }
        return verdict;
    }

    /** A word such as TRF names a kind of movement, and a small number may count the rows of one export. */
    static boolean identifies(String reference, Set<String> codes) {
        return reference.chars().anyMatch(Character::isDigit) && !isRowNumber(reference) && !codes.contains(reference);
    }

    /** Whether the payer or the narrative of one is found in the other. */
    static boolean readAlike(Sighting one, Sighting other) {
        return samePayer(one, other)
                || within(one.narrative, other.narrative)
                || within(other.narrative, one.narrative);
    }

    /** The line's very statement has shown the other one before, so whatever was in doubt has been asked then. */
    static boolean showedBefore(Sighting line, Sighting seen) {
        long digest = Objects.requireNonNull(line.origin).digest;
        return seen.shownBy.stream().anyMatch(other -> other.digest == digest);
    }

    /** Whether one of them is in a bank's statement of the whole day. */
    static boolean eitherCloses(Sighting one, Sighting other) {
        return Stream.concat(one.shownBy.stream(), other.shownBy.stream())
                .anyMatch(part -> part.closes(one.bucket.day()));
    }

    private Verdict verdict() {
        if (showedBefore(line, seen) && line.signature().equals(seen.signature())) {
            return Verdict.IDENTICAL;
        }
        if (plainlyDifferent()) {
            return Verdict.DIFFERENT;
        }
        boolean apart = seen.shownBy.stream().anyMatch(part::isApartFrom);
        if (apart && !part.page.only()) {
            return Verdict.DIFFERENT;
        }
        boolean otherBalance = line.balance != null && seen.balance != null && !sameBalance();
        Verdict verdict;
        if (identifies(sharedId, codes) && sharedId.length() >= LONG_ID) {
            verdict = apart || (otherBalance && narrativesDiffer()) ? Verdict.DISPUTED : Verdict.IDENTICAL;
        } else if (apart || otherBalance) {
            verdict = Verdict.DIFFERENT;
        } else if (identifies(sharedId, codes) && !narrativesDiffer()) {
            verdict = Verdict.IDENTICAL;
        } else if ((bankIdsDiffer() && (sameFormat || idsOfOneSeries()))
                || (sameFormat && line.isSum != seen.isSum && !seen.cameAsOneLine())) {
            verdict = Verdict.DIFFERENT;
        } else {
            verdict = objections() > 0 ? disputed() : unopposed();
        }
        boolean doubtful = verdict != Verdict.DIFFERENT && verdict != Verdict.IDENTICAL;
        return doubtful && showedBefore(line, seen) ? Verdict.COUNTED : verdict;
    }

    /** A bank's statement that comes again with the same balances has no room for more movements, however it words them. */
    private boolean restates() {
        return part.page.only()
                && part.closes(day)
                && !(line.ours && seen.ours)
                && !line.isSum
                && !seen.isSum
                && seen.shownBy.stream()
                        .anyMatch(other -> other.id != part.id && other.closes(day) && part.hasEndsOf(other));
    }

    /** Within one format, the same movement always has the same payer, time and reference. */
    private boolean plainlyDifferent() {
        boolean otherProcedure = line.ours && seen.ours && !sameProcedure;
        boolean otherAccount = seen.origin != null && part.isOfOtherAccount(seen.origin);
        return otherProcedure
                || (sameFormat && (otherAccount || payersDiffer() || timesDiffer() || referencesDiffer()));
    }

    /** Formats may differ in which reference, name or time they give, so one difference does not prove two movements. */
    private long objections() {
        boolean otherAccount = seen.origin != null && part.isOfOtherAccount(seen.origin);
        return Stream.of(otherAccount, bankIdsDiffer(), referencesDiffer(), payersDiffer(), timesDiffer())
                .filter(differs -> differs)
                .count();
    }

    private Verdict disputed() {
        if (line.procedure != 0 && seen.procedure != 0 && !sameProcedure) {
            return Verdict.DIFFERENT;
        }
        boolean pinned = sameProcedure || sameUniqueReference() || (sameTime && samePayer(line, seen));
        if (objections() > 1) {
            return pinned ? Verdict.DISPUTED : Verdict.DIFFERENT;
        }
        // One payer may well pay one amount twice, at two times or under two references.
        boolean alike = pinned
                || sameTime
                || (samePayer(line, seen)
                        && !referencesDiffer()
                        && !(timesDiffer() && Math.abs(line.second - seen.second) > MINUTE));
        return alike && dayIsClosed() ? Verdict.COUNTED : alike || dayIsClosed() ? Verdict.DISPUTED : Verdict.DIFFERENT;
    }

    private Verdict unopposed() {
        boolean bothPartial =
                sameFormat && !part.fromStartOfDay() && seen.shownBy.stream().noneMatch(Part::fromStartOfDay);
        if (sameProcedure && (line.ours || !bothPartial)) {
            return Verdict.IDENTICAL;
        }
        // A payer may quote one reference twice, and an account that is swept comes back to one balance.
        boolean referenced = sameUniqueReference() && !bothPartial;
        if (sameBalance() || referenced) {
            boolean cutShort = within(line.narrative, seen.narrative) || within(seen.narrative, line.narrative);
            return !narrativesDiffer() || cutShort || (sameBalance() && referenced) || sameTime
                    ? Verdict.IDENTICAL
                    : Verdict.DISPUTED;
        }
        if (narrativesDiffer()) {
            return sameTime ? Verdict.DISPUTED : Verdict.DIFFERENT;
        }
        if (sameTime) {
            return Verdict.IDENTICAL;
        }
        if (dayIsClosed()) {
            return Verdict.COUNTED;
        }
        boolean seenFromStart = seen.origin == null || seen.shownBy.stream().anyMatch(Part::fromStartOfDay);
        boolean noText = (line.narrative + line.payer).isEmpty() || (seen.narrative + seen.payer).isEmpty();
        boolean renumbered = line.hasReference() && seen.hasReference() && !sameReference;
        return part.fromStartOfDay()
                        && (seenFromStart || part.speaksToEndOf(day))
                        && (noText
                                || (((line.payer + seen.payer).isEmpty() || sameFormat)
                                        ? readAlike(line, seen)
                                        : samePayer(line, seen)))
                        && !renumbered
                        && !beginsElsewhere()
                ? Verdict.IF_CONTAINED
                : Verdict.UNKNOWN;
    }

    private boolean dayIsClosed() {
        return eitherCloses(line, seen) && !beginsElsewhere();
    }

    /** Two pages, or two statements of one day with different opening balances, may have a third between them. */
    private boolean beginsElsewhere() {
        return seen.shownBy.stream()
                .anyMatch(other -> other.format == part.format
                        && part.format != StatementFormat.TABLE
                        && other.page.only() == part.page.only()
                        && other.firstDay.equals(part.firstDay)
                        && !Objects.equals(other.opening, part.opening));
    }

    private boolean sameReference() {
        if (!line.hasReference() || !seen.hasReference()) {
            return false;
        }
        if (seen.origin == null) {
            // A reference with a slash in it used to be cut there.
            return line.mark == seen.mark || (line.narrative.equals(seen.narrative) && line.narrative.contains("EREF"));
        }
        boolean mayBeCut = part.format.swift() != seen.origin.format.swift();
        return line.mark == seen.mark
                || (line.referenceKey == seen.referenceKey
                        && (mayBeCut || line.reference.length() <= LineHashes.SWIFT_REFERENCE_LENGTH));
    }

    private boolean sameUniqueReference() {
        return sameReference && (line.ours || identifies(line.reference, codes));
    }

    private boolean referencesDiffer() {
        boolean crossed = !sharedId.isEmpty() && !line.bankReference.equalsIgnoreCase(seen.bankReference);
        if (!line.hasReference() || !seen.hasReference() || sameReference || sameProcedure || crossed) {
            return false;
        }
        return sameFormat
                ? !(isRowNumber(line.reference) && isRowNumber(seen.reference))
                : !codes.contains(line.reference)
                        && !codes.contains(seen.reference)
                        && !isRowNumber(line.reference)
                        && !isRowNumber(seen.reference);
    }

    /** An advice's own reference need not be the one that the statement will give. */
    private boolean bankIdsDiffer() {
        boolean advice =
                !sameFormat && (line.format() == StatementFormat.MT910 || seen.format() == StatementFormat.MT910);
        return !advice
                && sharedId.isEmpty()
                && identifies(line.bankReference, Set.of())
                && identifies(seen.bankReference, Set.of());
    }

    /** Ids of one length and beginning are comparable, whichever formats give them. */
    private boolean idsOfOneSeries() {
        return line.bankReference.length() >= LONG_ID
                && line.bankReference.length() == seen.bankReference.length()
                && line.bankReference.regionMatches(true, 0, seen.bankReference, 0, 2);
    }

    private boolean payersDiffer() {
        return (line.payerKey != 0 && seen.payerKey != 0 && line.payerKey != seen.payerKey)
                || (!line.payer.isEmpty() && !seen.payer.isEmpty() && !sameName());
    }

    /** Another format may cut a name short, or leave out a title. */
    private boolean sameName() {
        return (sameFormat && seen.shownBy.stream().allMatch(other -> other.format == part.format))
                ? line.payer.equals(seen.payer)
                : within(line.payer, seen.payer) || within(seen.payer, line.payer);
    }

    /** One of the two may give no seconds. */
    private boolean timesDiffer() {
        boolean exact = line.second % MINUTE != 0 && seen.second % MINUTE != 0;
        return line.second >= 0
                && seen.second >= 0
                && (exact ? line.second != seen.second : line.second / MINUTE != seen.second / MINUTE);
    }

    private boolean narrativesDiffer() {
        return sameFormat
                && !line.narrative.isEmpty()
                && !seen.narrative.isEmpty()
                && !line.narrative.equals(seen.narrative);
    }

    private boolean sameBalance() {
        return line.balance != null && line.balance.equals(seen.balance);
    }

    private static boolean samePayer(Sighting one, Sighting other) {
        return (one.payerKey != 0 && one.payerKey == other.payerKey)
                || within(one.payer, other.payer + " " + other.narrative)
                || within(other.payer, one.payer + " " + one.narrative);
    }

    private static boolean within(String text, String other) {
        return !text.isEmpty() && other.contains(text);
    }

    private static boolean isRowNumber(String reference) {
        int start = 0;
        while (start < reference.length() && reference.charAt(start) == '0') {
            start++;
        }
        return !reference.isEmpty()
                && reference.length() - start <= ROW_NUMBER_DIGITS
                && reference.chars().allMatch(Character::isDigit);
    }
}
