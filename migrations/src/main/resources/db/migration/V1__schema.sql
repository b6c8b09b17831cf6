-- Amounts are whole minor units. Text that is compared or indexed uses the "C" collation: it is the
-- cheapest, and its order does not change with the operating system. There are no foreign keys, because
-- each would cost a lookup for every row on the write path; `sluice verify` checks the references.

-- Numbers accounts, bank accounts and Procedures. A Procedure's number is also its reference at the bank.
CREATE SEQUENCE record_id;
CREATE SEQUENCE batch_id;

CREATE TABLE account (
    id           bigint PRIMARY KEY,
    revision     integer NOT NULL,
    available    bigint NOT NULL,
    frozen       bigint NOT NULL CHECK (frozen >= 0),
    in_transit   bigint NOT NULL CHECK (in_transit >= 0),
    credit_limit bigint NOT NULL,
    suspended    boolean NOT NULL,
    user_id      text COLLATE "C" NOT NULL,
    trade_acc_id text COLLATE "C" NOT NULL,
    market       text COLLATE "C" NOT NULL,
    ccy          text COLLATE "C" NOT NULL,
    holder_name  text NOT NULL,
    aliases      text,          -- a JSON list
    day_totals   text NOT NULL, -- withdrawals by transaction date: "20270205=1000 20270210=50"
    UNIQUE (trade_acc_id, market, ccy)
) WITH (fillfactor = 50); -- leaves room to update a balance within its page, touching no index
CREATE INDEX account_by_user ON account (user_id);

CREATE TABLE bank_account (
    id            bigint PRIMARY KEY,
    revision      integer NOT NULL,
    user_id       text COLLATE "C" NOT NULL,
    channel       text COLLATE "C" NOT NULL,
    number_cipher text NOT NULL,
    number_digest text COLLATE "C" NOT NULL, -- keyed, so that equal numbers can be found without decrypting
    number_masked text NOT NULL,
    holder_name   text NOT NULL,
    bank_code     text,
    mandate       text NOT NULL,
    closing       boolean NOT NULL, -- the bank has yet to confirm that the mandate is closed
    last_notice   bigint NOT NULL,  -- the sequence of the bank's last notice about the mandate
    UNIQUE (user_id, channel, number_digest)
);
CREATE INDEX bank_account_by_number ON bank_account (number_digest);

CREATE TABLE procedure (
    -- The voucher, which never changes.
    id               bigint PRIMARY KEY,
    created_at       timestamptz NOT NULL,
    account_id       bigint,
    bank_account_id  bigint,
    amount           bigint NOT NULL,
    fee              bigint NOT NULL,
    biz_type         text COLLATE "C" NOT NULL,
    ccy              text COLLATE "C" NOT NULL,
    channel          text COLLATE "C",
    user_id          text COLLATE "C",
    trade_acc_id     text COLLATE "C",
    market           text COLLATE "C",
    business_key     text COLLATE "C",
    details          text, -- JSON: the terms that only this biz_type has
    payee_name       text,
    bank_ref_id      text COLLATE "C",
    source           text NOT NULL,
    caller           text NOT NULL,
    caller_address   text,
    -- Where it stands.
    state            text COLLATE "C" NOT NULL, -- status/ext_status
    version          integer NOT NULL,          -- the number of its Flows
    revision         integer NOT NULL,          -- counts every write, with or without a Flow
    transaction_date integer NOT NULL,          -- YYYYMMDD
    updated_at       timestamptz NOT NULL,
    attention        text COLLATE "C",
    reason_code      text,
    reason           text,
    transfer_ref_id  text COLLATE "C",
    progress         text NOT NULL -- JSON: what the rules remember between steps
);
CREATE INDEX procedure_by_account ON procedure (account_id, id);
-- Nearly every Procedure ends well and needs nobody, so these two stay small.
CREATE INDEX procedure_by_state ON procedure (state, id) WHERE state NOT LIKE 'end\_ok/%';
CREATE INDEX procedure_by_attention ON procedure (id) WHERE attention IS NOT NULL;
-- For searches. A withdrawal enters these only once the bank has answered; until then procedure_by_state finds it.
CREATE INDEX procedure_by_type ON procedure (biz_type, id) WHERE state <> 'pending/transfer_auto';
CREATE INDEX procedure_by_channel ON procedure (channel, id) WHERE state <> 'pending/transfer_auto' AND channel IS NOT NULL;
CREATE INDEX procedure_by_amount ON procedure (amount, id) WHERE state <> 'pending/transfer_auto';
CREATE INDEX procedure_by_time ON procedure (created_at) WHERE state <> 'pending/transfer_auto';

