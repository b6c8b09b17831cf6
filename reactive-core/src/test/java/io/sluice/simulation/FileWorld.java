package io.sluice.simulation;

import io.sluice.decision.Rejection;
import io.sluice.rules.cash.paymentfile.FileProgress;
import io.sluice.rules.cash.paymentfile.FileUpload;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.cash.paymentfile.StatusReport;
import io.sluice.rules.cash.paymentfile.TakeStatusReport;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.ChannelPause;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/**
 * An {@code sftp} channel with two nodes, which both believe that they hold it, and may die at any step. Its bank takes
 * files away, pays whatever is in them, and reports late, twice and out of order.
 */
final class FileWorld {
    private static final int STEPS = 150;
    private static final int HEALING_STEPS = 120;
    private static final int WITHDRAWALS = 12;

    /** What a node does next. It follows {@code FileSender}, and must be changed with it. */
    private enum Step {
        LOOK,
        WRITE,
        ASK,
        RENAME,
        REMOVE,
        END
    }

    /** What has happened at least once. */
    final Set<String> seen = new HashSet<>();

    private final Desk desk = new Desk();
    private final Random random;
    private final List<Sender> nodes = List.of(new Sender(), new Sender());
    private final List<Ticket> withdrawals = new ArrayList<>();
    private final List<PaymentFile> files = new ArrayList<>();
    private final Map<String, List<PaymentFile.Payment>> folder = new HashMap<>();
    private final Set<ProcedureId> taken = new HashSet<>();
    private final List<TakeStatusReport> reports = new ArrayList<>();
    private long paid;

    FileWorld(long seed) {
        random = new Random(seed);
    }

    void run() {
        long before = desk.account().balance().available();
        for (int step = 0; step < STEPS; step++) {
            try {
                mishap();
            } catch (Rejection refused) {
                seen.add("refusal");
            }
            Sender node = nodes.get(random.nextInt(nodes.size()));
            node.step();
            if (random.nextInt(8) == 0) {
                seen.add("death before " + node.next);
                node.next = Step.LOOK;
            }
        }
        heal();
        long owed = desk.store.unsettled.stream()
                .map(desk::get)
                .mapToLong(one -> one.assessment().shown().open())
                .sum();
        Violation.unless(desk.store.unfinished.isEmpty(), "Everything finishes", desk.store.unfinished);
        Violation.unless(
                desk.account().balance().available() + owed == before - paid,
                "The customer lacks what the bank has paid, or an exposure says so",
                desk.balance(),
                paid,
                owed);
    }

    private void mishap() {
        switch (random.nextInt(24)) {
            case 0, 1, 2, 3 -> {
                if (withdrawals.size() < WITHDRAWALS) {
                    withdrawals.add(desk.withdraw(Integer.toString(1 + random.nextInt(900)), Firm.SFTP));
                }
            }
            case 4 -> desk.set(new ChannelPause(Firm.SFTP, random.nextInt(3) == 0));
            case 5 -> desk.suspend(random.nextInt(6) == 0);
            case 6 -> {
                if (!withdrawals.isEmpty()) {
                    withdrawals.get(random.nextInt(withdrawals.size())).actWithApproval(Action.TRANSFER_FAILED);
                }
            }
            case 7, 8 -> {
                if (!reports.isEmpty()) {
                    desk.run(reports.get(random.nextInt(reports.size())));
                }
            }
            default -> desk.after(Duration.ofSeconds(2));
        }
    }

    /** Every report arrives, and people give back what the bank says that it never had. */
    private void heal() {
        desk.set(new ChannelPause(Firm.SFTP, false));
        desk.suspend(false);
        desk.after(Duration.ofMinutes(2));
        for (int step = 0; step < HEALING_STEPS; step++) {
            nodes.get(step % nodes.size()).step();
        }
        reports.forEach(desk::run);
        for (Ticket withdrawal : withdrawals) {
            if (withdrawal.state() == State.TRANSFER_MANUAL && !taken.contains(withdrawal.id())) {
                seen.add("payment that the bank never had");
                withdrawal.actWithApproval(Action.TRANSFER_FAILED);
            }
        }
    }

