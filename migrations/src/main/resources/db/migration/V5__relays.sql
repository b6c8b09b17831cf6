-- How far Kafka and each webhook have been given the feed. It has no epoch: a backup holds both it and its feed.
CREATE TABLE feed_follower (
    name          text COLLATE "C" PRIMARY KEY,
    position      bigint NOT NULL,
    delivered     integer NOT NULL, -- how many of that batch's events are delivered
    failure       text,             -- why the next delivery keeps failing
    failing_since timestamptz
) WITH (fillfactor = 10); -- its few rows are rewritten all the time

CREATE TABLE webhook (
    id            bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    revision      integer NOT NULL DEFAULT 1,
    created_at    timestamptz NOT NULL,
    paused        boolean NOT NULL DEFAULT true,
    url           text NOT NULL,
    event_types   text NOT NULL, -- with spaces between
    description   text NOT NULL,
    secret_cipher text NOT NULL
);

-- The trace that a Procedure's request belongs to. Only sampled requests have a row, and only for some days.
CREATE TABLE procedure_trace (
    procedure_id bigint PRIMARY KEY,
    created_at   timestamptz NOT NULL DEFAULT now(),
    traceparent  text NOT NULL
);
CREATE INDEX procedure_trace_by_time ON procedure_trace (created_at);
