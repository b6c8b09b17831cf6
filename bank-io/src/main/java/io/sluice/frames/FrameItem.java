package io.sluice.frames;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.sm2.Sm2;

/**
 * One message in a frame.
 *
 * @param text JSON, with no account number in the clear, so that it can be kept exactly as it was signed
 * @param hidden empty, or a random salt, a colon and the account number. Only its digest is ever kept, and the salt
 *     stops anyone from finding the number by trying them all.
 */
public record FrameItem(String text, String hidden) {
    byte[] hiddenDigest() {
        return Sm2.digest(hidden.getBytes(UTF_8));
    }

    @Override
    public String toString() {
        return text;
    }
}
