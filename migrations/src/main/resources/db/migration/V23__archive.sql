-- The three tables that payments only add to are partitioned, so that the space of archived history can be given back.
-- `procedure`, `procedure_key` and `batch` are not: each payment reads or updates them, and would lock every partition.

-- The last partition of each table has no upper bound, so no row ever lacks a partition.
CREATE TABLE partitioned (
    name     text PRIMARY KEY,
    key      text NOT NULL,
    sequence text NOT NULL,   -- where the key's values come from
    width    bigint NOT NULL
);
INSERT INTO partitioned VALUES
    ('flow_run', 'procedure_id', 'record_id', 4000000),
    ('bank_message', 'procedure_id', 'record_id', 4000000),
    ('posting', 'batch_id', 'batch_id', 16000000);
-- add_partitions() acts on these rows with the owner's rights.
CREATE TRIGGER append_only BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON partitioned EXECUTE FUNCTION refuse_change();

-- Each table becomes its own first partition. No row is copied.
DO $$
DECLARE
    one partitioned;
    first text;
    bound bigint;
    statement text;
    flow text := pg_get_viewdef('flow');
BEGIN
    ALTER INDEX posting_by_time RENAME TO posting_0_by_time;
    FOR one IN SELECT * FROM partitioned LOOP
        first := one.name || '_0';
        EXECUTE format('SELECT greatest(last_value, (SELECT max(%I) FROM %I)) + %s FROM %I',
            one.key, one.name, one.width, one.sequence) INTO bound;
        EXECUTE format('ALTER TABLE %I RENAME TO %I', one.name, first);
        EXECUTE format('ALTER INDEX %s RENAME TO %I',
            (SELECT indexrelid::regclass FROM pg_index WHERE indrelid = first::regclass AND indisprimary), first || '_pkey');
        EXECUTE format('CREATE TABLE %I (LIKE %I INCLUDING ALL) PARTITION BY RANGE (%I)', one.name, first, one.key);
        EXECUTE format('ALTER TABLE %I ATTACH PARTITION %I FOR VALUES FROM (MINVALUE) TO (%s)', one.name, first, bound);
        EXECUTE format('CREATE TABLE %I PARTITION OF %I FOR VALUES FROM (%s) TO (MAXVALUE)',
            one.name || '_' || bound, one.name, bound);
        FOR statement IN
            SELECT format('CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I EXECUTE FUNCTION refuse_change()', name)
            FROM unnest(ARRAY[one.name, one.name || '_' || bound]) name
            UNION ALL
            SELECT format('GRANT %s ON %I TO %s', privilege_type, one.name,
                CASE grantee WHEN 0 THEN 'PUBLIC' ELSE grantee::regrole::text END)
            FROM pg_class, aclexplode(relacl) WHERE pg_class.oid = first::regclass AND grantee <> relowner
        LOOP
            EXECUTE statement;
        END LOOP;
    END LOOP;
    -- The view has followed its table to the new name.
    EXECUTE 'CREATE OR REPLACE VIEW flow AS ' || flow;
END $$;
ANALYZE flow_run, posting, bank_message;

-- Every partition, with the first key that it takes and the first that it does not. Null is no bound.
CREATE VIEW history_partition AS
SELECT name AS parent, relname::text AS name, inhrelid AS relation,
    substring(bounds FROM 'FROM \(''?(\d+)')::bigint AS lower, substring(bounds FROM 'TO \(''?(\d+)')::bigint AS upper
FROM partitioned JOIN pg_inherits ON inhparent = name::regclass JOIN pg_class ON pg_class.oid = inhrelid,
    pg_get_expr(relpartbound, pg_class.oid) bounds;

-- Once the keys come near a table's last partition, this gives it an upper bound and adds a new last one. Payments wait
-- meanwhile, so it gives up rather than queue behind a long reader, or check the bounds of a very large partition.
CREATE FUNCTION add_partitions() RETURNS integer LANGUAGE plpgsql SECURITY DEFINER SET lock_timeout = '100ms' AS $$
DECLARE
    one record;
    issued bigint;
    next text;
