package io.sluice.statement;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.LineMark;
import io.sluice.rules.cash.paymentfile.FileReferences;
import io.sluice.table.BadFile;
import io.sluice.table.Spelling;
import io.sluice.table.WrittenDates;
import io.sluice.table.WrittenDates.Written;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One account, balance, entry or detail of a camt message, as values by their paths within it. */
final class CamtPart {
    private static final Pattern DECIMAL = Pattern.compile("\\+?(?:\\d{1,18}(?:\\.\\d{0,18})?|\\.\\d{1,18})");
    private static final Pattern DATE_WITH_OFFSET =
            Pattern.compile("(?<=^\\d{4}-\\d\\d-\\d\\d)(?:Z|[+-]\\d\\d:\\d\\d)$");
    private static final Set<String> REVERSAL = Set.of("true", "1");
    private static final Set<String> RETURN_CODES = Set.of("RRTN", "RPCR", "ARET", "AREV");
    private static final int MAX_VALUES = 1000;
    private static final int MAX_TEXT = 1000;

    /** One payment within an entry. Its amount is unsigned, and its direction is empty if it is the entry's. */
    record Detail(
            @Nullable Money amount,
            String direction,
            String reference,
            String bankReference,
            String narrative,
            Party debtor,
            Party creditor,
            long charge,
            boolean returned) {
        static final Detail NONE = new Detail(null, "", "", "", "", Party.NONE, Party.NONE, 0, false);
    }

    record Party(String name, String account, String bank) {
        static final Party NONE = new Party("", "", "");
    }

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
                        "/Refs/PmtInfId",
                        "/Refs/MsgId")
                .map(this::first)
                .filter(value -> !value.isEmpty())
                .collect(Collectors.joining(" "));
        return new Detail(
                amount,
                first("/CdtDbtInd"),
                first("/Refs/EndToEndId", "/Refs/InstrId"),
                first("/Refs/AcctSvcrRef", "/Refs/TxId"),
                narrative,
                party("Dbtr"),
                party("Cdtr"),
                charge(),
                returned());
    }

    /** Null if none of these is there, or is a date. */
    @Nullable
    Written time(Spelling spelling, String... paths) {
        try {
            return parse(first(paths), spelling);
        } catch (IllegalArgumentException notADate) {
            return null;
        }
    }

    StatementEntry entry(List<Detail> details, Spelling spelling) {
        Money amount = amount();
        String date = first("/BookgDt/Dt", "/BookgDt/DtTm", "/ValDt/Dt", "/ValDt/DtTm");
        Written when;
        try {
            when = parse(date, spelling);
        } catch (IllegalArgumentException e) {
            throw fault("BookgDt", date, String.valueOf(e.getMessage()));
        }
        Detail only = details.size() == 1 ? details.get(0) : Detail.NONE;
        String bankReference = first("/AcctSvcrRef");
        var whole = new Detail(
                null,
                "",
                only.reference(),
                bankReference.isEmpty() ? only.bankReference() : bankReference,
                (only.narrative() + " " + first("/AddtlNtryInf") + ofBatch(only, amount.ccy())).strip(),
                only.debtor(),
                only.creditor(),
                0,
                details.stream().anyMatch(Detail::returned));
        return entry(
                when, amount, whole, first("/NtryRef"), details.size() > 1 ? batch(when, amount, details) : List.of());
    }

    /** What names a batch that is booked as one sum, and its charge as MT940 would state it. */
    private String ofBatch(Detail only, Currency ccy) {
        String named = first("/NtryDtls/Btch/PmtInfId", "/NtryDtls/Btch/MsgId");
        long charge = charge() != 0 ? charge() : only.charge();
        boolean states = charge != 0
                && (!named.isEmpty()
                        || !FileReferences.idsIn(only.narrative() + only.reference() + first("/AddtlNtryInf"))
                                .isEmpty());
        return (named.isEmpty() ? "" : " " + named) + (states ? " /CHGS/" + ccy + ccy.format(charge) + "/" : "");
    }

    private static Written parse(String date, Spelling spelling) {
        return WrittenDates.parse(DATE_WITH_OFFSET.matcher(date).replaceFirst(""), spelling);
    }

    /** Details can stand for their entry only if they add up to it, alone or with the charge that it states. */
    private List<StatementEntry> batch(Written when, Money total, List<Detail> details) {
        List<StatementEntry> payments = new ArrayList<>();
        long rest = total.minorUnits();
        for (Detail detail : details) {
            if (detail.amount() == null || !detail.amount().ccy().equals(total.ccy())) {
                return List.of();
            }
            Money amount =
                    signed(detail.amount(), detail.direction().isEmpty() ? first("/CdtDbtInd") : detail.direction());
            rest -= amount.minorUnits();
            payments.add(entry(when, amount, detail, "", List.of()));
        }
        if (rest < 0
                && (-rest == charge()
                        || -rest == details.stream().mapToLong(Detail::charge).sum())) {
            var charge = new Detail(null, "", "", "", "Charge on a batch", Party.NONE, Party.NONE, 0, false);
            payments.add(entry(when, new Money(rest, total.ccy()), charge, "", List.of()));
            return payments;
        }
        return rest == 0 ? payments : List.of();
    }

    /** In minor units: the total if there is one, and else the sum of the single charges. */
    private long charge() {
        for (String path : List.of("/Chrgs/TtlChrgsAndTaxAmt", "/Chrgs/Rcrd/Amt", "/Chrgs/Amt")) {
            Currency ccy = Currency.find(
                            first(path + "@Ccy").lines().findFirst().orElse(""))
                    .orElse(null);
            if (ccy != null) {
                return first(path)
                        .lines()
                        .filter(DECIMAL.asMatchPredicate())
                        .flatMap(figure -> Money.exactly(new BigDecimal(figure), ccy).stream())
                        .mapToLong(Money::minorUnits)
                        .sum();
            }
        }
        return 0;
    }

    /** A reversal, a reason for a return, or the transaction code of one. */
    private boolean returned() {
        return REVERSAL.contains(first("/RvslInd"))
                || RETURN_CODES.contains(first("/BkTxCd/Domn/Fmly/SubFmlyCd"))
                || values.keySet().stream().anyMatch(path -> path.startsWith("/RtrInf/"));
    }

    private Party party(String role) {
        String path = "/RltdPties/" + role;
        String bank = "/RltdAgts/" + role + "Agt/FinInstnId/";
        return new Party(
                first(path + "/Nm", path + "/Pty/Nm"),
                first(path + "Acct/Id/IBAN", path + "Acct/Id/Othr/Id"),
                first(bank + "ClrSysMmbId/MmbId", bank + "BICFI", bank + "BIC"));
    }

    private StatementEntry entry(
            Written when, Money amount, Detail detail, String entryReference, List<StatementEntry> payments) {
        LocalDateTime at = when.booked();
        Party other = amount.minorUnits() < 0 ? detail.creditor() : detail.debtor();
        return new StatementEntry(
                at.toLocalDate(),
                when.hasTime() ? at.toLocalTime() : null,
                amount,
                detail.reference(),
                detail.bankReference(),
                detail.narrative(),
                other.name(),
                new StatementEntry.Clues(
                        null,
                        other.account(),
                        entryReference,
                        when.otherDay(),
                        other.bank(),
                        returned() || detail.returned() ? Set.of(LineMark.RETURNED) : Set.of()),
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
