package io.sluice.conformance;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.statements.StatementFormats;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Filing;
import io.sluice.bank.Mandate;
import io.sluice.banksim.Behaviour;
import io.sluice.channel.ChannelConfig;
import io.sluice.conformance.Conformance.Finding;
import io.sluice.conformance.Conformance.Grade;
import io.sluice.decision.Rejection;
import io.sluice.keys.Secret;
import io.sluice.pain001.FileSettings;
import io.sluice.pain001.Pain001;
import io.sluice.pain002.Pain002;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.paymentfile.StatusReport;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.sftp.BankFolders;
import io.sluice.sftp.SftpSettings;
import io.sluice.storage.vault.NumberVault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import reactor.core.publisher.Mono;

/** The checks of an {@code sftp} channel. They need no database, and move money at the bank that they reach. They block. */
public final class FileConformance {
    private static final Duration LOOK_AGAIN_AFTER = Duration.ofMillis(500);

    private final ChannelConfig channel;
    private final SftpSettings settings;
    private final Trial trial;
    private final NumberVault vault = new NumberVault(Secret.random());
    private final Map<Behaviour, String> references = new EnumMap<>(Behaviour.class);
    private final Set<BankFolders.Entry> read = new HashSet<>();

    /** What the bank's files have said of each reference, with debits as paid and credits as returned. */
    private final Map<String, Set<BankResult>> heard = new HashMap<>();

    private final PaymentFile file;
    private final Map<BankAccountId, BankAccount> payees = new HashMap<>();

    private interface Check {
        void run(BankFolders bank) throws IOException;
    }

    /** Each test account is paid once, at the firm's own bank. */
    public FileConformance(ChannelConfig channel, Trial trial) {
        this.channel = channel;
        this.settings = SftpSettings.of(channel);
        this.trial = trial;
        Filing filing = FileSettings.filing(channel);
        PaymentFile.Payer payer = FileSettings.payer(channel, trial.amount().ccy(), vault);
        List<PaymentFile.Payment> payments = new ArrayList<>();
        trial.accounts().forEach((behaviour, number) -> {
            long id = Instant.now().getEpochSecond() * 10 + payments.size();
            var payee = new BankAccount(
                    new BankAccountId(id),
                    0,
                    "",
                    channel.name(),
                    vault.seal(number),
                    "Conformance Check",
                    payer.bank(),
                    new Particulars(payer.address(), false),
                    Mandate.NONE,
                    false,
                    0);
            payees.put(payee.id(), payee);
            references.put(
                    behaviour,
                    ChannelRules.byFiles(channel.name(), channel.prefix(), filing)
                            .reference(id));
            payments.add(new PaymentFile.Payment(
                    new ProcedureId(id),
                    requireNonNull(references.get(behaviour)),
                    trial.amount(),
                    payee.id(),
                    TradingDay.dateAt(Instant.now()),
                    true));
        });
        file = new PaymentFile(
                new PaymentFile.Id(UUID.randomUUID()),
                channel.name(),
                "",
                Instant.now(),
                Map.of(trial.amount().ccy().code(), payer),
                payments,
                filing.format(),
                List.of());
    }

    /** It stops at a failure that makes the rest pointless. */
    public List<Finding> run() {
        List<Finding> findings = new ArrayList<>();
        for (Map.Entry<String, Check> step : List.<Map.Entry<String, Check>>of(
                Map.entry(
                        "it connects to the pinned host, and lists the bank's folder",
                        bank -> read.addAll(bank.list())),
                Map.entry("the bank leaves a temporary file alone, and lets it be removed", this::leavesTemporary),
                Map.entry("a payment file can be renamed once, and no more", this::upload))) {
            findings.add(check(step.getKey(), step.getValue()));
            if (findings.get(findings.size() - 1).grade() == Grade.FAILED) {
                return findings;
            }
        }
        findings.add(outcome("a payment is reported paid", Behaviour.PAYS, BankResult.PAID));
        findings.add(outcome("a refusal is reported", Behaviour.REFUSES, BankResult.REFUSED));
        findings.add(outcome("a payment with no report shows as a debit", Behaviour.LOSES_ANSWER, BankResult.PAID));
        findings.add(outcome(
                "a payment that is still processing has no final word",
                Behaviour.KEEPS_PROCESSING,
                BankResult.ACCEPTED));
        findings.add(outcome("a return shows as a credit of the whole amount", Behaviour.RETURNS, BankResult.RETURNED));
        return findings;
    }

