-- A user's first account keeps the day totals of all their accounts, and is locked along with any of them.
ALTER TABLE account ADD first_id bigint;
UPDATE account SET first_id = firsts.id
FROM (SELECT user_id, min(id) AS id FROM account GROUP BY user_id) firsts WHERE firsts.user_id = account.user_id;
ALTER TABLE account ALTER first_id SET NOT NULL;
CREATE UNIQUE INDEX account_first_of_user ON account (user_id) WHERE id = first_id;

-- A keyed hash that binds the encrypted number to its row. It is 0 until the first node to start, which has the keys, fills it in.
ALTER TABLE bank_account ADD seal bigint NOT NULL DEFAULT 0;
ALTER TABLE bank_account ALTER seal DROP DEFAULT;

-- Quotes around an Idempotency-Key are the header's syntax. A key that was stored with them is found without them too.
INSERT INTO procedure_key (procedure_id, key, scope)
SELECT procedure_id, regexp_replace(substr(key, 2, length(key) - 2), '\\(.)', '\1', 'g'), scope FROM procedure_key
WHERE key LIKE '"%' AND scope LIKE 'request:%' AND key ~ '^"([^"\\]|\\["\\])+"$'
ON CONFLICT DO NOTHING;
