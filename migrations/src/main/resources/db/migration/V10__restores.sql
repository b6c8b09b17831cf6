-- The server on which this database is known to be whole. A copy of the row on any other server shows a restore, a
-- move or a failover. The first node to start fills it in.
CREATE TABLE lineage (
    only_row   boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    identity   text,        -- the cluster, the database and its tables
    timeline   text,        -- every promotion and every recovery to a point in time starts a new one
    noticed_at timestamptz, -- when a node first found another timeline
    restoring  text         -- why commits may be missing, until the database has been made safe
);
INSERT INTO lineage DEFAULT VALUES;

-- The nodes that are running. After a failover each says that it misses nothing, by moving its row to the new timeline.
CREATE TABLE running_node (
    id          text COLLATE "C" PRIMARY KEY,
    timeline    text NOT NULL,
    synchronous boolean NOT NULL, -- its commits wait for a standby
    seen_at     timestamptz NOT NULL
) WITH (fillfactor = 10); -- its few rows are rewritten all the time

-- After a restore, each withdrawal is looked for among the debits that have no Procedure.
CREATE INDEX statement_line_unmatched_by_amount ON statement_line (channel, amount) WHERE procedure_id IS NULL;

-- The business time at which a routine's wake_at was worked out. If that lies ahead, the clock has been set back.
ALTER TABLE job ADD planned_at timestamptz;
