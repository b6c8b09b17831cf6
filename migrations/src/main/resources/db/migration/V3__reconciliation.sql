-- Reconciliation and moving in. A statement's CNY is stored as CNH, which is what the books call it.

-- Postings arrive in the order of time, so this finds one day's at almost no cost to the writers.
CREATE INDEX posting_by_time ON posting USING brin (created_at, batch_id) WITH (autosummarize = on);
CREATE INDEX procedure_adjustments ON procedure (id) WHERE biz_type = 'adjustment';

-- One statement file, held against the books.
CREATE TABLE reconciliation (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    started_at timestamptz NOT NULL,
    first_day  date NOT NULL,
    last_day   date NOT NULL,
    earliest   date, -- the days of its lines, which may lie outside those that it speaks for
    latest     date,
    channel    text COLLATE "C" NOT NULL,
    operator   text NOT NULL,
    state      text COLLATE "C" NOT NULL,
    failure    text,
    result     text -- JSON
);
CREATE INDEX reconciliation_by_day ON reconciliation (channel, last_day);
CREATE INDEX reconciliation_running ON reconciliation (channel) WHERE state = 'running';

-- Up to when the statements so far speak for a day. An empty ccy stands for every currency.
CREATE TABLE statement_day (
    reconciliation_id bigint NOT NULL DEFAULT 0,
    until   timestamptz NOT NULL,
    day     date NOT NULL,
    channel text COLLATE "C" NOT NULL,
    ccy     text COLLATE "C" NOT NULL,
    PRIMARY KEY (channel, day, ccy, reconciliation_id)
);

-- Each movement that a bank has shown, once, however many statements it came in.
CREATE TABLE statement_line (
    id                bigint GENERATED ALWAYS AS IDENTITY (CACHE 1000),
    reconciliation_id bigint NOT NULL,
    procedure_id      bigint,
    amount            bigint NOT NULL, -- negative for a debit
    day               date NOT NULL,
    late              boolean NOT NULL, -- in the last minutes before midnight
    by_hand           boolean NOT NULL DEFAULT false, -- a person found its Procedure, and no reference did
    channel           text COLLATE "C" NOT NULL,
    ccy               text COLLATE "C" NOT NULL,
    reference         text COLLATE "C",
    bank_reference    text COLLATE "C",
    narrative         text COLLATE "C", -- with long numbers masked
    counterparty      text,
    mark              bigint NOT NULL DEFAULT 0, -- a keyed hash of what tells it from other lines of its day and amount
    ours              boolean NOT NULL DEFAULT false, -- it carries our reference
    also_in           bigint[], -- the later reconciliations whose files showed it too
    sealed_reference  text,     -- as it came, encrypted, if it had no Procedure and had to be masked
    sealed_narrative  text      -- the same, for a credit
);
CREATE INDEX statement_line_by_day ON statement_line (day);
CREATE INDEX statement_line_by_procedure ON statement_line (procedure_id) WHERE procedure_id IS NOT NULL;
CREATE INDEX statement_line_unmatched ON statement_line (id) WHERE procedure_id IS NULL;

-- The lines that only a retracted file had.
CREATE TABLE retracted_line (LIKE statement_line);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON retracted_line EXECUTE FUNCTION refuse_change();

-- About one Procedure, or one line that has none. Its case follows it: `told` is false until the case has caught up.
CREATE TABLE difference (
    id           bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    procedure_id bigint NOT NULL, -- 0 for a line
    line_id      bigint NOT NULL, -- 0 for a Procedure
    version      integer NOT NULL, -- the Procedure's, when it was last judged
    day          date NOT NULL,
    explained    boolean NOT NULL DEFAULT false,
    told         boolean NOT NULL DEFAULT false,
    channel      text COLLATE "C" NOT NULL,
    kind         text COLLATE "C" NOT NULL,
    case_id      text COLLATE "C" NOT NULL,
    body         text NOT NULL, -- JSON
    UNIQUE (procedure_id, line_id, kind)
);
CREATE INDEX difference_by_case ON difference (case_id);
CREATE INDEX difference_alive ON difference (channel, id) WHERE NOT explained OR NOT told;

CREATE TABLE reconciliation_difference (
    reconciliation_id bigint NOT NULL,
    difference_id     bigint NOT NULL,
    PRIMARY KEY (reconciliation_id, difference_id)
);

-- What lies between a bank's house account and its closing balance: the bank's side less ours.
CREATE TABLE reconciliation_item (
    reconciliation_id bigint NOT NULL,
    ordinal           bigint NOT NULL,
    procedure_id      bigint NOT NULL,
    line_id           bigint NOT NULL,
    amount            bigint NOT NULL,
    ccy               text COLLATE "C" NOT NULL,
    reference         text,
    PRIMARY KEY (reconciliation_id, ordinal)
);

-- Procedures that the bank dates on another day than we do, until the hourly job has noted it.
CREATE TABLE bank_date (
    procedure_id bigint PRIMARY KEY,
    day          date NOT NULL
);

-- A firm's records from its former system. They take effect once a review with the transaction_id import-ID approves.
CREATE TABLE firm_import (
    id       bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    rows     integer NOT NULL,
    applied  integer NOT NULL DEFAULT 0, -- the rows up to this ordinal are done
    finished boolean NOT NULL DEFAULT false,
    digest   text COLLATE "C" NOT NULL,
    summary  text NOT NULL, -- JSON
    failure  text
);
CREATE INDEX firm_import_by_digest ON firm_import (digest);

CREATE TABLE import_row (
    import_id bigint NOT NULL,
    ordinal   integer NOT NULL, -- accounts come first
    place     text NOT NULL,    -- where it was in the file
    kind      text NOT NULL,
    body      text NOT NULL,    -- JSON, with bank account numbers sealed
    fault     text,             -- why it could not be applied after all
    PRIMARY KEY (import_id, ordinal)
);
