package io.sluice.conformance;

import static io.sluice.conformance.Bench.require;
import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.banksim.Behaviour;
import io.sluice.channel.Channel;
import io.sluice.channel.Transfer;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;

/** What an adapter must report for each thing that a bank can do with a transfer in one direction. */
record TransferChecks(Channel channel, Bench bench, Transfer.Direction direction) {
    private static final int AT_ONCE = 20;

    /** What one behaviour of a bank's is used to show. */
    record Check(String name, Behaviour needs, Consumer<Transfer> body) {}

    List<Check> all() {
        List<Check> checks = new ArrayList<>(List.of(
                new Check("a payment ends as paid, and a query agrees", Behaviour.PAYS, this::paid),
                new Check("an unused reference is no such transfer", Behaviour.PAYS, this::unused),
                new Check("calls in flight together get their own answers", Behaviour.PAYS, transfer -> together()),
                new Check("a refusal is final", Behaviour.REFUSES, this::refused),
                new Check("a lost answer is unknown, and a query tells", Behaviour.LOSES_ANSWER, this::lostAnswer),
                new Check("processing is not success", Behaviour.KEEPS_PROCESSING, this::processing),
                new Check("a lost request is not sent again", Behaviour.LOSES_FIRST_REQUEST, this::lostRequest),
                new Check("a return is reported unasked", Behaviour.RETURNS, this::returned),
                new Check("repeated reports all arrive", Behaviour.REPEATS_REPORTS, this::repeated),
                new Check("money taken and not paid is refunded", Behaviour.TAKES_AND_FAILS, this::refunded),
                new Check("a busy bank is not asked again unbidden", Behaviour.BUSY_TWICE, this::busy)));
        if (channel.rules().deduplicates()) {
            checks.add(new Check(
                    "a repeated reference pays once, as the rules claim", Behaviour.PAYS, this::deduplicated));
        }
        return checks;
    }

    private void paid(Transfer transfer) {
        BankAnswer first = submit(transfer, BankResult.PAID, BankResult.ACCEPTED);
        require(first.sent() != null && first.received() != null, "expected the request and the answer to be kept");
        BankAnswer later = queryUntil(transfer, BankResult.PAID);
        require(
                first.transferRef() == null || first.transferRef().equals(later.transferRef()),
                "the bank's own reference has changed");
    }

    private void unused(Transfer transfer) {
        expect(bench.ask(transfer, channel::query), BankResult.NO_SUCH_TRANSFER);
    }

    private void together() {
        List<BankAnswer> answers = requireNonNull(Flux.range(1, AT_ONCE)
                .map(extra -> {
                    Transfer usual = bench.transfer(Behaviour.PAYS, direction);
                    var amount = new Money(
                            usual.amount().minorUnits() + extra, usual.amount().ccy());
                    return new Transfer(
                            usual.reference(), direction, amount, usual.payee(), usual.transactionDate(), null);
                })
                .flatMap(transfer -> bench.answer(transfer, channel::submit))
                .collectList()
                .block());
        answers.forEach(answer -> expect(answer, BankResult.PAID, BankResult.ACCEPTED));
        List<String> references = answers.stream()
                .map(BankAnswer::transferRef)
                .filter(Objects::nonNull)
                .toList();
        require(Set.copyOf(references).size() == references.size(), "two transfers share a reference of the bank's");
    }

    private void refused(Transfer transfer) {
        if (submit(transfer, BankResult.REFUSED, BankResult.TURNED_AWAY, BankResult.ACCEPTED)
                        .result()
                != BankResult.TURNED_AWAY) {
            queryUntil(transfer, BankResult.REFUSED);
        }
    }

    private void lostAnswer(Transfer transfer) {
        submit(transfer, BankResult.UNKNOWN);
        queryUntil(transfer, BankResult.PAID);
    }

    private void processing(Transfer transfer) {
        submit(transfer, BankResult.ACCEPTED);
        expect(bench.ask(transfer, channel::query), BankResult.ACCEPTED);
    }

    private void lostRequest(Transfer transfer) {
        submit(transfer, BankResult.UNKNOWN);
        queryUntil(transfer, BankResult.NO_SUCH_TRANSFER);
    }

    private void returned(Transfer transfer) {
        awaitReports(transfer, BankResult.RETURNED, 1);
    }

    private void repeated(Transfer transfer) {
        awaitReports(transfer, BankResult.PAID, 2);
    }

    private void refunded(Transfer transfer) {
        submit(transfer, BankResult.TAKEN_NOT_PAID, BankResult.ACCEPTED);
        queryUntil(transfer, BankResult.TAKEN_NOT_PAID);
        for (int asked = 0; asked < 2; asked++) {
            expect(
                    bench.ask(transfer, channel::refund),
                    BankResult.TAKEN_NOT_PAID,
                    BankResult.ACCEPTED,
                    BankResult.RETURNED);
        }
        queryUntil(transfer, BankResult.RETURNED);
    }

    private void busy(Transfer transfer) {
        submit(transfer, BankResult.TRY_AGAIN);
        submit(transfer, BankResult.TRY_AGAIN);
        submit(transfer, BankResult.PAID, BankResult.ACCEPTED);
    }

    private void deduplicated(Transfer transfer) {
        submit(transfer, BankResult.PAID, BankResult.ACCEPTED);
        String first = queryUntil(transfer, BankResult.PAID).transferRef();
        require(
                first != null,
                "expected the bank's own reference, without which a second payment cannot be told from the first");
        submit(transfer, BankResult.PAID, BankResult.ACCEPTED, BankResult.TURNED_AWAY);
        require(
                Objects.equals(first, queryUntil(transfer, BankResult.PAID).transferRef()),
                "the bank has paid one reference twice");
    }

    private void awaitReports(Transfer transfer, BankResult result, int times) {
        String transferRef =
                submit(transfer, BankResult.PAID, BankResult.ACCEPTED).transferRef();
        bench.eventually(
                times + " report(s) of " + Wire.name(result),
                () -> bench.reports(transfer, transferRef),
                reports -> reports.stream()
                                .filter(report -> report.result() == result)
                                .count()
                        >= times);
    }

    private BankAnswer submit(Transfer transfer, BankResult... allowed) {
        return expect(bench.ask(transfer, channel::submit), allowed);
    }

    private BankAnswer queryUntil(Transfer transfer, BankResult wanted) {
        BankAnswer settled = bench.eventually(
                "a query to say " + Wire.name(wanted),
                () -> bench.ask(transfer, channel::query),
                answer -> answer.result() == wanted
                        || (answer.result().finalWord() && answer.result() != BankResult.TAKEN_NOT_PAID));
        return expect(settled, wanted);
    }

    private static BankAnswer expect(BankAnswer answer, BankResult... allowed) {
        require(
                List.of(allowed).contains(answer.result()),
                "expected %s, and got %s%s"
                        .formatted(
                                Stream.of(allowed).map(Wire::name).collect(Collectors.joining(" or ")),
                                Wire.name(answer.result()),
                                answer.detail() == null ? "" : " (" + answer.detail() + ")"));
        return answer;
    }
}
