-- What it takes to tell one statement line from another, and a page from a whole day.

-- One statement, page or report within a file, for one account and currency.
CREATE TABLE statement_part (
    id                bigint PRIMARY KEY, -- its reconciliation's id, shifted left by 20 bits, plus its place in the file
    reconciliation_id bigint NOT NULL,
    digest            bigint NOT NULL,    -- the same whenever the same part is read again
    account           bigint,             -- a keyed hash of the last digits of its number
    opening           bigint,
    closing           bigint,
    first_day         date NOT NULL,
    last_day          date NOT NULL,
    whole_through     date,               -- the last day to whose end it speaks, with the other pages of its statement
    page              integer NOT NULL,   -- 0 if it has no number
    first_page        boolean NOT NULL,
    last_page         boolean NOT NULL,
    channel           text COLLATE "C" NOT NULL,
    ccy               text COLLATE "C" NOT NULL,
    format            text COLLATE "C" NOT NULL,
    statement         text COLLATE "C"    -- what the bank calls the statement that it is a page of
);
CREATE INDEX statement_part_by_day ON statement_part (channel, last_day);

-- All are null in lines from before this migration.
ALTER TABLE statement_line
    ADD part bigint,             -- the part that first showed it
    ADD also_parts bigint[],     -- and the others
    ADD reference_key bigint,    -- a keyed hash of the start of its reference, which survives SWIFT's cutting it short
    ADD payer_key bigint,        -- the same of the other party's account
    ADD balance bigint,          -- the running balance after it
    ADD second_of_day integer,
    ADD batch bigint,            -- the same for the payments of one batch entry
    ADD batch_amount bigint,     -- on the first of those: the entry's amount and the bank's reference for it
    ADD batch_reference text COLLATE "C";
ALTER TABLE retracted_line
    ADD part bigint, ADD also_parts bigint[], ADD reference_key bigint, ADD payer_key bigint, ADD balance bigint,
    ADD second_of_day integer, ADD batch bigint, ADD batch_amount bigint, ADD batch_reference text COLLATE "C";
CREATE INDEX statement_line_by_hand ON statement_line (procedure_id) WHERE by_hand;

-- The earlier reconciliations that brought the other pages of the day.
ALTER TABLE statement_day ADD relies_on bigint[];

-- A line that may or may not be one that is stored. It waits here, and counts for nothing until it is found to be another.
CREATE TABLE statement_question (
    id                bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    reconciliation_id bigint NOT NULL,
    twin_id           bigint NOT NULL, -- the stored line
    twin_from         bigint NOT NULL, -- the reconciliation that brought that
    amount            bigint NOT NULL,
    day               date NOT NULL,
    for_people        boolean NOT NULL, -- the two lines contradict each other, and no later statement will settle it
    told              boolean NOT NULL DEFAULT false, -- its day's case has caught up
    channel           text COLLATE "C" NOT NULL,
    ccy               text COLLATE "C" NOT NULL,
    state             text COLLATE "C" NOT NULL DEFAULT 'open', -- open, same, separate or settled
    answered_by       text,
    line              jsonb NOT NULL -- as a row of statement_line
);
CREATE INDEX statement_question_alive ON statement_question (channel, day) WHERE state = 'open' OR NOT told;
CREATE INDEX statement_question_by_reconciliation ON statement_question (reconciliation_id);