BEGIN
    FOR one IN
        SELECT parent, last.name, lower, sequence, width
        FROM history_partition last JOIN partitioned ON partitioned.name = parent WHERE upper IS NULL ORDER BY parent
    LOOP
        EXECUTE format('SELECT last_value FROM %I', one.sequence) INTO issued;
        CONTINUE WHEN issued < one.lower - one.width / 2 OR pg_relation_size(one.name::regclass) > 500000000;
        issued := greatest(issued, one.lower) + one.width;
        next := one.parent || '_' || issued;
        EXECUTE format('ALTER TABLE %I DETACH PARTITION %I', one.parent, one.name);
        EXECUTE format('ALTER TABLE %I ATTACH PARTITION %I FOR VALUES FROM (%s) TO (%s)', one.parent, one.name, one.lower, issued);
        EXECUTE format('CREATE TABLE %I PARTITION OF %I FOR VALUES FROM (%s) TO (MAXVALUE)', next, one.parent, issued);
        EXECUTE format('CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I EXECUTE FUNCTION refuse_change()', next);
        -- One table at a time: holding one while waiting for another could deadlock with a payment.
        RETURN 1;
    END LOOP;
    RETURN 0;
EXCEPTION WHEN lock_not_available THEN
    RETURN 0;
END $$;
REVOKE EXECUTE ON FUNCTION add_partitions() FROM PUBLIC;
DO $$ BEGIN
    EXECUTE format('ALTER FUNCTION add_partitions() SET search_path = %I, pg_temp', current_schema());
END $$;

-- Where every node, and `sluice verify`, finds the files.
CREATE TABLE archive_folder (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    path     text NOT NULL
);

-- One file. It holds every Procedure that has a Flow in its period, whole, also those that stay in the database.
CREATE TABLE archive (
    number       integer PRIMARY KEY,
    batch_id     bigint NOT NULL, -- the period is the batches after the last archive's, up to this one
    position     bigint NOT NULL, -- the same place in the feed
    procedures   bigint NOT NULL,
    bytes        bigint NOT NULL,
    first_day    date NOT NULL,
    last_day     date NOT NULL,
    brought_back boolean NOT NULL DEFAULT false, -- all its Procedures are in the database, and stay there
    name         text COLLATE "C" NOT NULL UNIQUE,
    carried      text NOT NULL,   -- a digest of the period's postings that stay behind, to give the balances
    seal         text NOT NULL
);

-- A part of a file that can be read and checked by itself.
CREATE TABLE archive_block (
    start   bigint NOT NULL,
    archive integer NOT NULL,
    length  integer NOT NULL,
    ids     int8multirange NOT NULL, -- its Procedures
    seal    text NOT NULL,           -- covers the bytes too
    PRIMARY KEY (archive, start)
);
CREATE INDEX archive_block_by_procedure ON archive_block USING gist (ids);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON archive_block EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only
    BEFORE UPDATE OF number, batch_id, position, procedures, bytes, first_day, last_day, name, carried, seal
    OR DELETE OR TRUNCATE ON archive EXECUTE FUNCTION refuse_change();

-- The archive with the latest copy of a Procedure, if any has one. A Procedure is archived if it has no row, and this.
CREATE FUNCTION archive_of(id bigint) RETURNS integer LANGUAGE sql STABLE AS $$
    SELECT max(archive) FROM (SELECT archive FROM archive_block WHERE ids @> id OFFSET 0) copies
$$;

-- `sluice archive` may delete, as the tables' owner, and then only rows of Procedures that are in a file.
CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF TG_OP = 'DELETE' AND current_setting('sluice.archiving', true) = 'on'
        AND TG_TABLE_NAME IN ('procedure', 'flow_run', 'posting', 'bank_message', 'funds_step') THEN
        RETURN NULL;
    END IF;
    RAISE EXCEPTION '% on % is refused: history is append-only', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'insufficient_privilege';
END $$;

CREATE FUNCTION refuse_unless_archived() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    deleted int8multirange;
BEGIN
    EXECUTE format('SELECT range_agg(int8range(%1$I, %1$I + 1)) FROM gone', TG_ARGV[0]) INTO deleted;
    IF deleted IS NOT NULL AND NOT EXISTS (SELECT FROM archive_block WHERE ids @> deleted) THEN
        RAISE EXCEPTION 'DELETE on % is refused: history is append-only', TG_TABLE_NAME
            USING ERRCODE = 'insufficient_privilege';
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['procedure', 'flow_run', 'posting', 'bank_message', 'funds_step'] LOOP
        EXECUTE format(
            'CREATE TRIGGER only_archived AFTER DELETE ON %I REFERENCING OLD TABLE AS gone'
                ' WHEN (current_setting(''sluice.archiving'', true) = ''on'') EXECUTE FUNCTION refuse_unless_archived(%L)',
            name, CASE name WHEN 'procedure' THEN 'id' ELSE 'procedure_id' END);
    END LOOP;
END $$;
