-- Split rules, customers' authorisations, merchants' settlement schedules and their payouts.
CREATE TABLE document (
    id         text COLLATE "C" PRIMARY KEY, -- kind:id
    number     bigint GENERATED ALWAYS AS IDENTITY, -- the order of lists
    account_id bigint,
    due_at     timestamptz,
    revision   integer NOT NULL,
    kind       text COLLATE "C" NOT NULL,
    body       text NOT NULL -- JSON
);
CREATE INDEX document_by_kind ON document (kind, number);
CREATE INDEX document_by_account ON document (account_id, kind, number) WHERE account_id IS NOT NULL;
CREATE INDEX document_due ON document (due_at) WHERE due_at IS NOT NULL;

CREATE INDEX procedure_at_provider ON procedure (channel, created_at)
    WHERE biz_type IN ('split', 'refund') AND channel IS NOT NULL;
