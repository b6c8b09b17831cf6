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

-- Day totals were one account's withdrawals, "20270205=1000". They become its user's, "out:HKD:20270205=1000".
WITH days AS (
    SELECT first_id, 'out:' || ccy || ':' || split_part(total, '=', 1) AS day, sum(split_part(total, '=', 2)::bigint) AS amount
    FROM account, unnest(string_to_array(day_totals, ' ')) total GROUP BY 1, 2),
users AS (SELECT first_id, string_agg(day || '=' || amount, ' ') AS totals FROM days GROUP BY 1)
UPDATE account SET day_totals = coalesce(users.totals, '')
FROM account own LEFT JOIN users ON users.first_id = own.id
WHERE own.id = account.id AND account.day_totals <> coalesce(users.totals, '');

-- A withdrawal remembers who has ever started paying it by hand.
UPDATE procedure SET progress = (progress::jsonb || jsonb_build_object('started_by', started.people))::text
FROM (
    SELECT id, jsonb_agg(DISTINCT operator) AS people FROM procedure JOIN flow ON procedure_id = id
    WHERE biz_type = 'cash_withdraw'
      AND from_state = 'pending/deduct_done' AND to_state = 'pending/transfer_manual'
    GROUP BY id) started
WHERE started.id = procedure.id;
