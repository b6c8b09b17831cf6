-- What a clean check found, so that a later one need not read it all again. The seal covers the row and, through the
-- digest, its rows in the tables below. `nightly` can be deleted at any time. `edge` stands for what has been archived.
CREATE TABLE checkpoint (
    id      uuid PRIMARY KEY,
    doubted boolean NOT NULL DEFAULT false, -- a check has failed since, so the next ones read everything
    kind    text NOT NULL CHECK (kind IN ('nightly', 'edge')),
    body    text NOT NULL, -- JSON
    digest  text NOT NULL,
    seal    text NOT NULL
);

CREATE TABLE checkpoint_balance (
    checkpoint uuid NOT NULL,
    account_id bigint NOT NULL,
    ccy        text COLLATE "C" NOT NULL,
    available  numeric NOT NULL,
    frozen     numeric NOT NULL,
    in_transit numeric NOT NULL
);

CREATE TABLE checkpoint_turnover (
    checkpoint uuid NOT NULL,
    day        date NOT NULL,
    ccy        text COLLATE "C" NOT NULL,
    from_book  text COLLATE "C" NOT NULL,
    to_book    text COLLATE "C" NOT NULL,
    amount     numeric NOT NULL
);

-- What has been debited under an authorisation in the period that began on `day`.
CREATE TABLE checkpoint_debit (
    checkpoint       uuid NOT NULL,
    authorisation_id text COLLATE "C" NOT NULL,
    day              date NOT NULL,
    amount           numeric NOT NULL
);

-- How far a merchant had been paid.
CREATE TABLE checkpoint_merchant (
    checkpoint      uuid NOT NULL,
    account_id      bigint NOT NULL,
    last_payout     bigint NOT NULL, -- its document's number
    sales_through   bigint NOT NULL,
    refunds_through bigint NOT NULL,
    disputed        numeric NOT NULL
);

-- The Procedures that the next check reads again, with what their progress said that can never be unsaid.
CREATE TABLE checkpoint_procedure (
    checkpoint     uuid NOT NULL,
    procedure_id   bigint NOT NULL,
    has_final_word boolean NOT NULL,
    doubt_since    text,
    payment_file   text COLLATE "C"
);

-- A refund's original, the move that an arrival belongs to, or an adjustment's case.
CREATE FUNCTION parent_of(biz_type text, details text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT details::json ->> CASE biz_type WHEN 'refund' THEN 'original' WHEN 'bank_move_in' THEN 'move' ELSE 'case_id' END
$$;

-- These lead from one record to those that it is checked with. An ordinary withdrawal enters none of them.
CREATE INDEX procedure_by_parent ON procedure (parent_of(biz_type, details))
    WHERE biz_type IN ('refund', 'bank_move_in', 'adjustment');
CREATE INDEX line_key_by_procedure ON procedure_key (procedure_id) WHERE scope LIKE 'line:%';
CREATE INDEX case_by_exposure ON operations_case (exposure) WHERE exposure IS NOT NULL;
CREATE INDEX exposure_open ON exposure (id) WHERE standing = 'open';
CREATE INDEX notice_by_deposit ON document ((body::json ->> 'procedure_id')) WHERE kind = 'deposit_notice';
CREATE INDEX statement_line_found_by_hand ON statement_line (id) WHERE by_hand;
CREATE INDEX retracted_line_by_id ON retracted_line (id);
CREATE INDEX audit_entry_of_terms ON audit_entry (batch_id)
    WHERE topic = 'settlement' AND action = 'scheduled' OR topic = 'channel' AND action IN ('paused', 'resumed');

-- The day totals of all days together, so that today's trial balance does not read a row for each day of history.
CREATE TABLE book_total (
    ccy       text COLLATE "C" NOT NULL,
    from_book text COLLATE "C" NOT NULL,
    to_book   text COLLATE "C" NOT NULL,
    amount    numeric NOT NULL,
    PRIMARY KEY (ccy, from_book, to_book)
);
INSERT INTO book_total SELECT ccy, from_book, to_book, sum(amount) FROM day_total GROUP BY 1, 2, 3;

-- Its argument is 1 for rows that have come, and -1 for rows that have gone.
CREATE FUNCTION follow_day_totals() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO book_total SELECT ccy, from_book, to_book, TG_ARGV[0]::integer * sum(amount) FROM changed GROUP BY 1, 2, 3
    ON CONFLICT (ccy, from_book, to_book) DO UPDATE SET amount = book_total.amount + excluded.amount;
    RETURN NULL;
END $$;
CREATE TRIGGER added AFTER INSERT ON day_total REFERENCING NEW TABLE AS changed EXECUTE FUNCTION follow_day_totals(1);
CREATE TRIGGER changed_to AFTER UPDATE ON day_total REFERENCING NEW TABLE AS changed EXECUTE FUNCTION follow_day_totals(1);
CREATE TRIGGER changed_from AFTER UPDATE ON day_total REFERENCING OLD TABLE AS changed EXECUTE FUNCTION follow_day_totals('-1');
CREATE TRIGGER removed AFTER DELETE ON day_total REFERENCING OLD TABLE AS changed EXECUTE FUNCTION follow_day_totals('-1');

CREATE OR REPLACE FUNCTION turnover(last_day date) RETURNS SETOF day_total LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    mark bigint := (SELECT through FROM day_total_mark);
BEGIN
    RETURN QUERY
    SELECT last_day, ccy, from_book, to_book, sum(amount) FROM (
        SELECT ccy, from_book, to_book, amount FROM book_total
        UNION ALL
        SELECT ccy, from_book, to_book, -amount FROM day_total WHERE day > last_day
        UNION ALL
        SELECT ccy, from_book, to_book, sum(amount) FROM posting
        WHERE batch_id > mark AND created_at < (last_day + 1)::timestamp AT TIME ZONE INTERVAL '8 hours'
        GROUP BY 1, 2, 3) parts
    GROUP BY 2, 3, 4 HAVING sum(amount) <> 0;
END $$;

-- Throws the totals away, for the next job to sum again. What has been archived is taken from the archive's edge.
CREATE FUNCTION sum_days_again() RETURNS void LANGUAGE sql AS $$
    UPDATE day_total_mark
    SET through = coalesce((SELECT (body::json #>> '{highest,BATCHES}')::bigint FROM checkpoint WHERE kind = 'edge'), 0);
    DELETE FROM day_total;
    DELETE FROM book_total;
    INSERT INTO day_total SELECT day, ccy, from_book, to_book, amount FROM checkpoint_turnover
    WHERE checkpoint = (SELECT id FROM checkpoint WHERE kind = 'edge');
$$;

-- For the overview: the Procedures of the last week, summed by block of ids. It can be thrown away and summed again.
CREATE TABLE activity (
    block       bigint NOT NULL, -- its first id
    minute      timestamptz NOT NULL,
    biz_type    text COLLATE "C" NOT NULL,
    ccy         text COLLATE "C" NOT NULL,
    state       text COLLATE "C" NOT NULL,
    band        integer NOT NULL, -- of the time that they took
    procedures  bigint NOT NULL,
    minor_units numeric NOT NULL
);
CREATE INDEX activity_by_block ON activity (block);
CREATE INDEX activity_by_minute ON activity (minute);
CREATE TABLE activity_mark (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    below    bigint NOT NULL, -- the blocks under this id are summed,
    position bigint NOT NULL  -- as they stood at this place in the feed
);
INSERT INTO activity_mark (below, position) VALUES (0, 0);