-- Every key that stops a repeat or finds a Procedure: idempotency keys, business keys, banks' references.
CREATE TABLE procedure_key (
    procedure_id bigint NOT NULL,
    key          text COLLATE "C" NOT NULL,
    scope        text COLLATE "C" NOT NULL,
    PRIMARY KEY (key, scope)
);

CREATE TABLE flow (
    procedure_id bigint NOT NULL,
    batch_id     bigint NOT NULL,
    seal         bigint NOT NULL, -- keyed hash of this row, its postings and, for version 1, the voucher
    created_at   timestamptz NOT NULL,
    version      integer NOT NULL,
    from_state   text,
    to_state     text NOT NULL,
    operator     text NOT NULL,
    remark       text,
    review_id    text,
    reason_code  text,
    attention    text,
    PRIMARY KEY (procedure_id, version)
);

-- One amount from one book to another. A book is a bucket of account_id (available, frozen, in_transit) or
-- a house account (bank:<channel>, suspense, fees, clearing:<name>). account_id is 0 between house accounts.
CREATE TABLE posting (
    account_id       bigint NOT NULL,
    batch_id         bigint NOT NULL,
    procedure_id     bigint NOT NULL,
    amount           bigint NOT NULL CHECK (amount > 0),
    available_after  bigint NOT NULL,
    frozen_after     bigint NOT NULL,
    in_transit_after bigint NOT NULL,
    created_at       timestamptz NOT NULL,
    ordinal          integer NOT NULL, -- its place in the batch
    version          integer NOT NULL, -- the Flow that made it
    ccy              text COLLATE "C" NOT NULL,
    from_book        text COLLATE "C" NOT NULL,
    to_book          text COLLATE "C" NOT NULL,
    PRIMARY KEY (account_id, batch_id, ordinal)
);

-- One exchange with a bank, masked. `sent` is null when the bank spoke unasked.
CREATE TABLE bank_message (
    procedure_id bigint NOT NULL,
    created_at   timestamptz NOT NULL,
    revision     integer NOT NULL,
    kind         text NOT NULL,
    result       text NOT NULL,
    sent         text,
    received     text,
    PRIMARY KEY (procedure_id, revision)
);

-- Work that is due at a business time. A job is replaced by every write to its subject, and is void once
-- the subject's revision has moved on.
CREATE TABLE job (
    account_id  bigint,
    wake_at     timestamptz, -- any node may take it from then
    call_at     timestamptz, -- a node that can reach `channel` may take it from then
    lease_until timestamptz, -- on the database's clock
    revision    integer NOT NULL,
    leases      integer NOT NULL DEFAULT 0, -- how often it was taken without being finished
    follows_settings boolean NOT NULL,      -- a change of calendar or a resumed channel wakes it
    subject     text COLLATE "C" PRIMARY KEY, -- kind:id
    channel     text COLLATE "C",
    cursor      text -- how far a recurring job has read
) WITH (autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 20000, vacuum_truncate = false);
CREATE INDEX job_to_wake ON job (wake_at) WHERE lease_until IS NULL AND wake_at IS NOT NULL;
CREATE INDEX job_to_call ON job (channel, call_at) WHERE lease_until IS NULL AND call_at IS NOT NULL;
CREATE INDEX job_leased ON job (lease_until) WHERE lease_until IS NOT NULL;

