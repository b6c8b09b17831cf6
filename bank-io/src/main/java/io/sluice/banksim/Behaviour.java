package io.sluice.banksim;

/** What a simulated bank does with a transfer, chosen by the last four digits of the bank account's number. */
public enum Behaviour {
    REFUSES("0001"),
    LOSES_ANSWER("0002"),
    KEEPS_PROCESSING("0003"),
    LOSES_FIRST_REQUEST("0004"),
    RETURNS("0005"),
    REPEATS_REPORTS("0006"),
    TAKES_AND_FAILS("0007"),
    BUSY_TWICE("0008"),
    PAYS("");

    private final String ending;

    Behaviour(String ending) {
        this.ending = ending;
    }

    public String ending() {
        return ending;
    }

    public static Behaviour of(String number) {
        for (Behaviour behaviour : values()) {
            if (number.endsWith(behaviour.ending)) {
                return behaviour;
            }
        }
        return PAYS;
    }
}
