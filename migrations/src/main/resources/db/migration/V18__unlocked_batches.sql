-- The rows that every payment writes. A batch sends one array of each, so these mirror the columns that the code binds.
CREATE TYPE new_key AS (key text, scope text, procedure_id bigint);
CREATE TYPE new_procedure AS (
    id bigint, created_at timestamptz, account_id bigint, bank_account_id bigint, amount bigint, fee bigint,
    biz_type text, ccy text, channel text, user_id text, trade_acc_id text, market text, business_key text,
    details text, payee_name text, bank_ref_id text, source text, caller text, caller_address text,
    revision integer, state text, version integer, updated_at timestamptz, transaction_date integer, attention text,
    reason_code text, reason text, transfer_ref_id text, progress text);
CREATE TYPE procedure_change AS (
    id bigint, read_at integer,
    revision integer, state text, version integer, updated_at timestamptz, transaction_date integer, attention text,
    reason_code text, reason text, transfer_ref_id text, progress text);
CREATE TYPE balance_change AS (
    id bigint, read_at integer, revision integer, available bigint, frozen bigint, in_transit bigint, day_totals text);
CREATE TYPE new_flow AS (
    procedure_id bigint, version integer, batch_id bigint, created_at timestamptz, from_state text, to_state text,
    operator text, remark text, review_id text, reason_code text, attention text, seal bigint);
CREATE TYPE new_posting AS (
    procedure_id bigint, version integer, batch_id bigint, ordinal integer, account_id bigint, from_book text,
    to_book text, amount bigint, ccy text, available_after bigint, frozen_after bigint, in_transit_after bigint,
    created_at timestamptz);
CREATE TYPE new_message AS (
    procedure_id bigint, revision integer, created_at timestamptz, kind text, result text, sent text, received text);
CREATE TYPE new_job AS (
    subject text, revision integer, account_id bigint, wake_at timestamptz, channel text, call_at timestamptz,
    follows_settings boolean, leased boolean);
CREATE TYPE new_batch AS (id bigint, content bigint, flows bytea, entries text, mac bytea);

-- No batch with this id or a lower one may begin to commit any more, so the day totals can take them all in.
ALTER TABLE day_total_mark ADD closed bigint NOT NULL DEFAULT 0;

-- Fails the statement that calls it, and with it all that the statement has written.
CREATE FUNCTION overtaken() RETURNS boolean LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION 'A row changed after it was read' USING ERRCODE = 'serialization_failure';
END $$;

-- For a batch that was decided without locks. It takes them now, waiting for none, and fails unless everything that
-- the batch read is as it was. Revisions only rise, so their sum tells. It is a function because each statement in it
-- sees what was committed up to that moment, which the statement that calls it does not. It returns a new batch id.
CREATE FUNCTION hold_as_read(
    batch bigint, read_at timestamptz, revisions bigint, accounts bigint[], bank_accounts bigint[], procedures bigint[])
RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
    -- Drawing it also shows the day totals that a batch is open, before this one looks at their mark.
    next_batch bigint := nextval('batch_id');
    held bigint;
    account_revisions bigint;
BEGIN
    -- A node that stalls gets as long as it would inside a transaction. The lock is the settings'.
    IF clock_timestamp() > read_at + interval '4 seconds' OR NOT pg_try_advisory_xact_lock_shared(91587313484613) THEN
        PERFORM overtaken();
    END IF;
    SELECT count(*), coalesce(sum(revision), 0) INTO held, account_revisions
    FROM (SELECT revision FROM account WHERE id = ANY(accounts) FOR NO KEY UPDATE SKIP LOCKED) free;
    PERFORM overtaken()
    WHERE batch <= (SELECT coalesce(max(closed), 0) FROM day_total_mark)
       OR held <> cardinality(accounts)
       OR revisions <> account_revisions
           + (SELECT coalesce(max(revision), 0) FROM setting)
           + CASE WHEN cardinality(bank_accounts) = 0 THEN 0
               ELSE (SELECT coalesce(sum(revision), 0) FROM bank_account WHERE id = ANY(bank_accounts)) END
           + CASE WHEN cardinality(procedures) = 0 THEN 0
               ELSE (SELECT coalesce(sum(revision), 0) FROM procedure WHERE id = ANY(procedures)) END;
    RETURN next_batch;
END $$;
