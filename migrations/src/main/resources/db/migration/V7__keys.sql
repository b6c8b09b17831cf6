ALTER TABLE feed_head DROP key_check;

-- Which keys this database has been written with, so that a node which lacks one of them does not start.
CREATE TABLE key_register (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    used     text[] NOT NULL, -- fingerprints: "audit:…" and "encryption:…"
    wrapped  text NOT NULL    -- under one of those encryption keys: the key of number_digest, then the retired keys
);
