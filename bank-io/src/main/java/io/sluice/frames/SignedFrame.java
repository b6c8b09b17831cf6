package io.sluice.frames;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.channel.ChannelHandler;
import io.netty.handler.codec.LengthFieldBasedFrameDecoder;
import io.sluice.bankwire.NoAnswer;
import io.sluice.sm2.Sm2Certificate;
import io.sluice.sm2.Sm2Identity;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Messages under one SM2 signature, and their bytes on the wire. */
public final class SignedFrame {
    /** Not counting the length that comes first. */
    public static final int MAX_BYTES = 1 << 20;

    public static final int MAX_ITEMS = 256;

    private static final byte VERSION = 1;
    private static final int MAX_SIGNATURE_BYTES = 72;
    private static final byte[] PURPOSE = "sluice-frame-1".getBytes(UTF_8);

    private final List<FrameItem> items;
    private final List<byte[]> hiddenDigests;
    private final HashTree tree;
    private final byte[] signature;

    private SignedFrame(List<FrameItem> items, UnaryOperator<byte[]> sign) {
        this.items = items;
        hiddenDigests = items.stream().map(FrameItem::hiddenDigest).toList();
        tree = new HashTree(IntStream.range(0, items.size())
                .mapToObj(index ->
                        HashTree.leaf(hiddenDigests.get(index), items.get(index).text()))
                .toList());
        signature = sign.apply(signedBytes(tree.root()));
    }

    public static SignedFrame sign(List<FrameItem> items, Sm2Identity signer) {
        return new SignedFrame(items, signer::sign);
    }

    /** Cuts a stream into frames without their lengths. It fails as soon as a length is past the limit. */
    public static ChannelHandler splitter() {
        return new LengthFieldBasedFrameDecoder(MAX_BYTES + Integer.BYTES, 0, Integer.BYTES, 0, Integer.BYTES, true);
    }

    /** Reads what follows the length. Throws {@link NoAnswer} if that is garbled. The signature is not yet checked. */
    public static SignedFrame parse(byte[] frame) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(frame);
            int count = bytes.get() == VERSION ? bytes.getShort() : 0;
            if (count < 1 || count > MAX_ITEMS) {
                throw garbled();
            }
            List<FrameItem> items = new ArrayList<>();
            while (items.size() < count) {
                items.add(new FrameItem(field(bytes), field(bytes)));
            }
            if (!bytes.hasRemaining() || bytes.remaining() > MAX_SIGNATURE_BYTES) {
                throw garbled();
            }
            return new SignedFrame(items, signed -> Arrays.copyOfRange(frame, bytes.position(), frame.length));
        } catch (BufferUnderflowException | CharacterCodingException e) {
            throw garbled();
        }
    }

    public boolean signedBy(Sm2Certificate peer) {
        return peer.signed(signedBytes(tree.root()), signature);
    }

    public List<FrameItem> items() {
        return items;
    }

    public SignatureProof proof(int index) {
        Base64.Encoder base64 = Base64.getEncoder();
        return new SignatureProof(
                index,
                items.size(),
                base64.encodeToString(hiddenDigests.get(index)),
                base64.encodeToString(tree.path(index)),
                base64.encodeToString(signature));
    }

    /** With its length first. */
    public byte[] bytes() {
        List<byte[]> fields = items.stream()
                .flatMap(item ->
                        Stream.of(item.text().getBytes(UTF_8), item.hidden().getBytes(UTF_8)))
                .toList();
        int length = 1
                + Short.BYTES
                + signature.length
                + fields.stream()
                        .mapToInt(field -> Integer.BYTES + field.length)
                        .sum();
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + length)
                .putInt(length)
                .put(VERSION)
                .putShort((short) items.size());
        fields.forEach(field -> bytes.putInt(field.length).put(field));
        return bytes.put(signature).array();
    }

    static byte[] signedBytes(byte[] root) {
        return ByteBuffer.allocate(PURPOSE.length + root.length)
                .put(PURPOSE)
                .put(root)
                .array();
    }

    private static String field(ByteBuffer bytes) throws CharacterCodingException {
        int length = bytes.getInt();
        if (length < 0 || length > bytes.remaining()) {
            throw garbled();
        }
        ByteBuffer field = bytes.slice(bytes.position(), length);
        bytes.position(bytes.position() + length);
        return UTF_8.newDecoder().decode(field).toString();
    }

    private static NoAnswer garbled() {
        return NoAnswer.unknown("A frame is garbled");
    }
}
