package io.sluice.storage.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.keys.Secret;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class SealsTest {
    private static final EntryRow ENTRY = new EntryRow(1, 0, Instant.EPOCH, "case", "1", "open", "system", null, "{}");

    @Test
    void aSealFitsOnlyTheVersionAndTheKeyThatMadeIt() {
        Secret keys =
                Secret.parse(Secret.random().encoded() + "," + Secret.random().encoded());

        List<Long> possible = Seals.everWritten(keys).stream()
                .map(seals -> seals.entry(ENTRY))
                .toList();

        assertThat(possible)
                .hasSize(2 * Seals.VERSION)
                .doesNotHaveDuplicates()
                .startsWith(new Seals(keys).entry(ENTRY));
    }
}
