package io.sluice.rules.cash.opening;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.Reviews;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Asks a supervisor to approve an import. This is also the question put to them.
 *
 * @param digest of its rows, which are applied only if they still have it
 * @param facts what the supervisor is shown
 */
public record ProposeImport(long importId, String digest, Map<String, String> facts, String requester)
        implements Command<Review>, Question {
    public static final String KIND = "import";

    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public Review decide(Decision decision) {
        Map<String, String> shown = new TreeMap<>(facts);
        shown.put("transaction_id", KIND + "-" + importId);
        return Reviews.open(decision, Reviews.Request.secondPerson(this, requester, null, shown), null);
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<String> terms() {
        return List.of("import " + importId, "digest " + digest, "by " + requester);
    }

    @Override
    public void ended(Decision decision, Review review, Actor actor, String remark) {
        // It is too much for one commit. A routine applies every import whose review stands approved.
    }
}
