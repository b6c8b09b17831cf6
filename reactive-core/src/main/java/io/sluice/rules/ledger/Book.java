package io.sluice.rules.ledger;

/** One side of a posting: a bucket of the customer's account, or a house account. Each is kept per currency. */
public record Book(String name) {
    public static final Book AVAILABLE = new Book("available");
    public static final Book FROZEN = new Book("frozen");
    public static final Book IN_TRANSIT = new Book("in_transit");
    public static final Book SUSPENSE = new Book("suspense");
    public static final Book FEES = new Book("fees");

    /** Money between two customers passes through here, so that each posting touches one account at most. */
    public static final Book BETWEEN_ACCOUNTS = new Book("between_accounts");

    /** The firm's asset system: the other side of each step that it has confirmed. */
    public static final Book OUTSIDE = new Book("outside");

    private static final String BANK = "bank:";

    public static Book bank(String channel) {
        return new Book(BANK + channel);
    }

    public static Book clearing(String name) {
        return new Book("clearing:" + name);
    }

    public boolean atBank() {
        return name.startsWith(BANK);
    }

    /** For a bank's house account. */
    public String channel() {
        return name.substring(BANK.length());
    }

    public boolean bucket() {
        return equals(AVAILABLE) || equals(FROZEN) || equals(IN_TRANSIT);
    }

    @Override
    public String toString() {
        return name;
    }
}
