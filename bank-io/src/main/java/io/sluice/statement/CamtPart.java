package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.table.BadFile;
import io.sluice.table.Spelling;
import io.sluice.table.WrittenDates;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One account, balance, entry or detail of a camt.053, as values by their paths within it. */
final class CamtPart {
    private static final Pattern DECIMAL = Pattern.compile("\\+?(?:\\d{1,18}(?:\\.\\d{0,18})?|\\.\\d{1,18})");
    private static final Pattern DATE_WITH_OFFSET =
            Pattern.compile("(?<=^\\d{4}-\\d\\d-\\d\\d)(?:Z|[+-]\\d\\d:\\d\\d)$");
    private static final int MAX_VALUES = 1000;
    private static final int MAX_TEXT = 1000;

    /** One payment within an entry. Its amount is unsigned, and its direction is empty if it is the entry's. */
    record Detail(
            @Nullable Money amount,
            String direction,
            String reference,
            String bankReference,
            String narrative,
            String debtor,
            String creditor) {}

    private final Map<String, String> values = new HashMap<>();
    private final int line;

    CamtPart(int line) {
        this.line = line;
    }

    /** An element that repeats is joined, as the lines of a remittance are. */
    void put(String path, String value) {
        if (values.size() == MAX_VALUES) {
            throw BadFile.tooLarge("Line " + line + ": this element has more than 1,000 kinds of value.");
        }
        String joined = values.containsKey(path) ? values.get(path) + "\n" + value : value;
        values.put(path, joined.substring(0, Math.min(joined.length(), MAX_TEXT)));
    }

    /** The first of these that is there, or empty. */
    String first(String... paths) {
        for (String path : paths) {
            String value = Tally.reference(values.get(path));
            if (!value.isEmpty()) {
                return value;
            }
        }
        return "";
    }

    boolean booked() {
        return !first("/Sts", "/Sts/Cd", "/Sts/Prtry").matches("PDNG|INFO|FUTR");
    }

    /** The indicator gives the direction, also for a reversal. */
    Money amount() {
        String direction = first("/CdtDbtInd");
        if (!direction.equals("CRDT") && !direction.equals("DBIT")) {
            throw fault("CdtDbtInd", direction, "is not CRDT or DBIT");
        }
        return signed(money("/Amt"), direction);
    }

    Detail detail() {
        Money amount = Stream.of("/Amt", "/AmtDtls/TxAmt/Amt", "/AmtDtls/InstdAmt/Amt")
                .filter(values::containsKey)
                .findFirst()
                .flatMap(this::moneyIfExact)
                .orElse(null);
        String narrative = Stream.of(
                        "/RmtInf/Ustrd",
                        "/RmtInf/Strd/CdtrRefInf/Ref",
                        "/AddtlTxInf",
                        "/Refs/InstrId",
                        "/Refs/PmtInfId")
                .map(this::first)
                .filter(value -> !value.isEmpty())
                .collect(Collectors.joining(" "));
        return new Detail(
                amount,
                first("/CdtDbtInd"),
                first("/Refs/EndToEndId", "/Refs/InstrId"),
                first("/Refs/AcctSvcrRef", "/Refs/TxId"),
                narrative,
                first("/RltdPties/Dbtr/Nm", "/RltdPties/Dbtr/Pty/Nm"),
                first("/RltdPties/Cdtr/Nm", "/RltdPties/Cdtr/Pty/Nm"));
    }

    StatementEntry entry(List<Detail> details, Spelling spelling) {
        Money amount = amount();
        String date = first("/BookgDt/Dt", "/BookgDt/DtTm", "/ValDt/Dt", "/ValDt/DtTm");
        LocalDateTime when;
        try {
            when = WrittenDates.parse(DATE_WITH_OFFSET.matcher(date).replaceFirst(""), spelling);
        } catch (IllegalArgumentException e) {
            throw fault("BookgDt", date, String.valueOf(e.getMessage()));
        }
        Detail only = details.size() == 1 ? details.get(0) : new Detail(null, "", "", "", "", "", "");
        String bankReference = first("/AcctSvcrRef");
        var whole = new Detail(
                null,
                "",
                only.reference(),
                !bankReference.isEmpty()
                        ? bankReference
                        : !only.bankReference().isEmpty() ? only.bankReference() : first("/NtryRef"),
                (only.narrative() + " " + first("/AddtlNtryInf")).strip(),
                only.debtor(),
                only.creditor());
        return entry(when, amount, whole, details.size() > 1 ? batch(when, amount, details) : List.of());
    }

    /** Details can stand for their entry only if they add up to it. */
    private List<StatementEntry> batch(LocalDateTime when, Money total, List<Detail> details) {
        List<StatementEntry> payments = new ArrayList<>();
        long sum = 0;
        for (Detail detail : details) {
            if (detail.amount() == null || !detail.amount().ccy().equals(total.ccy())) {
                return List.of();
            }
            Money amount =
                    signed(detail.amount(), detail.direction().isEmpty() ? first("/CdtDbtInd") : detail.direction());
            sum += amount.minorUnits();
            payments.add(entry(when, amount, detail, List.of()));
        }
        return sum == total.minorUnits() ? payments : List.of();
    }

    private static StatementEntry entry(
            LocalDateTime when, Money amount, Detail detail, List<StatementEntry> payments) {
        LocalTime time = when.toLocalTime().equals(LocalTime.MIDNIGHT) ? null : when.toLocalTime();
        return new StatementEntry(
                when.toLocalDate(),
                time,
                amount,
                detail.reference(),
                detail.bankReference(),
                detail.narrative(),
                amount.minorUnits() < 0 ? detail.creditor() : detail.debtor(),
                payments);
    }

    private Money money(String path) {
        String ccy = first(path + "@Ccy");
        Currency currency = Currency.find(ccy).orElseThrow(() -> fault("Amt", ccy, "is not a currency"));
        return moneyIfExact(path)
                .orElseThrow(() -> fault(
                        "Amt",
                        first(path),
                        "is not an amount of " + currency + " with at most " + currency.decimals() + " decimals"));
    }

    private Optional<Money> moneyIfExact(String path) {
        return Currency.find(first(path + "@Ccy"))
                .filter(ccy -> DECIMAL.matcher(first(path)).matches())
                .flatMap(ccy -> Money.exactly(new BigDecimal(first(path)), ccy));
    }

    private static Money signed(Money amount, String direction) {
        return direction.equals("DBIT") ? new Money(-amount.minorUnits(), amount.ccy()) : amount;
    }

    private Rejection fault(String element, String value, String cause) {
        return BadFile.at("Line " + line + ", element " + element, BadFile.quote(value) + " " + cause + ".");
    }
}
