package io.sluice.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.handler.codec.TooLongFrameException;
import io.sluice.bankwire.NoAnswer;
import io.sluice.channel.Notice;
import io.sluice.sm2.Sm2Identity;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SignedFrameTest {
    private static final Instant FAR_OFF = Instant.parse("2100-01-01T00:00:00Z");
    private static final Sm2Identity BANK = Sm2Identity.generate("bank", FAR_OFF);
    private static final Sm2Identity STRANGER = Sm2Identity.generate("bank", FAR_OFF);
    private static final String NUMBER = "776655441234";

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 7, 12})
    void eachMessageKeepsItsOwnProofAndNoAccountNumber(int count) {
        SignedFrame frame = SignedFrame.parse(body(count));

        assertThat(frame.signedBy(BANK.certificate())).isTrue();
        for (int index = 0; index < count; index++) {
            Letter letter = Letter.from(frame.items().get(index));
            var notice = (Notice.Status)
                    new FrameSocket.Delivery(letter, frame, index).received().notice();
            String kept = notice.answer().received();

            assertThat(letter.body().get("account_number").asString()).isEqualTo(NUMBER);
            assertThat(kept).contains("REF" + index, "****1234").doesNotContain(NUMBER);
            assertThat(SignatureProof.holds(kept, BANK.certificate())).isTrue();
            assertThat(SignatureProof.holds(kept, STRANGER.certificate())).isFalse();
            assertThat(SignatureProof.holds(kept.replace("100.00", "900.00"), BANK.certificate()))
                    .isFalse();
        }
    }

    @Test
    void noByteCanChangeUnnoticed() {
        byte[] good = body(2);

        for (int at = 0; at < good.length; at++) {
            byte[] changed = good.clone();
            changed[at] ^= 1;
            assertThat(believed(changed)).as("with byte %d changed", at).isFalse();
            assertThat(believed(Arrays.copyOf(good, at))).as("cut at %d", at).isFalse();
        }
        assertThat(believed(Arrays.copyOf(good, good.length + 1))).isFalse();
        assertThat(believed(good)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(ints = {SignedFrame.MAX_BYTES + 1, Integer.MAX_VALUE, -1})
    void aLengthPastTheLimitFailsBeforeAnyMoreIsRead(int length) {
        var stream = new EmbeddedChannel(SignedFrame.splitter());

        assertThatThrownBy(() -> stream.writeInbound(Unpooled.copyInt(length)))
                .isInstanceOf(TooLongFrameException.class);
    }

    private static boolean believed(byte[] body) {
        try {
            return SignedFrame.parse(body).signedBy(BANK.certificate());
        } catch (NoAnswer garbled) {
            return false;
        }
    }

    private static byte[] body(int count) {
        List<FrameItem> items = IntStream.range(0, count)
                .mapToObj(index -> Letter.oneWay(
                                SocketVerb.REPORT,
                                Map.of(
                                        "kind",
                                        "status",
                                        "sequence",
                                        index,
                                        "code",
                                        "PAID",
                                        "reference",
                                        "REF" + index,
                                        "amount",
                                        "100.00",
                                        "ccy",
                                        "HKD",
                                        "account_number",
                                        NUMBER))
                        .item())
                .toList();
        byte[] frame = SignedFrame.sign(items, BANK).bytes();
        return Arrays.copyOfRange(frame, Integer.BYTES, frame.length);
    }
}
