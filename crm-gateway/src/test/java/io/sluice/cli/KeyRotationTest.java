package io.sluice.cli;

import static io.sluice.sandbox.Api.body;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Role;
import io.sluice.sandbox.Sandbox;
import io.sluice.storage.vault.KeyRegister;
import io.sluice.storage.vault.NumberVault;
import io.sluice.storage.vault.ServiceKeys;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyRotationTest {
    private static final String AUDIT = "sluice.keys.audit";
    private static final String ENCRYPTION = "sluice.keys.encryption";
    private static final String PAID = "end_ok/transfer_done";

    @Test
    void historyNumbersAndTheBlacklistOutliveARotation(@TempDir Path folder) throws IOException {
        TestDatabase database = TestDatabase.create();
        try (var sluice = new Deployment(folder, database.address())) {
            String receiver =
                    sluice.banks.find("airstar").orElseThrow().settings().get("url");
            sluice.settings.put("sluice.webhooks.allowed-hosts", receiver);
            sluice.start();
            Deployment.Customer before = sluice.customer("before", "88001111");
            sluice.as(Role.ADMIN)
                    .post("/v1/webhooks", body("url", receiver + "/events", "event_types", List.of("channel")))
                    .expect(201);
            sluice.as(Role.ADMIN).post("/v1/webhooks/1/secret", null).expect(200);
            sluice.as(Role.ADMIN)
                    .post("/v1/blacklist/add", body("kind", "bank_account", "value", "88003333", "remark", "fraud"))
                    .expect(200);
            sluice.stop();
            String oldCipher =
                    database.column("SELECT number_cipher FROM bank_account").get(0);

            String oldAudit = sluice.settings.get(AUDIT);
            String oldEncryption = sluice.settings.get(ENCRYPTION);
            String audit = Secret.random().encoded();
            String encryption = Secret.random().encoded();
            sluice.settings.putAll(Map.of(AUDIT, audit + "," + oldAudit, ENCRYPTION, encryption));
            assertThatThrownBy(sluice::start).hasMessageContaining("list the older keys");

            sluice.settings.put(ENCRYPTION, encryption + ", " + oldEncryption);
            sluice.start();
            assertThat(Sandbox.state(sluice.withdraw(before))).isEqualTo(PAID);
            Deployment.Customer after = sluice.customer("after", "88002222");
            assertThat(sluice.run("reencrypt")).isEqualTo("0");
            sluice.stop();

            sluice.settings.put(ENCRYPTION, encryption);
            sluice.start();
            assertThat(Sandbox.state(sluice.withdraw(before))).isEqualTo(PAID);
            assertThat(Sandbox.state(sluice.withdraw(after))).isEqualTo(PAID);
            assertThat(Sandbox.id(sluice.register("before", "88001111"))).isEqualTo(before.bankAccount());
            assertThat(Sandbox.state(sluice.withdraw(sluice.customer("listed", "88003333"))))
                    .isEqualTo("new/manual_confirm");
            sluice.stop();

            var oldVault = new NumberVault(Secret.parse(oldEncryption));
            assertThat(oldVault.decrypt(oldCipher)).isEqualTo("88001111");
            assertThat(
                            database.column(
                                    "SELECT number_cipher FROM bank_account UNION SELECT unnest(ARRAY[secret_cipher, previous_secret_cipher]) FROM webhook"))
                    .hasSize(5)
                    .allSatisfy(cipher ->
                            assertThatThrownBy(() -> oldVault.decrypt(cipher)).hasMessageContaining("fits no"));
            // What can never be rewritten, such as a payment file, is still read.
            var keys = new ServiceKeys(Secret.parse(audit + "," + oldAudit), Secret.parse(encryption));
            assertThat(KeyRegister.admit(database.address(), keys).decrypt(oldCipher))
                    .isEqualTo("88001111");

            assertThat(sluice.run("verify")).isEqualTo("0");
            for (String alone : List.of(audit, oldAudit)) {
                sluice.settings.put(AUDIT, alone);
                assertThat(sluice.run("verify")).isEqualTo("1");
                assertThatThrownBy(sluice::start).hasMessageContaining("not the keys");
            }
            assertThat(sluice.printed.toString()).contains("its seal does not match");
        }
    }
}
