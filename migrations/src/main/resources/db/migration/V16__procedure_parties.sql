-- The accounts in a Procedure besides the one that it is listed under, such as a transfer's payee. It only serves searches
-- and events. A withdrawal or a deposit has no row here.
CREATE TABLE procedure_party (
    account_id   bigint NOT NULL,
    procedure_id bigint NOT NULL,
    PRIMARY KEY (account_id, procedure_id)
);
CREATE INDEX party_by_procedure ON procedure_party (procedure_id);

INSERT INTO procedure_party
SELECT DISTINCT (named #>> '{}')::bigint, id
FROM procedure, jsonb_path_query(details::jsonb, 'strict $.**.account_id') named
WHERE biz_type IN ('transfer', 'split', 'refund', 'adjustment') AND named #>> '{}' <> coalesce(account_id, 0)::text;

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON procedure_party EXECUTE FUNCTION refuse_change();
