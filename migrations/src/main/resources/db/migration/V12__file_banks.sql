-- What paying by files needs.

-- JSON: the holder's address, and whether the number is an IBAN. The row's seal covers it.
ALTER TABLE bank_account ADD particulars text;

-- No person brought its file: Sluice fetched it, or a service with the grant sent it. So its returns need no approval.
ALTER TABLE reconciliation ADD trusted boolean NOT NULL DEFAULT false;

-- The files that have been taken from a bank's folder. Its content says whether one is new, and the rest saves fetching it again.
CREATE TABLE fetched_file (
    channel    text COLLATE "C" NOT NULL,
    listed_as  text COLLATE "C" NOT NULL, -- a hash of its name, size and time: a name may hold an account's number
    digest     text COLLATE "C" NOT NULL,
    fetched_at timestamptz NOT NULL,
    PRIMARY KEY (channel, listed_as)
);
CREATE INDEX fetched_file_by_content ON fetched_file (channel, digest);
