-- A retraction has been committed, and the closing balances that stand have yet to be checked again.
ALTER TABLE reconciliation ADD balances_due boolean NOT NULL DEFAULT false;
CREATE INDEX reconciliation_balances_due ON reconciliation (channel) WHERE balances_due;

-- 0.1.0 did not keep the provider's list behind a split_mismatch. Its order says so, until the list is fetched again.
UPDATE procedure
SET progress = jsonb_set(progress::jsonb, '{bank,conflict}', jsonb_build_object(
    'kind', 'LIST_AWAITED', 'arguments', '[]'::jsonb, 'open', mismatch.open,
    'at', to_char(updated_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')))::text
FROM (
    SELECT exposure.procedure_id, bool_or(open) AS open
    FROM exposure JOIN operations_case ON operations_case.exposure = exposure.id
    WHERE kind = 'split_mismatch' AND exposure.revision = 1 GROUP BY 1) mismatch
WHERE id = procedure_id AND progress::jsonb #> '{bank,conflict}' IS NULL;

-- 0.1.0 took this file. The cases that it closed stay closed, whoever uploaded it.
ALTER TABLE reconciliation ADD former boolean NOT NULL DEFAULT true;
ALTER TABLE reconciliation ALTER former SET DEFAULT false;
