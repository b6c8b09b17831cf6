-- The account's balance is in the firm's asset system, and its buckets hold only what is on its way.
ALTER TABLE account ADD outside_funds boolean NOT NULL DEFAULT false;
CREATE INDEX account_with_outside_funds ON account (id) WHERE outside_funds;

-- What the asset system was asked, and what it said: one row when a step is recorded, and one for its answer.
CREATE TABLE funds_step (
    procedure_id bigint NOT NULL,
    account_id   bigint NOT NULL,
    amount       bigint NOT NULL CHECK (amount > 0),
    created_at   timestamptz NOT NULL,
    number       integer NOT NULL,          -- counts the Procedure's steps
    outcome      text COLLATE "C" NOT NULL, -- pending, and then done or refused
    id           text COLLATE "C" NOT NULL,
    kind         text COLLATE "C" NOT NULL,
    ccy          text COLLATE "C" NOT NULL,
    freeze_id    text COLLATE "C",
    reason       text,
    PRIMARY KEY (procedure_id, number, outcome)
);
CREATE INDEX funds_step_by_time ON funds_step (created_at, procedure_id, number) WHERE outcome = 'pending';
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON funds_step EXECUTE FUNCTION refuse_change();

-- The state that a Procedure's postings are in. It is ahead of `state` while the last step waits for the asset system.
CREATE FUNCTION decided_state(state text, progress text) RETURNS text LANGUAGE sql IMMUTABLE AS $$
    SELECT CASE WHEN progress LIKE '%"ahead":%' THEN coalesce(progress::jsonb #>> '{outside,ahead,-1}', state) ELSE state END
$$;
