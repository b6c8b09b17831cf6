package io.sluice.banksim;

import static java.util.Objects.requireNonNull;

import io.sluice.assetsystem.FundsMessages;
import io.sluice.bankwire.Messages;
import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Wire;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A simulated asset system's own book. It acts once on each id, and answers only for what is on disk. */
public final class FundsBook implements AutoCloseable {
    /** One account's money. */
    public record Funds(BigDecimal available, BigDecimal frozen) {
        static final Funds NONE = new Funds(BigDecimal.ZERO, BigDecimal.ZERO);
    }

    /** A line of the journal: a step with its answer, or a balance that somebody has set. */
    private record Entry(
            FundsMessages.@Nullable Order step,
            FundsMessages.@Nullable Answer answer,
            @Nullable String accountId,
            @Nullable String available) {}

    private final Map<String, Funds> accounts = new HashMap<>();
    private final Map<String, FundsMessages.Answer> answers = new HashMap<>();
    private final Set<String> freezes = new HashSet<>();
    private final Journal journal;

    public FundsBook(Path file) throws IOException {
        journal = new Journal(file, line -> apply(Messages.JSON.readValue(line, Entry.class)));
    }

    public synchronized Funds of(String accountId) {
        return accounts.getOrDefault(accountId, Funds.NONE);
    }

    /** As trading would. What is frozen stays so. */
    public synchronized Mono<Funds> setAvailable(String accountId, BigDecimal available) {
        write(new Entry(null, null, accountId, available.toPlainString()));
        return durable().thenReturn(of(accountId));
    }

    /** Carries a step out, unless it has been answered before. The answer may be given once {@link #durable} completes. */
    synchronized FundsMessages.Answer take(FundsMessages.Order step, boolean barred) {
        if (!answers.containsKey(step.id())) {
            write(new Entry(step, decide(step, barred), null, null));
        }
        return requireNonNull(answers.get(step.id()));
    }

    Mono<Void> durable() {
        return journal.durable();
    }

    @Override
    public void close() throws IOException {
        journal.close();
    }

    private FundsMessages.Answer decide(FundsMessages.Order step, boolean barred) {
        Step.Kind kind = Wire.parse(Step.Kind.class, step.kind());
        boolean takes = kind == Step.Kind.FREEZE || kind == Step.Kind.DEBIT;
        if (barred && kind.refusable()) {
            return new FundsMessages.Answer(step.id(), "refused", "restricted", "The account is restricted.");
        }
        if (takes && of(step.accountId()).available().compareTo(new BigDecimal(step.amount())) < 0) {
            return new FundsMessages.Answer(
                    step.id(), "refused", FundsMessages.INSUFFICIENT_FUNDS, "The available funds are too low.");
        }
        if (kind == Step.Kind.DEDUCT && !freezes.contains(step.freezeId())) {
            return new FundsMessages.Answer(step.id(), "refused", "no_such_freeze", "That freeze does not stand.");
        }
        return new FundsMessages.Answer(step.id(), "done", null, null);
    }

    private void write(Entry entry) {
        apply(entry);
        journal.append(Messages.JSON.writeValueAsString(entry));
    }

    private void apply(Entry entry) {
        FundsMessages.Order step = entry.step();
        if (step == null) {
            String account = requireNonNull(entry.accountId());
            accounts.put(
                    account,
                    new Funds(new BigDecimal(entry.available()), of(account).frozen()));
            return;
        }
        FundsMessages.Answer answer = requireNonNull(entry.answer());
        if ("done".equals(answer.outcome())) {
            accounts.put(step.accountId(), after(step, of(step.accountId()), new BigDecimal(step.amount())));
        }
        answers.put(step.id(), answer);
    }

    private Funds after(FundsMessages.Order step, Funds was, BigDecimal amount) {
        return switch (Wire.parse(Step.Kind.class, step.kind())) {
            case FREEZE -> {
                freezes.add(step.id());
                yield new Funds(was.available().subtract(amount), was.frozen().add(amount));
            }
            case DEDUCT ->
                freezes.remove(step.freezeId())
                        ? new Funds(was.available(), was.frozen().subtract(amount))
                        : was;
            case RELEASE ->
                freezes.remove(step.freezeId())
                        ? new Funds(was.available().add(amount), was.frozen().subtract(amount))
                        : was;
            case CREDIT -> new Funds(was.available().add(amount), was.frozen());
            case DEBIT -> new Funds(was.available().subtract(amount), was.frozen());
        };
    }
}
