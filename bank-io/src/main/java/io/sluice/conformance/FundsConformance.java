package io.sluice.conformance;

import static java.util.Objects.requireNonNull;

import io.sluice.assetsystem.FundsClient;
import io.sluice.assetsystem.FundsMessages;
import io.sluice.keys.Secret;
import io.sluice.money.Money;
import io.sluice.rules.funds.Step;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.BizType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;

/**
 * Checks a firm's asset system against the protocol. It needs a test account that is empty, moves small amounts on it, and
 * leaves it empty. The protocol cannot read a balance, so each is found by what can be frozen.
 */
public final class FundsConformance {
    private static final int AT_ONCE = 8;

    /** The test account, as the asset system knows it. */
    public record TestAccount(String accountId, String userId, String tradeAccId, String market) {}

    private record Check(String name, Runnable body) {}

    private final FundsClient.Address address;
    private final FundsClient client;
    private final TestAccount account;
    private final Money amount;
    private final long unit;

    private FundsConformance(FundsClient.Address address, FundsClient client, TestAccount account, Money amount) {
        this.address = address;
        this.client = client;
        this.account = account;
        this.amount = amount;
        this.unit = amount.minorUnits();
    }

    /** Blocks. After a failure the balance is unknown, so the checks that follow are skipped. */
    public static List<Conformance.Finding> run(FundsClient.Address address, TestAccount account, Money amount) {
        List<Conformance.Finding> findings = new ArrayList<>();
        try (var client = new FundsClient(address)) {
            boolean failed = false;
            for (Check check : new FundsConformance(address, client, account, amount).checks()) {
                Conformance.Finding finding = failed
                        ? new Conformance.Finding(
                                check.name(), Conformance.Grade.SKIPPED, "an earlier check has failed")
                        : attempt(check);
                failed |= finding.grade() == Conformance.Grade.FAILED;
                findings.add(finding);
            }
        }
        return findings;
    }

    private static Conformance.Finding attempt(Check check) {
        try {
            check.body().run();
            return new Conformance.Finding(check.name(), Conformance.Grade.PASSED, "");
        } catch (Nonconformity failure) {
            return new Conformance.Finding(
                    check.name(), Conformance.Grade.FAILED, String.valueOf(failure.getMessage()));
        }
    }

    private List<Check> checks() {
        return List.of(
                new Check("it answers a signed request, and the test account is empty", () -> mustHaveAvailable(0)),
                new Check("a request that is signed with another key does nothing", this::ignoresForgery),
                new Check("a credit and a debit count once, however often they come", this::countsOnce),
                new Check("a refusal stands, also once the funds suffice", this::remembersRefusals),
                new Check("frozen money cannot be taken, and a release frees it", this::releases),
                new Check("a deduction takes the frozen money, and only from a freeze that stands", this::deducts),
                new Check("each step of a request has its own answer", this::answersEach),
                new Check("of freezes that race for the same money, one succeeds", this::serialises));
    }

    private void ignoresForgery() {
        try (var forger = new FundsClient(new FundsClient.Address(address.url(), Secret.random()))) {
            forger.send(List.of(step(Step.Kind.CREDIT, unit, null))).block();
        }
        mustHaveAvailable(0);
    }

    private void countsOnce() {
        FundsMessages.Order credit = step(Step.Kind.CREDIT, 2 * unit, null);
        racing(Collections.nCopies(AT_ONCE, credit));
        done(credit);
        mustHaveAvailable(2 * unit);
        FundsMessages.Order debit = done(step(Step.Kind.DEBIT, unit, null));
        done(debit);
        mustHaveAvailable(unit);
        done(step(Step.Kind.DEBIT, unit, null));
    }

    private void remembersRefusals() {
        FundsMessages.Order freeze = refused(step(Step.Kind.FREEZE, unit, null));
        FundsMessages.Order debit = refused(step(Step.Kind.DEBIT, unit, null));
        done(step(Step.Kind.CREDIT, unit, null));
        refused(freeze);
        refused(debit);
        mustHaveAvailable(unit);
    }

    private void releases() {
        FundsMessages.Order freeze = done(step(Step.Kind.FREEZE, unit, null));
        done(freeze);
        refused(step(Step.Kind.DEBIT, unit, null));
        FundsMessages.Order release = done(step(Step.Kind.RELEASE, unit, freeze));
        done(release);
        // As a request that was long on its way would.
        done(freeze);
        mustHaveAvailable(unit);
    }