    private void leavesTemporary(BankFolders bank) throws IOException {
        String name = file.messageId() + "-0.tmp";
        bank.write(name, "Not a payment file.".getBytes(UTF_8));
        Mono.delay(LOOK_AGAIN_AFTER.multipliedBy(2)).block();
        Bench.require(
                bank.remove(name) && !bank.has(name),
                "the bank has taken it, so Sluice could not tell whether a file was sent");
    }

    private void upload(BankFolders bank) throws IOException {
        String name = file.messageId() + "-1.tmp";
        bank.write(name, Pain001.write(file, settings.version(), payees, vault));
        bank.release(name, file.messageId());
        Bench.require(!bank.has(name), "the temporary file is still there, so Sluice would send it again");
    }

    private Finding outcome(String name, Behaviour behaviour, BankResult wanted) {
        String reference = references.get(behaviour);
        if (reference == null) {
            return new Finding(name, Grade.SKIPPED, "no account was given for " + Wire.name(behaviour));
        }
        return check(name, bank -> {
            long deadline = System.nanoTime() + trial.patience().toNanos();
            for (listen(bank); !about(reference).contains(wanted); listen(bank)) {
                Bench.require(
                        System.nanoTime() - deadline < 0,
                        "expected " + Wire.name(wanted) + " in time, and heard " + about(reference));
                trial.passTime().run();
            }
            Bench.require(
                    wanted == BankResult.RETURNED
                            || about(reference).stream().noneMatch(other -> other.finalWord() && other != wanted),
                    "it also said " + about(reference));
        });
    }

    private void listen(BankFolders bank) throws IOException {
        List<BankFolders.Entry> before = bank.list();
        Mono.delay(LOOK_AGAIN_AFTER).block();
        for (BankFolders.Entry entry : bank.list()) {
            Path copy = Files.createTempFile("sluice-", ".fetched");
            try {
                if (before.contains(entry) && read.add(entry) && bank.fetch(entry, copy)) {
                    hear(copy);
                }
            } finally {
                Files.delete(copy);
            }
        }
    }

    private void hear(Path copy) throws IOException {
        if (!Pain002.is(copy)) {
            StatementFormats.installed()
                    .readerFor(channel)
                    .read(
                            copy,
                            (part, entry) -> (entry.details().isEmpty() ? List.of(entry) : entry.details())
                                    .stream()
                                            .filter(line ->
                                                    Math.abs(line.amount().minorUnits())
                                                            == trial.amount().minorUnits())
                                            .forEach(line -> references.values().stream()
                                                    .filter((line.reference() + line.narrative())::contains)
                                                    .forEach(reference -> about(reference)
                                                            .add(
                                                                    line.amount()
                                                                                            .minorUnits()
                                                                                    < 0
                                                                            ? BankResult.PAID
                                                                            : BankResult.RETURNED))));
            return;
        }
        StatusReport report = Pain002.read(copy);
        Map<String, StatusReport.Status> statuses = new HashMap<>();
        if (report.messageId().equals(file.messageId())) {
            StatusReport.Status widest = report.blocks().stream()
                    .findFirst()
                    .map(block -> block.status().within(report.status()))
                    .orElse(report.status());
            references.values().forEach(reference -> statuses.put(reference, widest));
        }
        report.blocks()
                .forEach(block -> block.payments()
                        .forEach(payment -> statuses.put(
                                payment.reference(),
                                payment.status().within(block.status().within(report.status())))));
        statuses.forEach((reference, status) -> about(reference).add(status.result()));
    }

    private Set<BankResult> about(String reference) {
        return heard.computeIfAbsent(reference, none -> EnumSet.noneOf(BankResult.class));
    }

    private Finding check(String name, Check check) {
        try (var bank = new BankFolders(settings)) {
            check.run(bank);
            return new Finding(name, Grade.PASSED, "");
        } catch (IOException | Rejection | Nonconformity failure) {
            return new Finding(name, Grade.FAILED, String.valueOf(failure.getMessage()));
        }
    }
}
