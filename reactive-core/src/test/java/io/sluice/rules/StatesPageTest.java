package io.sluice.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.cash.move.BankMove;
import io.sluice.rules.cash.move.BankMoveIn;
import io.sluice.rules.cash.opening.Opening;
import io.sluice.rules.cash.suspense.CaseBooking;
import io.sluice.rules.cash.withdrawal.Withdrawal;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.payments.journal.Journal;
import io.sluice.rules.payments.refund.Refund;
import io.sluice.rules.payments.split.Split;
import io.sluice.rules.payments.transfer.BookTransfer;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Writes {@code docs/states.md} from the tables that the rules run on, and fails when the page has fallen behind. */
class StatesPageTest {
    private static final String REWRITE =
            "mvn -Dquick test -pl reactive-core -am -Dtest=StatesPageTest -Dsurefire.failIfNoSpecifiedTests=false -Dsluice.rewrite=true";

    private static final String INTRODUCTION = """
            # States

            These tables give every step that a [Procedure](concepts.md) can take, and the money that it moves. For example, a
            withdrawal in `new/freeze` whose funds suffice goes at once to `new/waiting`, and its amount moves from available to frozen.

            A state is written `status/ext_status`. Of the rows that fit, the first is taken. A row that happens *at once*
            runs in the same commit as the step before it, or as soon as its condition holds. † marks an action that takes
            effect only when a second person, a supervisor, approves it.

            | Term | Meaning |
            |---|---|
            | certainly unsent | No attempt is under way, and none was unknown or accepted. |
            | outcome unknown | The polls have run out with no final word from the bank, and no new attempt is on its way. |
            | last check fails | Just before sending, the mandate is closed or the bank account retired or, for money that leaves an account, that account is suspended, its user is overdrawn, or there is a blacklist hit that no review approved. A conflicting request stops an unsent split in the same way. |

            This page is generated from the table in each `Lifecycle`, and from `Action`.
            A test fails when it is out of date. To rewrite it, run this at the repository root:

            ```
            %s
            ```
            """.formatted(REWRITE);

    @Test
    void thePageMatchesTheTables() throws IOException {
        Path page = Path.of(System.getProperty("sluice.root"), "docs", "states.md");
        String expected = INTRODUCTION
                + section("Withdrawal", Withdrawal.LIFECYCLE)
                + section("Deposit", Deposit.LIFECYCLE)
                + section("Out of suspense: allocate, return_to_payer and adjustment", CaseBooking.LIFECYCLE)
                + section("Transfer", BookTransfer.LIFECYCLE)
                + section("Journal", Journal.LIFECYCLE)
                + section("Split", Split.LIFECYCLE)
                + section("Refund", Refund.LIFECYCLE)
                + section("Between the firm's banks: bank_move", BankMove.LIFECYCLE)
                + section("At the receiving bank: bank_move_in", BankMoveIn.LIFECYCLE)
                + section("Moving in: opening", Opening.LIFECYCLE);
        if (Boolean.getBoolean("sluice.rewrite")) {
            Files.writeString(page, expected);
        }

        assertThat(Files.readString(page))
                .as("docs/states.md is out of date. Run: %s", REWRITE)
                .isEqualToNormalizingNewlines(expected);
    }

    private static String section(String title, Lifecycle lifecycle) {
        return "\n## %s\n\n%s\n%s\n%s".formatted(title, diagram(lifecycle), transitions(lifecycle), actions(lifecycle));
    }

    private static String diagram(Lifecycle lifecycle) {
        Set<State> states = EnumSet.of(lifecycle.initial());
        Map<String, Set<String>> arrows = new LinkedHashMap<>();
        for (Transition row : lifecycle.table()) {
            states.add(row.to());
            for (State from : row.from()) {
                Set<String> labels = arrows.computeIfAbsent(from + " --> " + row.to(), arrow -> new LinkedHashSet<>());
                row.on().forEach(trigger -> labels.add(words(trigger, lifecycle)));
            }
        }
        // An arrow that only ever needs nobody goes without a label.
        arrows.values().stream()
                .filter(Set.of(words(Trigger.AT_ONCE, lifecycle))::equals)
                .forEach(Set::clear);
        var text = new StringBuilder("```mermaid\nstateDiagram-v2\n");
        states.forEach(state -> text.append("    state \"%s\" as %s\n".formatted(state.label(), state)));
        text.append("    [*] --> %s\n".formatted(lifecycle.initial()));
        arrows.forEach((arrow, labels) -> text.append("    %s%s%s\n"
                .formatted(
                        arrow,
                        labels.isEmpty() ? "" : ": ",
                        String.join(", ", labels).replace("`", ""))));
        return text.append("```\n").toString();
    }

    private static String transitions(Lifecycle lifecycle) {
        var text = new StringBuilder("| From | On | If | To | Money |\n|---|---|---|---|---|\n");
        for (Transition row : lifecycle.table()) {
            String on =
                    row.on().stream().map(trigger -> words(trigger, lifecycle)).collect(Collectors.joining(", "));
            text.append("| %s | %s | %s | `%s` | %s |\n"
                    .formatted(labels(row.from()), on, row.when(), row.to().label(), row.money()));
        }
        return text.toString();
    }

    private static String actions(Lifecycle lifecycle) {
        var text = new StringBuilder("| Action | Allowed in, on the conditions above | Who |\n|---|---|---|\n");
        for (Action action : Action.values()) {
            Set<State> states = EnumSet.noneOf(State.class);
            lifecycle.table().stream()
                    .filter(row -> row.on().contains(action.trigger()))
                    .forEach(row -> states.addAll(row.from()));
            if (!states.isEmpty()) {
                text.append("| %s | %s | %s |\n"
                        .formatted(name(action, lifecycle), labels(states), who(action, lifecycle)));
            }
        }
        return text.toString();
    }

    private static String who(Action action, Lifecycle lifecycle) {
        String role = Wire.name(action.role());
        return switch (action) {
            case MANUAL_CONFIRM, MANUAL_REJECT -> "a vote in its review, under the review's rules";
            case INCREASE -> "the service that created it";
            case START_TRANSFER -> role + "; on a paused channel, supervisor";
            case MOVE_NEXT -> role + "; once a manual transfer has started, only whoever started it";
            default ->
                action.openToCreator()
                        ? role + ", or the " + Wire.name(lifecycle.creatorRole()) + " that created it"
                        : role;
        };
    }

    private static String words(Trigger trigger, Lifecycle lifecycle) {
        return switch (trigger) {
            case AT_ONCE -> "at once";
            case APPROVED -> "review approves";
            case DECLINED -> "review rejects";
            case STOPPED -> "last check fails";
            case PAID, REFUSED, TAKEN_NOT_PAID, RETURNED ->
                "bank says " + Wire.name(trigger).replace('_', ' ');
            default ->
                name(
                        Stream.of(Action.values())
                                .filter(action -> action.trigger() == trigger)
                                .findFirst()
                                .orElseThrow(),
                        lifecycle);
        };
    }

    private static String name(Action action, Lifecycle lifecycle) {
        return "`" + action.path() + "`" + (action.mode() == null ? "" : " with `" + action.mode() + "`")
                + (lifecycle.needsSecondPerson(action) ? " †" : "");
    }

    private static String labels(Set<State> states) {
        return states.stream().map(state -> "`" + state.label() + "`").collect(Collectors.joining(", "));
    }
}
