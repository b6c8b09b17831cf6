package io.sluice.simulation;

import io.sluice.money.Currency;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Adds up, from the postings alone, who has got what out of each of the banks' transfers. */
final class Holdings implements Check {
    /** One transfer's postings: those of its Procedures, and of every booking in their cases. */
    static final class Tally {
        final Map<Side, Long> held = new HashMap<>(4);
        final Set<Exposure.Id> exposures = new HashSet<>(2);

        /** What two people have chosen to give to, or take from, somebody who is not its owner. */
        long diverted;

        long heldBy(Side side) {
            return held.getOrDefault(side, 0L);
        }

        @Override
        public String toString() {
            return held + ", diverted " + diverted + ", " + exposures;
        }
    }

    private static final Side SUSPENSE = Side.house(Book.SUSPENSE);

    private final Store store;
    private final BankBook book;
    private final Map<BankLine, Tally> tallies = new HashMap<>();
    private final Map<Exposure.Id, Long> booked = new HashMap<>();
    private final Map<Exposure.Id, Long> corrected = new HashMap<>();
    private final Map<Map.Entry<String, Currency>, Long> houseAccounts = new HashMap<>();

    Holdings(Store store, BankBook book) {
        this.store = store;
        this.book = book;
    }

    Tally of(BankLine transfer) {
        return tallies.computeIfAbsent(transfer, none -> new Tally());
    }

    /** What the books have on the bank's house account for a transfer, signed as on a statement. */
    long booked(BankLine transfer) {
        return -of(transfer).heldBy(Side.house(Book.bank(transfer.channel)));
    }

    /** The same for one Procedure or line. */
    long booked(Exposure.Id id) {
        return booked.getOrDefault(id, 0L);
    }

    /** The part of that which corrections have booked. */
    long corrected(Exposure.Id id) {
        return corrected.getOrDefault(id, 0L);
    }

    long heldByOwner(BankLine transfer) {
        return transfer.owner == null ? 0 : of(transfer).heldBy(Side.customer(transfer.owner));
    }

    /** By channel and currency. */
    Map<Map.Entry<String, Currency>, Long> houseAccounts() {
        return houseAccounts;
    }

    BankLine transferOf(Exposure.Id id) {
        return id.line() != 0
                ? store.evidence.line(id.line()).entry.transfer()
                : book.transferOf(store.procedure(id.procedure()));
    }

    /** The Procedure or line whose money a posting moves. Null if no bank has to do with it. */
    Exposure.Id subjectOf(Posting posting) {
        Terms terms = store.procedure(posting.procedureId()).terms();
        return terms.channel() != null
                ? new Exposure.Id(posting.procedureId(), 0)
                : terms.details() instanceof CaseBookingDetails booking ? subjectOf(booking) : null;
    }

    /** What a posting brings the firm's bank account. */
    static long atBank(Posting posting) {
        return posting.amount().minorUnits()
                * (posting.from().atBank() ? 1 : posting.to().atBank() ? -1 : 0);
    }

    @Override
    public void after(Change change) {
        for (Posting posting : change.effects(Posting.class)) {
            Exposure.Id subject = AssetSystem.concerns(store, change, posting) ? null : subjectOf(posting);
            if (subject != null) {
                post(change, posting, subject);
            }
            if (atBank(posting) != 0) {
                Book bank = posting.from().atBank() ? posting.from() : posting.to();
                houseAccounts.merge(Map.entry(bank.channel(), posting.amount().ccy()), atBank(posting), Long::sum);
            }
        }
        change.written(Exposure.class)
                .forEach(exposure -> of(transferOf(exposure.id())).exposures.add(exposure.id()));
    }

    private void post(Change change, Posting posting, Exposure.Id subject) {
        Terms terms = store.procedure(posting.procedureId()).terms();
        if (terms.bizType() == BizType.CASH_WITHDRAW
                && (posting.from().equals(Book.FEES) || posting.to().equals(Book.FEES))) {
            return;
        }
        long amount = posting.amount().minorUnits();
        BankLine transfer = transferOf(subject);
        of(transfer).held.merge(side(posting, posting.from()), -amount, Long::sum);
        of(transfer).held.merge(side(posting, posting.to()), amount, Long::sum);
        booked.merge(subject, atBank(posting), Long::sum);
        if (!(terms.details() instanceof CaseBookingDetails booking)) {
            return;
        }
        if (terms.bizType() != BizType.RETURN_TO_PAYER) {
            corrected.merge(subject, atBank(posting), Long::sum);
        }
        if (subject.line() == 0
                && store.procedure(subject.procedure()).terms().details() instanceof CaseBookingDetails sentBack) {
            of(transferOf(subjectOf(sentBack))).diverted += amount;
        } else if (diverts(change, transfer, subject, booking, amount)) {
            of(transfer).diverted += amount;
        }
    }

    /** Whatever Sluice offers counts as its own doing, unless it cannot know whose money this is. */
    private boolean diverts(
            Change change, BankLine transfer, Exposure.Id subject, CaseBookingDetails booking, long amount) {
        Exposure before = change.before(subject);
        Case.Offer offer = before == null ? null : before.assessment().offer();
        boolean offered = offer != null
                && offer.from().equals(booking.from())
                && offer.to().equals(booking.to())
                && amount <= offer.amount().minorUnits();
        if (transfer.lostForGood) {
            return !offered;
        }
        boolean ownersAlone = Stream.of(booking.from(), booking.to())
                .allMatch(side -> side.book().atBank()
                        || side.equals(SUSPENSE)
                        || (side.accountId() != null && side.accountId().equals(transfer.owner)));
        Assessment.Figure figure = offered ? before.assessment().shown() : null;
        boolean firstOfALine =
                offered && subject.line() != 0 && Long.signum(figure.booked()) != -Long.signum(figure.open());
        return !ownersAlone && (!offered || firstOfALine || transfer.saidLost);
    }

    private Exposure.Id subjectOf(CaseBookingDetails booking) {
        Case named = store.get(booking.caseId());
        return named.exposure() != null
                ? Exposure.Id.parse(named.exposure())
                : Exposure.Id.of(ProcedureId.of(named.finding().procedureId()));
    }

    private static Side side(Posting posting, Book book) {
        return book.bucket() ? Side.customer(new AccountId(posting.accountId())) : Side.house(book);
    }
}
