-- A view or a publication follows its table through a rename. On these three it would then miss rows, and not say so.
DO $$
DECLARE
    renamed regclass[] := ARRAY['flow', 'posting', 'bank_message']::regclass[];
    followers text;
BEGIN
    SELECT string_agg(name, ', ' ORDER BY name) INTO followers FROM (
        SELECT 'view ' || ev_class::regclass AS name FROM pg_depend JOIN pg_rewrite ON pg_rewrite.oid = objid
        WHERE classid = 'pg_rewrite'::regclass AND refobjid = ANY(renamed)
        UNION
        SELECT 'publication ' || pubname FROM pg_publication_rel JOIN pg_publication ON pg_publication.oid = prpubid
        WHERE prrelid = ANY(renamed)) found;
    IF followers IS NOT NULL THEN
        RAISE EXCEPTION 'The tables flow, posting and bank_message are about to change. Drop these, migrate, and create them again: %', followers;
    END IF;
END $$;

-- Most Flows are plain steps that Sluice takes in the same commit as the one before. Those share that Flow's row: they
-- have its time, the operator "system", and no remark, review, reason or attention. Rows that exist stay as they are.
ALTER TABLE flow RENAME TO flow_run;
ALTER TABLE flow_run
    ADD later_states text,    -- where each of those steps leads, with spaces between
    ADD later_seals bigint[];

-- One row for each Flow. `run` is the version of the first Flow in its row of flow_run.
CREATE VIEW flow AS
SELECT procedure_id, batch_id, step.seal, created_at, version + place::integer - 1 AS version,
    CASE place WHEN 1 THEN from_state WHEN 2 THEN to_state ELSE split_part(later_states, ' ', place::integer - 2) END
        AS from_state,
    CASE place WHEN 1 THEN to_state ELSE split_part(later_states, ' ', place::integer - 1) END AS to_state,
    CASE place WHEN 1 THEN operator ELSE 'system' END AS operator,
    CASE place WHEN 1 THEN remark END AS remark,
    CASE place WHEN 1 THEN review_id END AS review_id,
    CASE place WHEN 1 THEN reason_code END AS reason_code,
    CASE place WHEN 1 THEN attention END AS attention,
    version AS run
FROM flow_run, unnest(flow_run.seal || later_seals) WITH ORDINALITY step (seal, place);

-- Whoever could read the table can read the view.
DO $$
DECLARE reader text;
BEGIN
    FOR reader IN
        SELECT CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END
        FROM pg_class, aclexplode(relacl) WHERE pg_class.oid = 'flow_run'::regclass AND privilege_type = 'SELECT'
    LOOP
        EXECUTE 'GRANT SELECT ON flow TO ' || reader;
    END LOOP;
END $$;

ALTER TYPE new_flow ADD ATTRIBUTE later_states text, ADD ATTRIBUTE later_seals bigint[];
