package io.sluice.perf.matching;

import io.sluice.rules.kernel.Wire;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;

/** A day's notices and credits, with the truth about each. It knows nothing of how Sluice compares or matches. */
final class LabelledDay {
    private static final int TOLERANCE = 300_00;
    private static final int[] ROUND = {10_000, 50_000, 20_000, 5_000, 100_000, 30_000, 1_000, 2_000, 15_000, 200_000};

    /** How the bank shows the payer's name. */
    enum Shown {
        WHOLE,
        CUT,
        MASKED,
        MISSPELT,
        NOT_AT_ALL
    }

    /** What the payer typed. */
    enum Typed {
        NOTICE,
        TRADING_ACCOUNT,
        CHAT
    }

    /** A late one is given after the statement has been read. */
    record Notice(int account, Person holder, long cents, boolean late) {}

    /** The payer's name on the line. */
    record Written(String text, Shown how, boolean inChinese) {}

    /**
     * One credit.
     *
     * @param owner the account that it is meant for, or 0
     * @param notice its place among the notices, or -1
     */
    record Transfer(
            int owner,
            boolean thirdParty,
            Person payer,
            Written name,
            String number,
            long cents,
            Typed typed,
            int notice) {
        /** The best that leads from the line to its owner. */
        String shows() {
            if (typed != Typed.CHAT || number.equals(Customers.registered(owner))) {
                return "a reference or an account";
            }
            String payer = thirdParty ? "a third party's name" : "the holder's name " + Wire.name(name.how());
            return payer + (notice >= 0 ? ", and a notice" : ", and nothing else");
        }
    }

    final List<Notice> notices = new ArrayList<>();
    final List<Transfer> transfers = new ArrayList<>();

    private final Customers customers;
    private final SplittableRandom dice;

    LabelledDay(Customers customers, int credits) {
        this.customers = customers;
        this.dice = new SplittableRandom(customers.seed());
        while (transfers.size() < credits) {
            int account = 1 + dice.nextInt(customers.accounts());
            long cents = chance(60)
                    ? 100L * ROUND[(int) (ROUND.length * Math.pow(dice.nextDouble(), 1.5))]
                    : dice.nextLong(1_000_00, 150_000_00);
            if (chance(5)) {
                // The money never comes.
                notices.add(new Notice(account, customers.holder(account), cents, false));
            } else {
                transfers.add(transfer(account, cents));
            }
        }
    }

    /** Whether the rule, applied to the truth, gives this credit to its owner and to nobody else. */
    boolean decidable(Transfer credit) {
        if (credit.owner() == 0 || credit.thirdParty()) {
            return false;
        }
        Shown how = credit.name().how();
        boolean name = how == Shown.WHOLE || how == Shown.CUT;
        boolean account = credit.number().equals(Customers.registered(credit.owner())) && how != Shown.MISSPELT;
        List<Notice> fitting = notices.stream()
                .filter(one -> one.cents() >= credit.cents() && one.cents() <= credit.cents() + TOLERANCE)
                .toList();
        boolean chosen =
                credit.typed() != Typed.CHAT || fitting.stream().anyMatch(one -> one.account() == credit.owner());
        boolean rival = name
                && fitting.stream()
                        .anyMatch(one -> one.account() != credit.owner()
                                && one.holder()
                                        .readsLike(credit.payer(), credit.name().inChinese()));
        return !rival && (chosen ? name || account : account && !Customers.oneOfTwo(credit.owner()));
    }