    private void deducts() {
        FundsMessages.Order released = done(step(Step.Kind.FREEZE, unit, null));
        done(step(Step.Kind.RELEASE, unit, released));
        refused(step(Step.Kind.DEDUCT, unit, released));
        FundsMessages.Order freeze = done(step(Step.Kind.FREEZE, unit, null));
        FundsMessages.Order deduct = done(step(Step.Kind.DEDUCT, unit, freeze));
        done(deduct);
        mustHaveAvailable(0);
        done(step(Step.Kind.RELEASE, unit, freeze));
        mustHaveAvailable(0);
    }

    private void answersEach() {
        List<FundsMessages.Order> steps =
                new ArrayList<>(List.of(step(Step.Kind.FREEZE, FundsMessages.MOST_STEPS, null)));
        while (steps.size() < FundsMessages.MOST_STEPS) {
            steps.add(step(Step.Kind.CREDIT, 1, null));
        }
        List<StepAnswer> answers = requireNonNull(client.send(steps).block());
        for (int index = 0; index < steps.size(); index++) {
            mustBe(
                    index == 0 ? StepAnswer.Outcome.REFUSED : StepAnswer.Outcome.DONE,
                    steps.get(index),
                    answers.get(index));
        }
        done(step(Step.Kind.DEBIT, FundsMessages.MOST_STEPS - 1, null));
        mustHaveAvailable(0);
    }

    private void serialises() {
        done(step(Step.Kind.CREDIT, unit, null));
        List<FundsMessages.Order> freezes = Stream.generate(() -> step(Step.Kind.FREEZE, unit, null))
                .limit(AT_ONCE)
                .toList();
        racing(freezes);
        List<FundsMessages.Order> standing = freezes.stream()
                .filter(freeze -> send(freeze).outcome() != StepAnswer.Outcome.REFUSED)
                .toList();
        Bench.require(standing.size() == 1, "expected one to succeed, and " + standing.size() + " were not refused");
        done(step(Step.Kind.DEDUCT, unit, standing.get(0)));
        mustHaveAvailable(0);
    }

    private void mustHaveAvailable(long minorUnits) {
        FundsMessages.Order tooMuch = step(Step.Kind.FREEZE, minorUnits + 1, null);
        StepAnswer answer = send(tooMuch);
        if (answer.outcome() == StepAnswer.Outcome.DONE) {
            send(step(Step.Kind.RELEASE, minorUnits + 1, tooMuch));
            throw new Nonconformity(
                    "expected " + amount.ccy().format(minorUnits) + " to be available, and more could be frozen");
        }
        mustBe(StepAnswer.Outcome.REFUSED, tooMuch, answer);
        Bench.require(answer.lacksFunds(), "expected the reason_code " + FundsMessages.INSUFFICIENT_FUNDS);
        if (minorUnits > 0) {
            done(step(Step.Kind.RELEASE, minorUnits, done(step(Step.Kind.FREEZE, minorUnits, null))));
        }
    }

    /** A step that loses a race may go unanswered, as long as its repeat is answered. */
    private void racing(List<FundsMessages.Order> steps) {
        Flux.fromIterable(steps).flatMap(step -> client.send(List.of(step))).blockLast();
    }

    private FundsMessages.Order done(FundsMessages.Order step) {
        mustBe(StepAnswer.Outcome.DONE, step, send(step));
        return step;
    }

    private FundsMessages.Order refused(FundsMessages.Order step) {
        mustBe(StepAnswer.Outcome.REFUSED, step, send(step));
        return step;
    }

    private static void mustBe(StepAnswer.Outcome wanted, FundsMessages.Order step, StepAnswer answer) {
        String got =
                answer.outcome() == StepAnswer.Outcome.PENDING ? "has no answer" : "was " + Wire.name(answer.outcome());
        Bench.require(
                answer.outcome() == wanted,
                "expected the %s of %s to be %s, and it %s. %s"
                        .formatted(
                                step.kind(),
                                step.amount(),
                                Wire.name(wanted),
                                got,
                                Objects.toString(answer.reason(), ""))
                        .strip());
    }

    private StepAnswer send(FundsMessages.Order step) {
        return requireNonNull(client.send(List.of(step)).block()).get(0);
    }

    private FundsMessages.Order step(Step.Kind kind, long minorUnits, FundsMessages.@Nullable Order freeze) {
        BizType type =
                kind == Step.Kind.CREDIT || kind == Step.Kind.DEBIT ? BizType.CASH_DEPOSIT : BizType.CASH_WITHDRAW;
        return new FundsMessages.Order(
                UUID.randomUUID().toString(),
                Wire.name(kind),
                "0",
                Wire.name(type),
                account.accountId(),
                account.userId(),
                account.tradeAccId(),
                account.market(),
                amount.ccy().code(),
                amount.ccy().format(minorUnits),
                Times.format(Instant.now()),
                freeze == null ? null : freeze.id());
    }
}
