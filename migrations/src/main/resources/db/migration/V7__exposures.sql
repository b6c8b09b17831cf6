-- One exposure for each movement about which the bank and the books have disagreed. It replaces what each case held.
-- Retires operations_case.body.settled
-- Retires procedure.progress.disputed
-- Retires procedure.progress.written_off
-- Retires procedure.progress.bank.retracted
-- Retires difference.body.ours.corrected

CREATE TABLE exposure (
    id             text COLLATE "C" PRIMARY KEY, -- procedure:ID or line:ID
    procedure_id   bigint NOT NULL, -- 0 for a line
    line_id        bigint NOT NULL, -- 0 for a Procedure
    bank           bigint NOT NULL, -- in the movement's own currency; money into the firm's bank account is positive
    booked         bigint NOT NULL,
    revision       integer NOT NULL,
    disputes_sales boolean NOT NULL,
    channel        text COLLATE "C" NOT NULL,
    standing       text COLLATE "C" NOT NULL, -- open, accepted or settled
    case_id        text COLLATE "C" NOT NULL,
    body           text NOT NULL, -- JSON
    UNIQUE (procedure_id, line_id)
);
CREATE INDEX exposure_by_case ON exposure (case_id);
CREATE INDEX exposure_unsettled ON exposure (channel) WHERE standing <> 'settled';
CREATE INDEX exposure_of_sales ON exposure (procedure_id) WHERE disputes_sales;

-- The movements whose statement lines have changed, until the engine has reassessed them.
CREATE TABLE exposure_due (
    procedure_id bigint NOT NULL,
    line_id      bigint NOT NULL,
    channel      text COLLATE "C" NOT NULL,
    PRIMARY KEY (procedure_id, line_id)
);

ALTER TABLE operations_case ADD exposure text COLLATE "C", ADD accepted boolean NOT NULL DEFAULT false;
CREATE INDEX case_accepted ON operations_case (number) WHERE accepted;

-- The rest carries over the cases of 0.1.0. It records only what was done; the first node works out what is open.

-- As CaseId makes it: a version 3 UUID.
CREATE FUNCTION pg_temp.case_id(cause text) RETURNS text LANGUAGE sql AS $$
    SELECT overlay(overlay(md5(cause) PLACING '3' FROM 13)
        PLACING to_hex(('x' || substr(md5(cause), 17, 1))::bit(4)::int & 3 | 8) FROM 17)::uuid::text $$;

