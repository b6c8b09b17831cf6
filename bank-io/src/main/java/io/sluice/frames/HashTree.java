package io.sluice.frames;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.sm2.Sm2;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * A Merkle tree of SM3 digests, shaped as in RFC 6962. A signature of its root covers every leaf, and one leaf can be
 * checked against it with a few digests in place of all the others.
 */
final class HashTree {
    private static final byte[] LEAF = {0};
    private static final byte[] NODE = {1};

    /** From the leaves up to the root. */
    private final List<List<byte[]>> levels = new ArrayList<>();

    HashTree(List<byte[]> leaves) {
        List<byte[]> level = leaves;
        levels.add(level);
        while (level.size() > 1) {
            List<byte[]> above = new ArrayList<>();
            for (int left = 0; left < level.size(); left += 2) {
                above.add(
                        left + 1 < level.size()
                                ? Sm2.digest(NODE, level.get(left), level.get(left + 1))
                                : level.get(left));
            }
            level = above;
            levels.add(level);
        }
    }

    static byte[] leaf(byte[] hiddenDigest, String text) {
        return Sm2.digest(LEAF, hiddenDigest, text.getBytes(UTF_8));
    }

    /** The root that a leaf and its {@link #path} lead to. */
    static byte[] climb(byte[] leaf, int index, int leaves, byte[] path) {
        ByteBuffer siblings = ByteBuffer.wrap(path);
        byte[] node = leaf;
        for (int at = index, width = leaves; width > 1; at /= 2, width = (width + 1) / 2) {
            if ((at ^ 1) < width) {
                byte[] sibling = new byte[Sm2.DIGEST_BYTES];
                siblings.get(sibling);
                node = at % 2 == 0 ? Sm2.digest(NODE, node, sibling) : Sm2.digest(NODE, sibling, node);
            }
        }
        return node;
    }

    byte[] root() {
        return levels.get(levels.size() - 1).get(0);
    }

    /** A leaf's siblings, lowest first, one after the other. */
    byte[] path(int index) {
        var path = new ByteArrayOutputStream();
        int at = index;
        for (List<byte[]> level : levels) {
            if ((at ^ 1) < level.size()) {
                path.writeBytes(level.get(at ^ 1));
            }
            at /= 2;
        }
        return path.toByteArray();
    }
}
