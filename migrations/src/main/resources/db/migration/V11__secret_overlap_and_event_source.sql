-- The secret before the last change. Deliveries are signed with it too, until the receiver has had time to switch.
ALTER TABLE webhook ADD previous_secret_cipher text, ADD previous_secret_until timestamptz;

-- The admin who registered it and their Idempotency-Key, if they sent one.
ALTER TABLE webhook ADD request_key text COLLATE "C" UNIQUE;

-- The `source` of this deployment's CloudEvents. Events' ids are unique only within it.
CREATE TABLE event_source (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    source   text NOT NULL CHECK (source ~ '^[!-~]{1,255}$')
);
INSERT INTO event_source (source) VALUES ('/sluice/' || gen_random_uuid());