-- Every case that was about a movement's money. A line's had a second one if its adjustments had to be undone.
CREATE TEMP TABLE former ON COMMIT DROP AS
SELECT id, number, open, kind, procedure_id, 0::bigint AS line_id FROM operations_case
WHERE procedure_id IS NOT NULL AND kind IN ('bank_contradiction', 'reconciliation', 'split_mismatch')
    AND NOT coalesce((body::jsonb #>> '{item,on_suspense}')::boolean, false)
UNION ALL
SELECT found.id, number, open, found.kind, 0, line_id
FROM difference, unnest(ARRAY[case_id, pg_temp.case_id('RECONCILIATION:undo:' || case_id)]) named (id)
    JOIN operations_case found USING (id)
WHERE line_id <> 0;

-- The adjustments in those cases, and those between a deposit's item in suspense and a bank.
CREATE TEMP TABLE correction ON COMMIT DROP AS
SELECT coalesce(former.procedure_id, named.procedure_id) AS procedure_id, coalesce(line_id, 0) AS line_id,
    procedure.id, account_id, amount, ccy, updated_at, terms, state = 'end_ok/booked' AS booked,
    former.id IS NULL AS in_suspense, named.id AS case_id
FROM procedure CROSS JOIN LATERAL (SELECT details::jsonb AS terms) parsed
    JOIN operations_case named ON named.id = terms ->> 'case_id' LEFT JOIN former ON former.id = named.id
WHERE biz_type = 'adjustment' AND state IN ('end_ok/booked', 'new/manual_confirm')
    AND (former.id IS NOT NULL OR named.procedure_id IS NOT NULL
        AND (terms #>> '{from,book}' LIKE 'bank:%' OR terms #>> '{to,book}' LIKE 'bank:%'));

-- Each movement keeps one of its cases: an open one if it has any. `conflict` has it reassessed whatever it comes to.
INSERT INTO exposure
SELECT name, movement.procedure_id, movement.line_id, 0, 0, 1, false, channel, 'open', kept, jsonb_build_object(
    'id', jsonb_build_object('procedure', movement.procedure_id, 'line', movement.line_id),
    'revision', 1, 'case_id', kept, 'channel', channel,
    'inputs', jsonb_build_object(
        'corrections', coalesce(corrections, '[]'), 'former_cases', to_jsonb(coalesce(cases[2:], '{}'))),
    'assessment', jsonb_build_object(
        'conflict', true, 'excused', excused,
        'figures', jsonb_build_array(jsonb_build_object('ccy', ccy, 'bank', 0, 'booked', 0))))::text
FROM (SELECT procedure_id, line_id, array_agg(id ORDER BY open DESC, number) AS cases FROM former GROUP BY 1, 2) had
    FULL JOIN (
        SELECT procedure_id, line_id, jsonb_agg(jsonb_build_object(
            'id', id::text, 'from', terms -> 'from', 'to', terms -> 'to', 'booked', booked,
            'amount', jsonb_build_object('minor_units', amount, 'ccy', ccy)) ORDER BY id) AS corrections
        FROM correction GROUP BY 1, 2) made USING (procedure_id, line_id) AS movement,
    LATERAL (
        SELECT 'procedure:' || id AS name, channel, ccy,
            CASE reason_code WHEN 'reversed_by_operator' THEN amount ELSE 0 END AS excused
        FROM procedure WHERE id = movement.procedure_id
        UNION ALL
        SELECT 'line:' || line_id, channel, body::jsonb #>> '{bank,ccy}', 0 FROM difference
        WHERE difference.procedure_id = 0 AND difference.line_id = movement.line_id) subject,
    LATERAL (SELECT coalesce(cases[1], pg_temp.case_id('RECONCILIATION:' || name)) AS kept) chosen;

UPDATE operations_case SET body = (body::jsonb - 'settled')::text;

UPDATE operations_case
SET exposure = exposure.id, body = (operations_case.body::jsonb - 'item' || jsonb_build_object('exposure', exposure.id))::text
FROM former JOIN exposure USING (procedure_id, line_id) WHERE former.id = operations_case.id;

-- A correction that waits now claims its exposure, and no longer the item in suspense.
UPDATE operations_case
SET body = jsonb_set(body::jsonb, '{item,reserved}', to_jsonb((body::jsonb #>> '{item,reserved}')::bigint - claimed))::text
FROM (SELECT case_id, sum(amount) AS claimed FROM correction WHERE in_suspense AND NOT booked GROUP BY 1) waiting
WHERE id = case_id;

-- 0.1.0 remembered the bank's last contradiction as a sentence. What no other field holds is read from it here, once.
UPDATE procedure
SET progress = (old - 'disputed' - 'written_off' || jsonb_build_object('exposed', true, 'bank',
    coalesce(old -> 'bank', '{}') - 'retracted' || jsonb_strip_nulls(jsonb_build_object(
        'later_word', CASE WHEN (old #>> '{bank,retracted}')::boolean THEN 'REFUSED' END,
        'never_seen', CASE WHEN said LIKE 'People have booked this as paid%' AND old #> '{bank,final_word}' IS NULL THEN true END,
        'stated', CASE WHEN stated IS NOT NULL AND old #>> '{bank,final_word}' IS DISTINCT FROM 'RETURNED'
            THEN jsonb_build_object('word', upper(stated[1]), 'amount',
                jsonb_build_object('minor_units', replace(stated[2], '.', '')::bigint, 'ccy', stated[3])) END,
        'conflict', CASE WHEN old -> 'flags' ? 'BANK_CONTRADICTION'
                AND said !~ '^(People have booked|It has been written off|The bank says \w+, and the Procedure)'
            THEN jsonb_build_object(
                'kind', CASE WHEN said LIKE 'The database was restored%' THEN 'RESTORED' ELSE 'RECORDED' END,
                'arguments', jsonb_build_array(said), 'open', true,
                'at', to_char(updated_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')) END))))::text
FROM (SELECT procedure.id, progress::jsonb AS old FROM procedure JOIN exposure ON procedure_id = procedure.id) stored,
    LATERAL (SELECT old ->> 'disputed' AS said) sentence,
    regexp_match(said, '^The bank says (paid|returned), for ([0-9.]+) ([A-Z]{3}) instead') stated
WHERE procedure.id = stored.id;

-- A report that could be a line which was credited just before the upgrade is reviewed, as any later one's would be.
INSERT INTO procedure_key
SELECT id, account_id || ':' || amount || ':' || to_char(updated_at AT TIME ZONE 'Asia/Hong_Kong' + days * interval '1 day', 'YYYY-MM-DD'), 'credited'
FROM (
    SELECT id, account_id, amount, updated_at FROM correction
    WHERE line_id <> 0 AND booked AND terms #> '{to,account_id}' IS NOT NULL
    UNION ALL
    SELECT procedure.id, account_id, procedure.amount, created_at
    FROM statement_line line JOIN procedure_key ON key = 'line-' || line.id AND scope = 'line:' || line.channel
        JOIN procedure ON procedure.id = procedure_key.procedure_id
    WHERE by_hand) credited, generate_series(0, 5) days
ON CONFLICT DO NOTHING;

-- A provider's lines were not kept. The nightly check fetches them again, from the day of the first that differed.
UPDATE job SET cursor = least(cursor, first_day), wake_at = '2000-01-01Z'
FROM (SELECT to_char(min(created_at) AT TIME ZONE 'Asia/Hong_Kong', 'YYYY-MM-DD') AS first_day
      FROM former JOIN procedure ON procedure.id = procedure_id WHERE kind = 'split_mismatch') since
WHERE subject = 'routine:check merchants' AND first_day IS NOT NULL;

INSERT INTO exposure_due
SELECT procedure_id, line_id, channel FROM exposure
WHERE procedure_id NOT IN (SELECT procedure_id FROM former WHERE kind = 'split_mismatch')
UNION SELECT procedure_id, line_id, channel FROM difference WHERE NOT told;

UPDATE difference SET body = (body::jsonb #- '{ours,corrected}')::text WHERE procedure_id <> 0;
ALTER TABLE difference DROP told, DROP case_id;
CREATE INDEX difference_alive ON difference (channel, id) WHERE NOT explained;
