package io.sluice.runtime.continuity;

import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.store.Writer;
import java.util.HashMap;
import java.util.Map;

/**
 * What one node knows to be committed. A database loses commits only from the end of its log, so the last commit of
 * each lane stands for all before it.
 *
 * @param head the furthest that the node has seen the feed, which tells of other nodes' commits too
 */
record Memory(FeedHead head, Map<Object, Writer.Receipt> lastCommits) {
    /** That of a node which has just started. */
    static final Memory NONE = from(new FeedHead(0, 0, ""));

    static Memory from(FeedHead head) {
        return new Memory(head, Map.of());
    }

    int epoch() {
        return head.epoch();
    }

    Memory with(Object lane, Writer.Receipt receipt) {
        Map<Object, Writer.Receipt> commits = new HashMap<>(lastCommits);
        commits.put(lane, receipt);
        return new Memory(head, commits);
    }

    Memory with(FeedHead newHead) {
        return newHead.epoch() == epoch() ? new Memory(newHead, lastCommits) : from(newHead);
    }
}
