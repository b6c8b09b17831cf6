package io.sluice.frames;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.TooLongFrameException;
import io.sluice.bankwire.NoAnswer;
import io.sluice.sm2.Sm2Identity;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the seeds below, and any input that once failed. With {@code JAZZER_FUZZ=1} it looks for more. */
class FrameFuzzTest {
    private static final Sm2Identity SIGNER = Sm2Identity.generate("bank", Instant.parse("2100-01-01T00:00:00Z"));

    static Stream<byte[]> seeds() {
        return Stream.of(
                        Map.of(
                                "kind",
                                "status",
                                "sequence",
                                1,
                                "code",
                                "PAID",
                                "reference",
                                "A1",
                                "amount",
                                "1.00",
                                "ccy",
                                "HKD"),
                        Map.of(
                                "kind",
                                "deposit",
                                "sequence",
                                2,
                                "bank_reference",
                                "B2",
                                "amount",
                                "1.00",
                                "ccy",
                                "HKD",
                                "account_number",
                                "12345678",
                                "trade_acc_id",
                                "t",
                                "market",
                                "HK"),
                        Map.of("kind", "mandate", "sequence", 3, "state", "open", "account_number", "12345678"))
                .map(report -> Letter.oneWay(SocketVerb.REPORT, report).item())
                .map(item -> SignedFrame.sign(List.of(item, item), SIGNER).bytes());
    }

    /** It goes on past the signature, which a fuzzer cannot forge, as if the bank itself had signed the garbage. */
    @MethodSource("seeds")
    @FuzzTest(maxDuration = "60s")
    void anyBytesAreRefusedCleanlyOrReadExactly(byte[] stream) {
        var splitter = new EmbeddedChannel(SignedFrame.splitter());
        try {
            splitter.writeInbound(Unpooled.wrappedBuffer(stream == null ? new byte[0] : stream));
            for (ByteBuf piece = splitter.readInbound(); piece != null; piece = splitter.readInbound()) {
                byte[] body = ByteBufUtil.getBytes(piece);
                piece.release();
                read(body);
            }
        } catch (TooLongFrameException | NoAnswer refused) {
            // These two end a connection. Anything else is a fault.
        } finally {
            splitter.finishAndReleaseAll();
        }
    }

    private static void read(byte[] body) {
        SignedFrame frame = SignedFrame.parse(body);
        byte[] written = frame.bytes();
        assertThat(Arrays.copyOfRange(written, Integer.BYTES, written.length)).isEqualTo(body);
        for (int index = 0; index < frame.items().size(); index++) {
            Letter letter = Letter.from(frame.items().get(index));
            assertThat(new FrameSocket.Delivery(letter, frame, index).received().notice())
                    .isNotNull();
        }
    }
}
