-- The postings of every batch up to `through`, summed by Hong Kong day. They can be thrown away and summed again.
CREATE TABLE day_total (
    day       date NOT NULL,
    ccy       text COLLATE "C" NOT NULL,
    from_book text COLLATE "C" NOT NULL,
    to_book   text COLLATE "C" NOT NULL,
    amount    numeric NOT NULL,
    PRIMARY KEY (day, ccy, from_book, to_book)
);
CREATE TABLE day_total_mark (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    through  bigint NOT NULL
);
INSERT INTO day_total_mark (through) VALUES (0);

-- What has gone from each book to each other one, up to the end of a day. It is a function so that the mark and the
-- totals are read in one snapshot, and the planner still sees how few postings lie past the mark.
CREATE FUNCTION turnover(last_day date) RETURNS SETOF day_total LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_custom_plan AS $$
DECLARE
    mark bigint := (SELECT through FROM day_total_mark);
BEGIN
    RETURN QUERY
    SELECT last_day, ccy, from_book, to_book, sum(amount) FROM (
        SELECT ccy, from_book, to_book, amount FROM day_total WHERE day <= last_day
        UNION ALL
        SELECT ccy, from_book, to_book, sum(amount) FROM posting
        WHERE batch_id > mark AND created_at < (last_day + 1)::timestamp AT TIME ZONE INTERVAL '8 hours'
        GROUP BY 1, 2, 3) parts
    GROUP BY 2, 3, 4;
END $$;
