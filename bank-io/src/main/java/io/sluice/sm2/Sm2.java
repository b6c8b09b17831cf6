package io.sluice.sm2;

import java.security.Provider;
import java.security.SecureRandom;
import java.util.concurrent.Executors;
import org.bouncycastle.crypto.CryptoException;
import org.bouncycastle.crypto.digests.SM3Digest;
import org.bouncycastle.crypto.params.AsymmetricKeyParameter;
import org.bouncycastle.crypto.params.ParametersWithRandom;
import org.bouncycastle.crypto.signers.SM2Signer;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** SM3 digests, and SM2 signatures in DER under the standard's default signer id, {@code 1234567812345678}. */
public final class Sm2 {
    public static final int DIGEST_BYTES = 32;
    public static final SecureRandom RANDOM = new SecureRandom();

    /** Signing and checking take a good part of a millisecond, so they have threads of their own. */
    public static final Scheduler WORKERS = Schedulers.fromExecutorService(
            Executors.newScheduledThreadPool(Math.min(4, Runtime.getRuntime().availableProcessors()), task -> {
                var thread = new Thread(task, "sm2");
                thread.setDaemon(true);
                return thread;
            }));

    /** Not installed in the JVM, so it changes no other code's choice of algorithms. */
    static final Provider PROVIDER = new BouncyCastleProvider();

    private Sm2() {}

    public static byte[] digest(byte[]... parts) {
        var sm3 = new SM3Digest();
        for (byte[] part : parts) {
            sm3.update(part, 0, part.length);
        }
        byte[] digest = new byte[DIGEST_BYTES];
        sm3.doFinal(digest, 0);
        return digest;
    }

    /** Setting one up costs as much as a signature. It can sign many messages, one at a time. */
    static SM2Signer signer(AsymmetricKeyParameter privateKey, SecureRandom random) {
        var signer = new SM2Signer();
        signer.init(true, new ParametersWithRandom(privateKey, random));
        return signer;
    }

    static byte[] sign(SM2Signer signer, byte[] message) {
        signer.update(message, 0, message.length);
        try {
            return signer.generateSignature();
        } catch (CryptoException e) {
            throw new IllegalStateException(e);
        }
    }

    static boolean verify(AsymmetricKeyParameter publicKey, byte[] message, byte[] signature) {
        var signer = new SM2Signer();
        signer.init(false, publicKey);
        signer.update(message, 0, message.length);
        return signer.verifySignature(signature);
    }
}
