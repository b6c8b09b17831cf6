package io.sluice.pain001;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.bank.Filing;
import io.sluice.bank.Scheme;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile.Payment;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.BankCode;
import io.sluice.rules.mandates.Iban;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.vault.NumberVault;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** One payment file as a customer credit transfer initiation. The same file always gives the same bytes. */
public final class Pain001 {
    private static final XMLOutputFactory XML = XMLOutputFactory.newDefaultFactory();
    private static final Pattern BIC = Pattern.compile("[A-Z]{6}[A-Z2-9][A-NP-Z0-9]([A-Z0-9]{3})?");
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\x{FFFE}\\x{FFFF}]");
    private static final int MAX_NAME_LENGTH = 140;
    private static final int MAX_ID_LENGTH = 35;

    /** The two versions that banks take. */
    public enum Version {
        V03,
        V09
    }

    private final PaymentFile file;
    private final List<PaymentFile.Block> blocks;
    private final Version version;
    private final Filing.Format format;
    private final Map<BankAccountId, BankAccount> payees;
    private final NumberVault vault;
    private final XMLStreamWriter xml;

    private Pain001(
            PaymentFile file,
            List<ProcedureId> withheld,
            Version version,
            Map<BankAccountId, BankAccount> payees,
            NumberVault vault,
            XMLStreamWriter xml) {
        this.file = file;
        this.blocks = file.blocks(withheld);
        this.version = version;
        this.format = Objects.requireNonNullElse(file.format(), Filing.PLAIN.format());
        this.payees = payees;
        this.vault = vault;
        this.xml = xml;
    }

    public static byte[] write(
            PaymentFile file, Version version, Map<BankAccountId, BankAccount> payees, NumberVault vault) {
        return write(file, List.of(), version, payees, vault);
    }

    public static byte[] write(
            PaymentFile file,
            List<ProcedureId> withheld,
            Version version,
            Map<BankAccountId, BankAccount> payees,
            NumberVault vault) {
        var text = new java.io.StringWriter();
        try {
            new Pain001(file, withheld, version, payees, vault, XML.createXMLStreamWriter(text)).document();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    private void document() throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("Document");
        xml.writeDefaultNamespace(
                "urn:iso:std:iso:20022:tech:xsd:pain.001.001." + version.name().substring(1));
        xml.writeStartElement("CstmrCdtTrfInitn");

        xml.writeStartElement("GrpHdr");
        leaf("MsgId", file.messageId());
        leaf("CreDtTm", Times.format(file.createdAt()));
        totals(blocks.stream().flatMap(block -> block.payments().stream()).toList());
        party("InitgPty", payer(file.payments().get(0)).name(), null);
        xml.writeEndElement();
        for (PaymentFile.Block block : blocks) {
            block(block.reference(), block.payments());
        }
        xml.writeEndDocument();
        xml.flush();
    }

    private void block(String id, List<Payment> payments) throws XMLStreamException {
        Payment first = payments.get(0);
        PaymentFile.Payer payer = payer(first);
        xml.writeStartElement("PmtInf");
        leaf("PmtInfId", id);
        leaf("PmtMtd", "TRF");
        // One line on the statement for each payment, so that each can be reconciled by its reference.
        leaf("BtchBookg", "false");
        totals(payments);
        optionalLeaf("PmtTpInf/SvcLvl/Cd", format.serviceLevel());
        leaf(
                version == Version.V03 ? "ReqdExctnDt" : "ReqdExctnDt/Dt",
                first.date().toString());
        party("Dbtr", payer.name(), payer.address());
        account("DbtrAcct", payer.number(), file.format() == null ? null : isoCode(first));
        bank("DbtrAgt", payer.bank());
        optionalLeaf("ChrgBr", format.chargeBearer());
        for (Payment payment : payments) {
            transfer(payment);
        }
        xml.writeEndElement();
    }

    private void transfer(Payment payment) throws XMLStreamException {
        BankAccount payee = requireNonNull(payees.get(payment.payee()));
        xml.writeStartElement("CdtTrfTxInf");
        leaf("PmtId/EndToEndId", payment.reference());
        xml.writeStartElement("Amt");
        xml.writeStartElement("InstdAmt");
        xml.writeAttribute("Ccy", isoCode(payment));
        xml.writeCharacters(payment.amount().decimal());
        xml.writeEndElement();
        xml.writeEndElement();
        if (payee.bankCode() != null) {
            bank("CdtrAgt", payee.bankCode());
        }
        party(
                "Cdtr",
                payee.holderName(),
                payment.addressed() ? payee.particulars().address() : null);
        account("CdtrAcct", payee.number(), null);
        leaf("RmtInf/Ustrd", payment.reference());
        xml.writeEndElement();
    }

    private void totals(List<Payment> payments) throws XMLStreamException {
        leaf("NbOfTxs", Integer.toString(payments.size()));
        BigDecimal sum = payments.stream()
                .map(payment -> new BigDecimal(payment.amount().decimal()))
                .reduce(BigDecimal.ZERO, BigDecimal::add);
        leaf("CtrlSum", sum.toPlainString());
    }

    private void party(String element, String name, @Nullable Address address) throws XMLStreamException {
        xml.writeStartElement(element);
        Scheme scheme = format.scheme();
        leaf("Nm", spelled(name, scheme == null ? MAX_NAME_LENGTH : scheme.nameLength()));
        if (address != null && carried(address.town())) {
            xml.writeStartElement("PstlAdr");
            leaf("TwnNm", spelled(address.town(), Address.MAX_TOWN_LENGTH));
            leaf("Ctry", address.country());
            for (String line : address.lines()) {
                if (carried(line)) {
                    leaf("AdrLine", spelled(line, Address.MAX_LINE_LENGTH));
                }
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }

    private void account(String element, SealedNumber sealed, @Nullable String ccy) throws XMLStreamException {
        String number = vault.reveal(sealed);
        xml.writeStartElement(element);
        leaf(Iban.is(number) ? "Id/IBAN" : "Id/Othr/Id", number);
        optionalLeaf("Ccy", ccy);
        xml.writeEndElement();
    }

    private void bank(String element, String code) throws XMLStreamException {
        String bic = version == Version.V03 ? "BIC" : "BICFI";
        xml.writeStartElement(element);
        xml.writeStartElement("FinInstnId");
        if (file.format() == null) {
            leaf(BIC.matcher(code).matches() ? bic : "ClrSysMmbId/MmbId", cut(code, MAX_ID_LENGTH));
        } else {
            BankCode bank = BankCode.parse(code);
            if (bank.clearingSystem() == null) {
                leaf(bic, bank.code());
            } else {
                xml.writeStartElement("ClrSysMmbId");
                leaf("ClrSysId/Cd", bank.clearingSystem());
                leaf("MmbId", bank.code());
                xml.writeEndElement();
            }
            // SEPA allows a bank nothing but its BIC.
            optionalLeaf("PstlAdr/Ctry", format.scheme() == Scheme.SEPA ? null : bank.country());
        }
        xml.writeEndElement();
        xml.writeEndElement();
    }

    private boolean carried(String text) {
        return format.scheme() == null || format.scheme().carries(text);
    }

    private String spelled(String text, int length) {
        return cut(format.scheme() == null ? text : format.scheme().spell(text), length);
    }

    /** ISO 4217 has no CNH. */
    private static String isoCode(Payment payment) {
        return payment.amount().ccy().code().replace("CNH", "CNY");
    }

    private void optionalLeaf(String path, @Nullable String text) throws XMLStreamException {
        if (text != null) {
            leaf(path, text);
        }
    }

    private void leaf(String path, String text) throws XMLStreamException {
        String[] elements = path.split("/", -1);
        for (String element : elements) {
            xml.writeStartElement(element);
        }
        xml.writeCharacters(NOT_XML.matcher(text).replaceAll(" "));
        for (int closed = 0; closed < elements.length; closed++) {
            xml.writeEndElement();
        }
    }

    private PaymentFile.Payer payer(Payment payment) {
        return requireNonNull(file.payers().get(payment.amount().ccy().code()));
    }

    private static String cut(String text, int characters) {
        return text.substring(
                0, text.offsetByCodePoints(0, Math.min(characters, text.codePointCount(0, text.length()))));
    }
}