    /** The day as a camt.053. The function gives the reference of a notice. */
    String statement(LocalDate day, IntFunction<String> references) {
        String balance =
                "<Bal><Tp><CdOrPrtry><Cd>%s</Cd></CdOrPrtry></Tp><Amt Ccy='HKD'>%s</Amt><CdtDbtInd>CRDT</CdtDbtInd><Dt><Dt>%s</Dt></Dt></Bal>";
        var file = new StringBuilder(
                        "<Document><BkToCstmrStmt><Stmt><Id>1</Id><Acct><Id><Othr><Id>004123456001</Id></Othr></Id><Ccy>HKD</Ccy></Acct>")
                .append(balance.formatted("OPBD", 0, day))
                .append(balance.formatted(
                        "CLBD",
                        BigDecimal.valueOf(
                                transfers.stream().mapToLong(Transfer::cents).sum(), 2),
                        day));
        for (int place = 0; place < transfers.size(); place++) {
            Transfer one = transfers.get(place);
            String typed = switch (one.typed()) {
                case NOTICE -> oneOf("", "ref ", "入金 ") + references.apply(one.notice());
                case TRADING_ACCOUNT -> oneOf("", "A/C ", "deposit to ") + Customers.tradingAccount(one.owner());
                case CHAT -> oneOf("", "", "FPS TRANSFER", "deposit", "股票", "20260304");
            };
            file.append("""
                    <Ntry><Amt Ccy='HKD'>%s</Amt><CdtDbtInd>CRDT</CdtDbtInd><Sts>BOOK</Sts><BookgDt><Dt>%s</Dt></BookgDt>
                    <AcctSvcrRef>T%d</AcctSvcrRef><NtryDtls><TxDtls><RltdPties><Dbtr><Nm>%s</Nm></Dbtr>
                    <DbtrAcct><Id><Othr><Id>%s</Id></Othr></Id></DbtrAcct></RltdPties><RmtInf><Ustrd>%s</Ustrd></RmtInf></TxDtls></NtryDtls></Ntry>
                    """.formatted(
                            BigDecimal.valueOf(one.cents(), 2),
                            day,
                            100_000 + place,
                            one.name().text(),
                            one.number(),
                            typed));
        }
        return file.append("</Stmt></BkToCstmrStmt></Document>").toString();
    }

    /** The transfer that has this reference at the bank. */
    Transfer withReference(String bankReference) {
        return transfers.get(Integer.parseInt(bankReference.substring(1)) - 100_000);
    }

    private Transfer transfer(int account, long cents) {
        long arrives = chance(12) ? cents - 100L * dice.nextInt(15, chance(90) ? 300 : 600) : cents;
        String unknown = chance(50) ? "" : Long.toString(dice.nextLong(700_000_000_000L, 800_000_000_000L));
        if (chance(2)) {
            Person stranger = Person.draw(dice);
            return new Transfer(0, true, stranger, write(stranger), unknown, arrives, Typed.CHAT, -1);
        }
        Person holder = customers.holder(account);
        int notice = -1;
        if (chance(75)) {
            notice = notices.size();
            notices.add(new Notice(account, holder, cents, chance(12)));
            if (chance(6)) {
                notices.add(notices.get(notice));
            }
        }
        Typed typed = notice >= 0 && !notices.get(notice).late() && chance(45)
                ? Typed.NOTICE
                : chance(30) ? Typed.TRADING_ACCOUNT : Typed.CHAT;
        boolean thirdParty = chance(4);
        Person payer = holder;
        while (thirdParty && (payer.readsLike(holder, true) || payer.readsLike(holder, false))) {
            // Mostly a relative.
            Person other = Person.draw(dice);
            payer = chance(60) ? new Person(holder.mainland(), holder.surname(), other.given(), "") : other;
        }
        return new Transfer(
                account,
                thirdParty,
                payer,
                write(payer),
                !thirdParty && chance(55) ? Customers.registered(account) : unknown,
                arrives,
                typed,
                notice);
    }

    private Written write(Person payer) {
        int roll = dice.nextInt(100);
        if (roll < 3) {
            return new Written("", Shown.NOT_AT_ALL, false);
        }
        if (chance(payer.mainland() ? 50 : 12)) {
            String name = payer.chinese(chance(payer.mainland() ? 75 : 15));
            return roll < 11
                    ? new Written(name.charAt(0) + "*" + name.substring(2), Shown.MASKED, true)
                    : new Written(name, Shown.WHOLE, true);
        }
        String surname = payer.latinSurname();
        String given = payer.latinGiven().toUpperCase(Locale.ROOT);
        if (roll < 11) {
            return new Written(surname + " " + given.replaceAll("(?<=\\w)\\w", "*"), Shown.MASKED, false);
        }
        if (roll < 15) {
            int at = dice.nextInt(2);
            return new Written(
                    surname + " " + given.substring(0, at) + (given.charAt(at) == 'Q' ? 'W' : 'Q')
                            + given.substring(at + 1),
                    Shown.MISSPELT,
                    false);
        }
        String name = oneOf(
                surname + " " + given,
                surname + " " + given,
                surname + ", " + given,
                given + " " + surname,
                oneOf("MR ", "MS ", "MISS ") + surname + " " + given,
                payer.latinGiven().replaceFirst(" ", "-") + " " + surname);
        return name.length() > 35
                ? new Written(name.substring(0, 35), Shown.CUT, false)
                : new Written(name, Shown.WHOLE, false);
    }

    private boolean chance(int percent) {
        return dice.nextInt(100) < percent;
    }

    private String oneOf(String... choices) {
        return choices[dice.nextInt(choices.length)];
    }
}
