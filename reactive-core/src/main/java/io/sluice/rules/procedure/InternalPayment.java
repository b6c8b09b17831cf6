package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Share;
import io.sluice.rules.ledger.Side;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Money on its way from some sides to others, within the ledger. Both lists have the same total. */
public record InternalPayment(List<Share> from, List<Share> to) {
    public static InternalPayment of(Side from, Side to, long minorUnits) {
        return new InternalPayment(List.of(new Share(from, minorUnits)), List.of(new Share(to, minorUnits)));
    }

    /** The first paying account that cannot give its part. */
    public @Nullable Account uncovered(Draft draft, Outflow outflow) {
        return from.stream()
                .filter(share -> obstacle(draft, outflow, share) != null)
                .map(share -> draft.decision().get(requireNonNull(share.side().accountId())))
                .findFirst()
                .orElse(null);
    }

    /** Without what anyone would pay to themselves. */
    public InternalPayment netted() {
        return new InternalPayment(less(from, to), less(to, from));
    }

    /** Why it cannot be paid now, if it cannot. */
    public @Nullable Reason obstacle(Draft draft, Outflow outflow) {
        for (Share share : from) {
            Reason reason = obstacle(draft, outflow, share);
            if (reason != null) {
                return reason;
            }
        }
        return null;
    }

    /** The same for money that leaves its user, as a split's does. */
    public @Nullable Reason obstacle(Draft draft) {
        return obstacle(draft, Outflow.AWAY);
    }

    private static @Nullable Reason obstacle(Draft draft, Outflow outflow, Share share) {
        AccountId id = share.side().accountId();
        if (id == null || share.minorUnits() == 0) {
            return null;
        }
        Account account = draft.decision().get(id);
        return frozen(draft)
                ? outflow.obstacleOnceFrozen(draft.decision(), account)
                : outflow.obstacle(draft.decision(), account, share.minorUnits());
    }

    /** Freezes what customers are to pay, unless it is frozen. */
    public void freeze(Draft draft) {
        if (!frozen(draft)) {
            shift(draft, from, Book.AVAILABLE, Book.FROZEN);
            draft.progress().held = Progress.Held.FROZEN;
        }
    }

    /** Gives back what was frozen, if anything was. */
    public void release(Draft draft) {
        if (frozen(draft)) {
            shift(draft, from, Book.FROZEN, Book.AVAILABLE);
            draft.progress().held = Progress.Held.NOTHING;
        }
    }

    /** A posting touches one customer at most, so money between several passes through a house account. */
    public void pay(Draft draft) {
        List<Share> payers = less(from, to);
        List<Share> payees = less(to, from);
        if (frozen(draft)) {
            shift(draft, less(from, payers), Book.FROZEN, Book.AVAILABLE);
        }
        boolean direct = payers.size() == 1
                && payees.size() == 1
                && (payers.get(0).side().accountId() == null
                        || payees.get(0).side().accountId() == null);
        Side between = Side.house(Book.BETWEEN_ACCOUNTS);
        for (Share payer : payers) {
            Side source = frozen(draft) && payer.side().accountId() != null
                    ? payer.side().frozen()
                    : payer.side();
            post(draft, source, direct ? payees.get(0).side() : between, payer.minorUnits());
        }
        if (!direct) {
            payees.forEach(payee -> post(draft, between, payee.side(), payee.minorUnits()));
        }
        draft.progress().held = Progress.Held.NOTHING;
    }

    /** Whether postings come to this payment's freezing and nothing else. */
    public boolean frozenIn(Position position) {
        var expected = new Position(null);
        for (Share share : from) {
            if (share.side().accountId() != null) {
                expected.move(share.side(), share.side().frozen(), share.minorUnits());
            }
        }
        return position.sameAs(expected);
    }

    /** Whether postings come to this payment's payment and nothing else. */
    public boolean paidIn(Position position) {
        var expected = new Position(null);
        from.forEach(share -> expected.add(share.side(), -share.minorUnits()));
        to.forEach(share -> expected.add(share.side(), share.minorUnits()));
        return position.sameAs(expected);
    }

    /** Nobody pays themselves. */
    private static List<Share> less(List<Share> shares, List<Share> others) {
        List<Share> rest = new ArrayList<>(shares.size());
        for (Share share : shares) {
            long left = share.minorUnits();
            for (Share other : others) {
                left -= other.side().equals(share.side()) ? other.minorUnits() : 0;
            }
            if (left > 0) {
                rest.add(new Share(share.side(), left));
            }
        }
        return rest;
    }

    private static void shift(Draft draft, List<Share> shares, Book from, Book to) {
        for (Share share : shares) {
            AccountId id = share.side().accountId();
            if (id != null) {
                post(draft, new Side(from, id), new Side(to, id), share.minorUnits());
            }
        }
    }

    private static void post(Draft draft, Side from, Side to, long minorUnits) {
        AccountId account = from.accountId() != null ? from.accountId() : to.accountId();
        draft.ledger()
                .post(
                        account,
                        from.book(),
                        to.book(),
                        new Money(minorUnits, draft.terms().amount().ccy()));
    }

    private static boolean frozen(Draft draft) {
        return draft.progress().held == Progress.Held.FROZEN;
    }
}
