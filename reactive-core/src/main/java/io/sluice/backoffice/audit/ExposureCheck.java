package io.sluice.backoffice.audit;

import io.sluice.rules.exposure.Assessment;
import io.sluice.rules.exposure.CashLifecycle;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.storage.store.Evidence;
import io.sluice.storage.store.ExposureTable;
import io.sluice.storage.store.ProcedureTable;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Each stored exposure is what the postings and the evidence come to, and has its case. Those that wait to be reassessed are left out. */
final class ExposureCheck {
    private static final String CURRENT =
            "NOT EXISTS (SELECT FROM exposure_due due WHERE (due.procedure_id, due.line_id) = (exposure.procedure_id, exposure.line_id))";

    /** An adjustment corrects the exposure of its case or, in a suspense case, that of the deposit. */
    private static final String BOOKED = """
            SELECT format('Exposure %%s has %%s minor units as booked, and its postings come to %%s', exposure.id, booked, posted)
            FROM scoped.exposure LEFT JOIN procedure ON procedure.id = exposure.procedure_id, LATERAL (
                SELECT sum(amount * ((details::json #>> '{from,book}' = 'bank:' || exposure.channel)::int
                                   - (details::json #>> '{to,book}' = 'bank:' || exposure.channel)::int)) AS amount
                FROM (SELECT id FROM operations_case named WHERE named.exposure = exposure.id
                      UNION ALL SELECT id FROM operations_case named
                      WHERE named.exposure IS NULL AND named.procedure_id = exposure.procedure_id
                          AND exposure.id = 'procedure:' || named.procedure_id) named, LATERAL (
                    SELECT * FROM procedure WHERE biz_type = 'adjustment' AND parent_of(biz_type, details) = named.id
                    OFFSET 0) adjustment
                WHERE decided_state(state, progress) = 'end_ok/booked'
                    AND replace(ccy, 'CNY', 'CNH') = replace(exposure.body::json #>> '{assessment,figures,0,ccy}', 'CNY', 'CNH')) sums, LATERAL (
                SELECT coalesce(sums.amount, 0) + coalesce((
                    SELECT sum(CASE WHEN from_book LIKE 'bank:%%' THEN posting.amount ELSE -posting.amount END) %s), 0) AS posted) total
            WHERE booked <> posted AND coalesce(biz_type, '') NOT IN ('split', 'refund') AND %s""".formatted(Evidence.BANK_POSTINGS, CURRENT);

    private static final String LINES = """
            SELECT format('Exposure %%s has %%s minor units at the bank, and its line has %%s', exposure.id, bank, coalesce(amount, 0))
            FROM scoped.exposure LEFT JOIN statement_line line ON line.id = line_id AND line.procedure_id IS NULL
                AND NOT EXISTS (SELECT FROM procedure_key WHERE key = 'line-' || line.id AND scope = 'line:' || line.channel)
            WHERE line_id <> 0 AND bank <> coalesce(amount, 0) AND %s""".formatted(CURRENT);

    /** A provider's exposure that came from 0.1.0 has no case to match until the provider's list has been fetched again. */
    private static final String CASES = """
            SELECT format('Exposure %%s is %%s, and its case is not %%s', exposure.id, standing, CASE standing WHEN 'open' THEN 'open' ELSE 'closed' END)
            FROM scoped.exposure LEFT JOIN operations_case ON operations_case.id = case_id
            WHERE (standing = 'open') <> coalesce(open, false) AND %s
                AND (exposure.revision > 1 OR operations_case.id IS NULL OR operations_case.body::jsonb -> 'figures' IS NOT NULL)""".formatted(CURRENT);

    /** From the cases' side, so that an exposure which has been deleted is missed. Former cases show no figures. */
    private static final String FIGURES = """
            SELECT format('Case %%s does not show the figures of exposure %%s', named.id, named.exposure)
            FROM scoped.operations_case named LEFT JOIN exposure ON exposure.id = named.exposure,
                LATERAL (SELECT named.body::jsonb -> 'figures' AS shown) parsed
            WHERE named.exposure IS NOT NULL AND (exposure.id IS NULL OR shown IS NOT NULL AND %s AND NOT EXISTS (
                SELECT FROM jsonb_array_elements(exposure.body::jsonb #> '{assessment,figures}') figure
                WHERE coalesce(figure ->> 'bank', '0') = coalesce(shown #>> '{bank,minor_units}', '0')
                    AND coalesce(figure ->> 'booked', '0') = coalesce(shown #>> '{booked,minor_units}', '0')))""".formatted(CURRENT);

    private static final String OF_PROCEDURES = """
            SELECT body, standing, bank, booked, %s, whole.* FROM scoped.exposure JOIN procedure ON procedure.id = procedure_id,
                LATERAL (%s own WHERE own.id = procedure.id) whole
            WHERE %s""".formatted(Evidence.SHOWN, ProcedureTable.SELECT, CURRENT);

    private ExposureCheck() {}

    /** By Procedure: what its Flows left unposted because corrections had booked it. */
    static Map<Long, List<Exposure.Withheld>> withheld(Snapshot snapshot) {
        return snapshot
                .list(
                        "SELECT body FROM scoped.exposure WHERE body::jsonb #> '{inputs,withheld}' <> '[]'",
                        ExposureTable::read)
                .stream()
                .collect(Collectors.toMap(
                        exposure -> exposure.id().procedure(),
                        exposure -> exposure.inputs().withheld()));
    }

    static void run(Snapshot snapshot, Findings findings) {
        for (String faults : List.of(BOOKED, LINES, CASES, FIGURES)) {
            snapshot.each(faults, cells -> findings.add(cells.text()));
        }
        snapshot.each(OF_PROCEDURES, cells -> {
            Exposure exposure = ExposureTable.read(cells);
            Assessment.Figure figure = exposure.assessment().figures().get(0);
            boolean columnsAgree = List.of(cells.text(), cells.int8(), cells.int8())
                    .equals(List.of(Wire.name(exposure.standing()), figure.bank(), figure.booked()));
            Shown shown = Evidence.shown(cells);
            if (!columnsAgree || !explained(exposure, shown, ProcedureTable.read(cells))) {
                findings.add("Exposure %s is not what its Procedure's answers and statement lines come to"
                        .formatted(exposure.id()));
            }
        });
    }

    private static boolean explained(Exposure exposure, Shown shown, Procedure procedure) {
        if (!(procedure.terms().lifecycle() instanceof CashLifecycle lifecycle)) {
            return BankProgress.of(procedure).exposed;
        }
        var facts = new Facts();
        procedure.terms().accounts().forEach(facts::sought);
        return BankProgress.of(procedure).exposed
                && Decision.ask(
                        facts,
                        procedure.updatedAt(),
                        decision -> lifecycle.explains(Draft.of(decision, procedure), exposure, shown));
    }
}