    private void bankTakes(PaymentFile file, List<PaymentFile.Payment> payments) {
        for (PaymentFile.Payment payment : payments) {
            Violation.unless(taken.add(payment.procedureId()), "The bank gets each payment once", payment);
            boolean pays = random.nextInt(5) > 0;
            paid += pays ? payment.amount().minorUnits() : 0;
            report(file, payment, "ACCP", List.of());
            report(file, payment, "RJCT", List.of("DUPL"));
            report(file, payment, pays ? "ACSC" : "RJCT", List.of());
            seen.add(pays ? "payment" : "rejection");
        }
    }

    private void report(PaymentFile file, PaymentFile.Payment payment, String code, List<String> reasons) {
        var none = new StatusReport.Status("", List.of(), "");
        var said = new StatusReport.Payment(payment.reference(), new StatusReport.Status(code, reasons, ""), "", null);
        var block = new StatusReport.Block(file.blocks().get(0).reference(), none, List.of(said));
        var report = new StatusReport("report" + reports.size(), file.messageId(), none, List.of(block));
        reports.add(random.nextInt(reports.size() + 1), new TakeStatusReport(Firm.SFTP, report, file, Actor.SYSTEM));
    }

    private final class Sender {
        Step next = Step.LOOK;
        private PaymentFile file;
        private int attempt;
        private List<ProcedureId> withheld;
        private boolean removed;

        void step() {
            next = switch (next) {
                case LOOK -> look();
                case WRITE -> {
                    folder.put(
                            temporary(),
                            file.payments().stream()
                                    .filter(payment -> !withheld.contains(payment.procedureId()))
                                    .toList());
                    yield Step.ASK;
                }
                case ASK -> ask();
                case RENAME -> {
                    List<PaymentFile.Payment> content = folder.remove(temporary());
                    if (content != null) {
                        bankTakes(file, content);
                    }
                    removed = false;
                    yield content == null ? Step.LOOK : Step.END;
                }
                case REMOVE -> {
                    removed = folder.remove(temporary()) != null;
                    yield Step.END;
                }
                case END -> {
                    desk.run(new FileUpload.End(file, attempt, removed));
                    yield Step.LOOK;
                }
            };
        }

        private Step look() {
            file = files.stream()
                    .filter(one -> desk.get(FileProgress.key(one.id())).dueAt() != null)
                    .findFirst()
                    .orElse(null);
            if (file == null) {
                makeFile();
                return Step.LOOK;
            }
            FileProgress progress = desk.get(FileProgress.key(file.id()));
            if (progress.stage() == FileProgress.Stage.RENAMING) {
                attempt = progress.attempt();
                removed = false;
                return folder.containsKey(temporary()) ? Step.ASK : Step.END;
            }
            FileUpload.Attempt begun = desk.run(new FileUpload.Begin(file)).orElse(null);
            if (begun == null) {
                return Step.LOOK;
            }
            attempt = begun.number();
            withheld = begun.withheld();
            return Step.WRITE;
        }

        private Step ask() {
            if (!desk.run(new FileUpload.Rename(file, attempt))) {
                seen.add("refused renaming");
                return Step.REMOVE;
            }
            for (PaymentFile.Payment payment : folder.getOrDefault(temporary(), List.of())) {
                Violation.unless(
                        desk.get(payment.procedureId()).state() == State.TRANSFER_MANUAL
                                && !desk.account().profile().suspended(),
                        "What has been stopped is not sent",
                        payment);
            }
            return Step.RENAME;
        }

        private void makeFile() {
            List<Procedure> waiting = withdrawals.stream()
                    .map(Ticket::procedure)
                    .filter(one -> one.state() == State.DEDUCT_DONE)
                    .toList();
            if (!waiting.isEmpty() && !desk.settings().pausedChannels().contains(Firm.SFTP)) {
                desk.run(new MakePaymentFile(
                                desk.caller(FileUpload.OPERATOR), Firm.SFTP, Map.of(), waiting, "By SFTP."))
                        .ifPresent(made -> files.add(made.value()));
            }
        }

        private String temporary() {
            return file.messageId() + "-" + attempt;
        }
    }
}
