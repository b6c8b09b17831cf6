package io.sluice.storage.vault;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.bank.SealedNumber;
import io.sluice.keys.Secret;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NumberVaultTest {
    private final NumberVault vault = new NumberVault(Secret.random());

    @ParameterizedTest
    @ValueSource(strings = {"004123456789", "004-123456-789", " 0041 2345 6789 ", "００４１２３４５６７８９"})
    void aNumberIsTheSameHoweverItIsTyped(String typed) {
        SealedNumber sealed = vault.seal(typed);

        assertThat(sealed).isEqualTo(vault.seal("004123456789"));
        assertThat(vault.reveal(sealed)).isEqualTo("004123456789");
        assertThat(sealed.masked()).isEqualTo("****6789");
    }

    @Test
    void anotherKeyCanNeitherReadNorMatchIt() {
        SealedNumber sealed = vault.seal("004123456789");
        var other = new NumberVault(Secret.random());

        assertThatThrownBy(() -> other.reveal(sealed)).hasMessageContaining("encryption key");
        assertThat(other.seal("004123456789").digest()).isNotEqualTo(sealed.digest());
    }

    @Test
    void aShortNumberIsNeverShownWhole() {
        assertThat(vault.seal("0001").masked()).isEqualTo("****01");
    }
}
