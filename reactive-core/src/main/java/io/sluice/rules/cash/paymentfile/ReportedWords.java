package io.sluice.rules.cash.paymentfile;

import io.sluice.bank.BankAnswer;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.Payees;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankReported;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A status report, worked out for each withdrawal that it speaks of.
 *
 * @param unknown the references in it that name nothing on the channel
 */
record ReportedWords(List<Word> words, List<String> unknown) {
    /** What the bank says of one withdrawal. */
    record Word(ProcedureId id, BankAnswer answer) {}

    static ReportedWords of(Decision decision, String channel, StatusReport report, @Nullable PaymentFile file) {
        var found = new ReportedWords(new ArrayList<>(), new ArrayList<>());
        Map<String, StatusReport.Status> byBlock = new HashMap<>();
        Set<String> ownBlocks = file == null
                ? Set.of()
                : file.blocks().stream().map(PaymentFile.Block::reference).collect(Collectors.toSet());
        for (StatusReport.Block block : report.blocks()) {
            StatusReport.Status status = block.status().within(report.status());
            byBlock.put(block.reference(), status);
            if (!ownBlocks.contains(block.reference()) && block.payments().isEmpty()) {
                found.unknown.add(block.reference());
            }
            block.payments()
                    .forEach(payment -> found.addNamed(
                            decision, channel, payment, payment.status().within(status)));
        }
        if (file == null && report.blocks().isEmpty()) {
            found.unknown.add(report.messageId());
        }
        // What could not be placed may be the very exception to what the wider level says.
        if (file != null && found.unknown.isEmpty()) {
            found.addOthers(file.blocks(FileProgress.of(decision, file).withheld()), byBlock, report.status());
        }
        return found;
    }

    private void addNamed(Decision decision, String channel, StatusReport.Payment payment, StatusReport.Status status) {
        Procedure withdrawal = BankReported.byOurReference(decision, channel, payment.reference());
        if (withdrawal == null
                || (withdrawal.terms().bizType() != BizType.CASH_WITHDRAW && Payees.idOf(withdrawal) == null)) {
            unknown.add(payment.reference());
            return;
        }
        Money ours = withdrawal.terms().amount();
        Money stated =
                payment.amount() != null && payment.amount().asReconciled().equals(ours.asReconciled())
                        ? ours
                        : payment.amount();
        words.add(new Word(
                withdrawal.id(),
                new BankAnswer(
                        status.result(), payment.bankReference(), null, stated, null, status.text(), null, null)));
    }

    /** A wider status that moves no money is noted on the file alone. */
    private void addOthers(
            List<PaymentFile.Block> blocks, Map<String, StatusReport.Status> byBlock, StatusReport.Status ofFile) {
        Set<ProcedureId> named = words.stream().map(Word::id).collect(Collectors.toSet());
        for (PaymentFile.Block block : blocks) {
            StatusReport.Status status = byBlock.getOrDefault(block.reference(), ofFile);
            block.payments().stream()
                    .filter(payment -> status.result().finalWord() && !named.contains(payment.procedureId()))
                    .forEach(payment ->
                            words.add(new Word(payment.procedureId(), BankAnswer.of(status.result(), status.text()))));
        }
    }
}
