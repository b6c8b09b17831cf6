package io.sluice.frames;

import io.sluice.bankwire.Messages;
import io.sluice.sm2.Sm2;
import io.sluice.sm2.Sm2Certificate;
import java.util.Base64;

/**
 * What shows that one message was in a signed frame. It is kept as a last line under the message's text. Digests and
 * the signature are in Base64.
 *
 * @param item the message's place in its frame, from 0
 */
public record SignatureProof(int item, int items, String hiddenDigest, String path, String signature) {
    /** Whether a kept message is, to the letter, one that this certificate's owner signed. */
    public static boolean holds(String kept, Sm2Certificate signer) {
        try {
            int end = kept.lastIndexOf('\n');
            SignatureProof proof = Messages.JSON.readValue(kept.substring(end + 1), SignatureProof.class);
            Base64.Decoder base64 = Base64.getDecoder();
            byte[] hiddenDigest = base64.decode(proof.hiddenDigest);
            byte[] leaf = HashTree.leaf(hiddenDigest, kept.substring(0, end));
            byte[] root = HashTree.climb(leaf, proof.item, proof.items, base64.decode(proof.path));
            // With a digest of any other length, the start of the text could be passed off as part of it.
            return hiddenDigest.length == Sm2.DIGEST_BYTES
                    && signer.signed(SignedFrame.signedBytes(root), base64.decode(proof.signature));
        } catch (RuntimeException malformed) {
            return false;
        }
    }

    String line() {
        return "\n" + Messages.JSON.writeValueAsString(this);
    }
}
