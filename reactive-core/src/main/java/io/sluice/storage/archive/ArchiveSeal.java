package io.sluice.storage.archive;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.keys.Secret;
import java.nio.ByteBuffer;
import java.util.HexFormat;

/** A keyed hash of a line of facts and some bytes. After a rotation, an older audit key still vouches for its own. */
final class ArchiveSeal {
    private ArchiveSeal() {}

    static String of(Secret auditKey, String facts, byte[] bytes) {
        byte[] line = (facts + "\n").getBytes(UTF_8);
        byte[] message = ByteBuffer.allocate(line.length + bytes.length)
                .put(line)
                .put(bytes)
                .array();
        return HexFormat.of().formatHex(auditKey.derive("archive").hmac(message));
    }

    static boolean fits(String seal, Secret auditKeys, String facts, byte[] bytes) {
        return auditKeys.withOthers().stream()
                .anyMatch(key -> of(key, facts, bytes).equals(seal));
    }
}
