package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.backoffice.statements.StatementPart;
import io.sluice.money.Money;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An MT910, which tells of one credit, or an MT900, which tells of one debit. */
final class SwiftAdvice {
    private final LocalDate date;
    private final Money amount;
    private SwiftName payer = SwiftName.NONE;
    private String payerAccount = "";
    private String payerBank = "";
    private String narrative = "";
    /** It has a field that no MT900 has. */
    private boolean credit;

    /** From field 32A. */
    SwiftAdvice(String text) {
        date = SwiftFields.date(text);
        amount = SwiftFields.amountIn(text);
    }

    void take(String tag, String text) {
        credit |= tag.startsWith("50") || tag.startsWith("56");
        if (tag.startsWith("50")) {
            payerAccount = text.startsWith("/") ? SwiftFields.firstLine(text).substring(1) : "";
            payer = SwiftName.ofOrderingCustomer(text);
        } else if (tag.equals("52A")) {
            payerBank = text.lines()
                    .filter(line -> !line.startsWith("/"))
                    .findFirst()
                    .orElse("");
        } else if (tag.equals("72")) {
            narrative = text;
        }
    }

    /** What the message says before field 32A. The type is empty outside SWIFT's blocks. */
    record Heading(
            String type,
            String reference,
            String related,
            String account,
            @Nullable Instant time) {}

    void addTo(Tally tally, Heading heading) throws IOException {
        if (heading.type().isEmpty() && !credit) {
            throw new IllegalArgumentException(
                    "could be of an MT910 credit or an MT900 debit: the message has no header, and no ordering customer (field 50)");
        }
        Tally.Running advice = tally.begin(StatementFormat.MT910, heading.account(), amount.ccy());
        advice.period = new StatementPart.Period(null, null, false, heading.time());
        advice.add(new StatementEntry(
                date,
                null,
                heading.type().equals("900") ? new Money(-amount.minorUnits(), amount.ccy()) : amount,
                Tally.reference(heading.related()),
                Tally.reference(heading.reference()),
                narrative,
                payer.text(),
                new StatementEntry.Clues(null, payerAccount, "", null, payerBank, payer.marks()),
                List.of()));
    }
}
