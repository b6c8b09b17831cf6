package io.sluice.pain001;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.bank.SealedNumber;
import io.sluice.channel.ChannelConfig;
import io.sluice.money.Currency;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile.Payment;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.storage.vault.NumberVault;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** One payment file as a customer credit transfer initiation. The same file always gives the same bytes. */
public final class Pain001 {
    private static final XMLOutputFactory XML = XMLOutputFactory.newDefaultFactory();
    private static final Pattern BIC = Pattern.compile("[A-Z]{6}[A-Z2-9][A-NP-Z0-9]([A-Z0-9]{3})?");
    private static final Pattern IBAN = Pattern.compile("[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}");
    private static final Pattern NOT_XML = Pattern.compile("[\\p{Cc}\\x{FFFE}\\x{FFFF}]");
    private static final int MAX_NAME_LENGTH = 140;
    private static final int MAX_ID_LENGTH = 35;

    /** The two versions that banks take. */
    public enum Version {
        V03,
        V09
    }

    private final PaymentFile file;
    private final Version version;
    private final Map<BankAccountId, BankAccount> payees;
    private final NumberVault vault;
    private final XMLStreamWriter xml;

    private Pain001(
            PaymentFile file,
            Version version,
            Map<BankAccountId, BankAccount> payees,
            NumberVault vault,
            XMLStreamWriter xml) {
        this.file = file;
        this.version = version;
        this.payees = payees;
        this.vault = vault;
        this.xml = xml;
    }

    public static byte[] write(
            PaymentFile file, Version version, Map<BankAccountId, BankAccount> payees, NumberVault vault) {
        var text = new java.io.StringWriter();
        try {
            new Pain001(file, version, payees, vault, XML.createXMLStreamWriter(text)).document();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text.toString().getBytes(UTF_8);
    }

    /** The firm's account for one currency, from the settings {@code payer-name}, {@code -account} and {@code -bank}. */
    public static PaymentFile.Payer payer(ChannelConfig channel, Currency ccy, NumberVault vault) {
        String own = "payer-account-" + ccy.code().toLowerCase(Locale.ROOT);
        String account = channel.get(own, "", String::isEmpty) ? "payer-account" : own;
        return new PaymentFile.Payer(
                channel.get("payer-name", name -> name),
                channel.get(account, vault::seal),
                channel.get("payer-bank", bank -> bank));
    }

    private void document() throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("Document");
        xml.writeDefaultNamespace(
                "urn:iso:std:iso:20022:tech:xsd:pain.001.001." + version.name().substring(1));
        xml.writeStartElement("CstmrCdtTrfInitn");
        String messageId = file.id().toString().replace("-", "");
        xml.writeStartElement("GrpHdr");
        leaf("MsgId", messageId);
        leaf("CreDtTm", Times.format(file.createdAt()));
        totals(file.payments());
        leaf("InitgPty/Nm", cut(payer(file.payments().get(0)).name(), MAX_NAME_LENGTH));
        xml.writeEndElement();
        // One account pays on one day in each block.
        Map<String, List<Payment>> blocks = file.payments().stream()
                .collect(Collectors.groupingBy(
                        payment -> payment.date() + " " + payment.amount().ccy(), TreeMap::new, Collectors.toList()));
        int number = 0;
        for (List<Payment> block : blocks.values()) {
            block(messageId.substring(0, 28) + "-" + ++number, block);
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
        leaf(
                version == Version.V03 ? "ReqdExctnDt" : "ReqdExctnDt/Dt",
                first.date().toString());
        leaf("Dbtr/Nm", cut(payer.name(), MAX_NAME_LENGTH));
        account("DbtrAcct", payer.number());
        bank("DbtrAgt", payer.bank());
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
        String code = payment.amount().ccy().code();
        // ISO 4217 has no CNH.
        xml.writeAttribute("Ccy", code.equals("CNH") ? "CNY" : code);
        xml.writeCharacters(payment.amount().decimal());
        xml.writeEndElement();
        xml.writeEndElement();
        if (payee.bankCode() != null) {
            bank("CdtrAgt", payee.bankCode());
        }
        leaf("Cdtr/Nm", cut(payee.holderName(), MAX_NAME_LENGTH));
        account("CdtrAcct", payee.number());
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

    private void account(String element, SealedNumber sealed) throws XMLStreamException {
        String number = vault.reveal(sealed);
        leaf(element + (isIban(number) ? "/Id/IBAN" : "/Id/Othr/Id"), number);
    }

    private void bank(String element, String code) throws XMLStreamException {
        String bic = version == Version.V03 ? "BIC" : "BICFI";
        leaf(
                element + "/FinInstnId/" + (BIC.matcher(code).matches() ? bic : "ClrSysMmbId/MmbId"),
                cut(code, MAX_ID_LENGTH));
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

    private static boolean isIban(String number) {
        if (!IBAN.matcher(number).matches()) {
            return false;
        }
        int remainder = 0;
        for (char symbol : (number.substring(4) + number.substring(0, 4)).toCharArray()) {
            int value = Character.digit(symbol, Character.MAX_RADIX);
            remainder = (remainder * (value < 10 ? 10 : 100) + value) % 97;
        }
        return remainder == 1;
    }

    private static String cut(String text, int characters) {
        return text.substring(
                0, text.offsetByCodePoints(0, Math.min(characters, text.codePointCount(0, text.length()))));
    }
}
