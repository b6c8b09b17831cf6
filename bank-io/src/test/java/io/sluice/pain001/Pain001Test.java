package io.sluice.pain001;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.Mandate;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.vault.NumberVault;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class Pain001Test {
    private static final NumberVault VAULT = new NumberVault(Secret.random());
    private static final Address LONDON = new Address("GB", "London", List.of("1 Poultry", "倫敦"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            fps   | CNH | 004          | 陳大文          | URNS SLEV CNY HKNCC 004 HK 陳大文
            chats | HKD | 024-285      | Zoë Ng & Sons  | URGP SHAR HKD HKNCC 024285 HK Zoe Ng + Sons
            swift | USD | 021000021    | Łukasz Straße  | URGP SHAR USD USABA 021000021 US Lukasz Strasse
            swift | CNH | 102100099996 | O’Brien <Ltd>  | URGP SHAR CNY CNAPS 102100099996 CN O'Brien Ltd
            sepa  | EUR | nwbk gb2l    | Renée          | SEPA SLEV EUR NWBKGB2L Renee
            ""    | JPY | NWBKGB2LXXX  | 陳大文          | JPY NWBKGB2LXXX GB 陳大文
            """)
    void aFileSaysHowToPayAndNamesEachBankInItsSystem(
            String scheme, String ccy, String bank, String name, String expected) throws Exception {
        for (Pain001.Version version : Pain001.Version.values()) {
            byte[] xml = write(Map.of("scheme", scheme), ccy, bank, name, version);
            // Kept, for checking against ISO 20022's schemas.
            Files.write(
                    Files.createDirectories(Path.of("target", "pain001"))
                            .resolve(scheme + ccy + "-" + version + ".xml"),
                    xml);

            assertThat(at(
                            xml,
                            "//SvcLvl",
                            "//ChrgBr",
                            "//DbtrAcct/Ccy",
                            "//CdtrAgt//ClrSysId",
                            "//CdtrAgt//*[self::MmbId or self::BIC or self::BICFI]",
                            "//CdtrAgt//Ctry",
                            "//Cdtr/Nm"))
                    .isEqualTo(expected);
            assertThat(at(xml, "//Cdtr//TwnNm", "//Cdtr//Ctry", "//Cdtr//AdrLine", "//Dbtr//TwnNm"))
                    .isEqualTo("London GB 1 Poultry Hong Kong");
            assertThat(at(xml, "//MsgId", "//PmtInfId")).isEqualTo("ABCDEFGHIJKLMN ABCDEFGHIJKLMN01");
        }
    }

    @Test
    void aChannelsOwnCodesWinAndANameIsCutToItsScheme() throws Exception {
        byte[] xml = write(
                Map.of("scheme", "sepa", "charge-bearer", "debt", "service-level", "NURG"),
                "EUR",
                "NWBKGB2L",
                "N".repeat(71),
                Pain001.Version.V09);

        assertThat(at(xml, "//SvcLvl", "//ChrgBr", "//Cdtr/Nm")).isEqualTo("NURG DEBT " + "N".repeat(70));
    }

    @ParameterizedTest
    @CsvSource({
        "scheme, ach",
        "charge-bearer, us",
        "calendar, Mars",
        "payer-bank, my bank!!",
        "payer-account, GB83WEST12345698765432"
    })
    void aWrongSettingIsNamed(String key, String value) {
        assertThatThrownBy(() -> write(Map.of(key, value), "HKD", "004", "Holder", Pain001.Version.V09))
                .hasMessageStartingWith("sluice.channels.bank." + key + " ");
    }

    private static byte[] write(
            Map<String, String> settings, String ccy, String bank, String name, Pain001.Version version) {
        ChannelConfig channel = new ChannelConfig(
                        "bank",
                        Map.of(
                                "payer-name",
                                "Firm",
                                "payer-account",
                                "123456001",
                                "payer-bank",
                                "HSBCHKHH",
                                "payer-town",
                                "Hong Kong",
                                "payer-country",
                                "hk"))
                .with(settings);
        var payee = new BankAccount(
                new BankAccountId(1),
                1,
                "user",
                "bank",
                VAULT.seal("GB82WEST12345698765432"),
                name,
                bank,
                new Particulars(LONDON, true),
                Mandate.NONE,
                false,
                0);
        var payment = new PaymentFile.Payment(
                new ProcedureId(2),
                "BANK000000002",
                new Money(10_050, Currency.of(ccy)),
                payee.id(),
                LocalDate.of(2027, 2, 1),
                true);
        var file = new PaymentFile(
                new PaymentFile.Id(UUID.fromString("01234567-89ab-cdef-0123-456789abcdef")),
                "bank",
                "olga",
                Instant.EPOCH,
                Map.of(ccy, FileSettings.payer(channel, Currency.of(ccy), VAULT)),
                List.of(payment),
                FileSettings.filing(channel).format(),
                List.of());
        return Pain001.write(file, version, Map.of(payee.id(), payee), VAULT);
    }

    private static String at(byte[] xml, String... paths) throws Exception {
        var document = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new ByteArrayInputStream(xml));
        return XPathFactory.newInstance()
                .newXPath()
                .evaluate("normalize-space(concat(" + String.join(", ' ', ", paths) + "))", document);
    }
}
