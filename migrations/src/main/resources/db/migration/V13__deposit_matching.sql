-- What it takes to find the owner of a credit.

-- The names of holders and their aliases, each under keys that its other spellings share. A former name stays: what is
-- found here is compared with the account as it is now.
CREATE TABLE name_key (
    key     text COLLATE "C" NOT NULL,
    user_id text COLLATE "C" NOT NULL,
    PRIMARY KEY (key, user_id)
);

-- The accounts whose names have yet to be entered there. Only Java can work out a key.
CREATE TABLE name_due (
    id         bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_id bigint NOT NULL
);
INSERT INTO name_due (account_id) SELECT id FROM account ORDER BY id;
CREATE FUNCTION note_name() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO name_due (account_id) VALUES (NEW.id);
    RETURN NULL;
END $$;
CREATE TRIGGER named AFTER INSERT OR UPDATE OF holder_name, aliases ON account FOR EACH ROW EXECUTE FUNCTION note_name();

-- Deposit notices are documents. One that waits is due when it expires.
CREATE UNIQUE INDEX notice_by_reference ON document ((body::json ->> 'reference')) WHERE kind = 'deposit_notice';
CREATE INDEX notice_by_amount ON document (((body::json #>> '{announced,amount,minor_units}')::bigint))
    WHERE kind = 'deposit_notice' AND due_at IS NOT NULL;

-- What has happened since the waiting credits were last looked at: a notice has come, or an upload has been approved.
CREATE TABLE match_due (
    id     bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    notice bigint NOT NULL -- the document's number; 0 for an approval
);
CREATE FUNCTION note_match_due() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO match_due (notice) VALUES (CASE TG_TABLE_NAME WHEN 'document' THEN NEW.number ELSE 0 END);
    RETURN NULL;
END $$;
CREATE TRIGGER announced AFTER INSERT ON document FOR EACH ROW
    WHEN (NEW.kind = 'deposit_notice') EXECUTE FUNCTION note_match_due();
CREATE TRIGGER credits_approved AFTER UPDATE OF state ON review FOR EACH ROW
    WHEN (NEW.kind = 'statement_credits' AND NEW.state = 'APPROVED') EXECUTE FUNCTION note_match_due();

-- What each file said of a credit, until that has its Procedure. The line itself keeps only the first file's words, and
-- cannot say which of them came from a file that a person could have forged.
CREATE TABLE credit_sighting (
    line_id           bigint NOT NULL,
    reconciliation_id bigint NOT NULL,
    sealed            text NOT NULL -- JSON, encrypted with the line's id and amount in it
);
CREATE INDEX credit_sighting_by_line ON credit_sighting (line_id);

-- Credits that are left to people although an account fits, or did.
CREATE TABLE held_credit (
    line_id bigint PRIMARY KEY,
    lasting boolean NOT NULL, -- if not, the doubt is looked into again each time
    why     text NOT NULL
);
