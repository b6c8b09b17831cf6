package io.sluice.edda;

import io.sluice.bankwire.Messages;
import io.sluice.bankwire.NoAnswer;
import io.sluice.bankwire.Received;
import io.sluice.channel.Callbacks;
import io.sluice.channel.Inbox;
import io.sluice.decision.Rejection;
import io.sluice.signedrest.RestSigning;
import java.time.Instant;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import reactor.core.publisher.Mono;

/**
 * Takes a callback once. This node remembers each nonce for as long as its time would pass, and refuses times from
 * before it started to remember. A copy that reaches another node is a repeated report, which changes nothing.
 */
final class EddaCallbacks implements Callbacks {
    private static final Pattern NONCE = Pattern.compile("[\\w-]{16,64}");
    private static final int MAX_NONCES = 500_000;

    private final RestSigning signing;
    private final long startSecond = Instant.now().getEpochSecond();

    /** Each with the second after which it may be forgotten, oldest first. */
    private final Map<String, Long> nonces = new LinkedHashMap<>();

    EddaCallbacks(RestSigning signing) {
        this.signing = signing;
    }

    @Override
    public Mono<Void> receive(Function<String, Optional<String>> header, byte[] body, Inbox inbox) {
        return Mono.defer(() -> {
            String time = header.apply(EddaKind.DIALECT.timeHeader()).orElse("");
            String nonce = header.apply(EddaKind.NONCE_HEADER).orElse("");
            String signature = header.apply(EddaKind.DIALECT.signatureHeader()).orElse("");
            if (!NONCE.matcher(nonce).matches()
                    || !RestSigning.matches(signing.callback(nonce, time, body), signature)) {
                throw refusal("The callback's signature is not valid.");
            }
            if (!RestSigning.fresh(time) || Long.parseLong(time) < startSecond || !firstUse(nonce)) {
                throw refusal("The callback is old or has been sent before. Sign each attempt anew.");
            }
            try {
                return inbox.store(Received.of(Messages.parse(body)).notice());
            } catch (NoAnswer unreadable) {
                throw Rejection.invalid("body", "must be a JSON object");
            }
        });
    }

    private synchronized boolean firstUse(String nonce) {
        long now = Instant.now().getEpochSecond();
        for (Iterator<Long> oldest = nonces.values().iterator(); oldest.hasNext() && oldest.next() < now; ) {
            oldest.remove();
        }
        if (nonces.size() >= MAX_NONCES) {
            throw Rejection.unavailable("Too many callbacks have come in the last minutes.");
        }
        return nonces.putIfAbsent(nonce, now + 2 * RestSigning.CLOCK_SKEW_SECONDS) == null;
    }

    private static Rejection refusal(String message) {
        return new Rejection(Rejection.Code.UNAUTHENTICATED, null, message);
    }
}