CREATE TABLE review (
    id             text COLLATE "C" PRIMARY KEY,
    number         bigint GENERATED ALWAYS AS IDENTITY UNIQUE, -- the order of lists
    revision       integer NOT NULL,
    procedure_id   bigint,
    opened_at      timestamptz NOT NULL,
    risk           integer NOT NULL,
    kind           text NOT NULL,
    state          text COLLATE "C" NOT NULL,
    assignee       text COLLATE "C",
    supervisors_only boolean NOT NULL,
    transaction_id text COLLATE "C",
    subject        text NOT NULL, -- JSON: what is to be decided
    body           text NOT NULL  -- JSON: the facts that it was opened on, and where it stands
);
CREATE INDEX review_by_state ON review (state, number);
CREATE INDEX review_by_procedure ON review (procedure_id);
CREATE INDEX review_by_transaction ON review (transaction_id) WHERE transaction_id IS NOT NULL;
CREATE INDEX review_by_time ON review (opened_at);

CREATE TABLE operations_case (
    id           text COLLATE "C" PRIMARY KEY, -- derived from its cause, so one cause gives one case
    number       bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    revision     integer NOT NULL,
    procedure_id bigint,
    open         boolean NOT NULL,
    kind         text NOT NULL,
    priority     text NOT NULL,
    body         text NOT NULL -- JSON
);
CREATE INDEX case_by_state ON operations_case (open, number);
CREATE INDEX case_by_procedure ON operations_case (procedure_id);

-- What admins and supervisors change while Sluice runs. Nodes read the rows past the revision that they know.
CREATE TABLE setting (
    revision bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    kind     text NOT NULL,
    body     text NOT NULL -- JSON; the latest row for a subject holds
);

-- The history of everything but Procedures: votes, comments, and changes to accounts, mandates and settings.
CREATE TABLE audit_entry (
    batch_id   bigint NOT NULL,
    seal       bigint NOT NULL,
    created_at timestamptz NOT NULL,
    ordinal    integer NOT NULL,
    topic      text COLLATE "C" NOT NULL,
    subject_id text COLLATE "C" NOT NULL,
    action     text NOT NULL,
    operator   text NOT NULL,
    remark     text,
    data       text NOT NULL, -- JSON
    PRIMARY KEY (batch_id, ordinal)
);
CREATE INDEX audit_entry_by_subject ON audit_entry (topic, subject_id, batch_id);

-- One row for each commit. The sequencer fills in `position` and `chain` afterwards: that order is the event
-- feed and the audit chain. A row with no `mac` stands in for a commit that is known never to have happened.
CREATE TABLE batch (
    id       bigint PRIMARY KEY,
    position bigint UNIQUE,
    content  bigint NOT NULL,   -- the XOR of the seals of its Flows and audit entries
    flows    bytea NOT NULL,    -- for each Procedure: its id, and its first and last version here
    entries  text,              -- a JSON list: the topic and subject of each audit entry
    mac      bytea,
    chain    bytea
);
ALTER TABLE batch ALTER flows SET STORAGE EXTERNAL; -- not worth compressing
CREATE INDEX batch_to_sequence ON batch (id) WHERE position IS NULL AND mac IS NOT NULL;

CREATE TABLE feed_head (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    epoch    integer NOT NULL,
    position bigint NOT NULL,
    chain    bytea NOT NULL
);
INSERT INTO feed_head (epoch, position, chain) VALUES (1, 0, '');

-- Which keys this database has been written with, so that a node which lacks one of them does not start.
CREATE TABLE key_register (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    used     text[] NOT NULL, -- fingerprints: "audit:…" and "encryption:…"
    wrapped  text NOT NULL    -- under one of those encryption keys: the key of number_digest, then the retired keys
);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% on % is refused: history is append-only', TG_OP, TG_TABLE_NAME
        USING ERRCODE = 'insufficient_privilege';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON flow EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON posting EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entry EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON bank_message EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON procedure_key EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON setting EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OF id, content, flows, entries, mac OR DELETE OR TRUNCATE ON batch
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER sequenced_once BEFORE UPDATE ON batch FOR EACH ROW WHEN (OLD.position IS NOT NULL)
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER fixed_voucher
    BEFORE UPDATE OF id, created_at, account_id, bank_account_id, amount, fee, biz_type, ccy, channel, user_id,
        trade_acc_id, market, business_key, details, payee_name, bank_ref_id, source, caller, caller_address
    OR DELETE OR TRUNCATE ON procedure EXECUTE FUNCTION refuse_change();
