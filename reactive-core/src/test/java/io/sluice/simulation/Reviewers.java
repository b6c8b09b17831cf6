package io.sluice.simulation;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.Router;
import io.sluice.rules.review.WorkReview;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** The router, and the people who vote. They do not mind whose request it is, or whether they have voted before. */
final class Reviewers implements Participant {
    private static final List<WorkReview.Action> ACTIONS = List.of(WorkReview.Action.values());

    private final World world;
    private final Store store;
    private final Dice dice;

    Reviewers(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        List<ReviewId> open = store.openReviews;
        if (world.healed()) {
            open.forEach(id -> work(id, vote(), dice.pick(Firm.SUPERVISORS)));
        } else if (!open.isEmpty() && dice.percent(35)) {
            ReviewId id = dice.percent(50) ? open.get(open.size() - 1) : dice.pick(open);
            List<Actor> people = dice.percent(35) ? Firm.EVERYONE : Firm.SUPERVISORS;
            work(id, dice.percent(20) ? dice.pick(ACTIONS) : vote(), dice.pick(people));
        } else if (dice.percent(3)) {
            List<Review> waiting = open.stream()
                    .map(store::get)
                    .filter(review -> review.standing().assignee() == null)
                    .toList();
            Router.route(waiting, store.settings().onDuty().values(), Map.of()).forEach(world::send);
        }
    }

    private WorkReview.Action vote() {
        return dice.percent(82) ? WorkReview.Action.APPROVE : WorkReview.Action.REJECT;
    }

    private void work(ReviewId id, WorkReview.Action action, Actor actor) {
        int version = store.get(id).standing().version();
        var work = new WorkReview(id, action, version, dice.pick(Firm.REVIEWERS).name(), actor, "Looked at it.");
        if (world.mishap(4)) {
            world.within(Duration.ofMinutes(2), () -> world.send(work));
        } else {
            world.send(work);
        }
    }
}
