CREATE TABLE payment_file (
    id      text COLLATE "C" PRIMARY KEY,
    number  bigint GENERATED ALWAYS AS IDENTITY UNIQUE, -- the order of lists
    channel text COLLATE "C" NOT NULL,
    body    text NOT NULL -- JSON: everything that the file is written from, with numbers encrypted
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON payment_file EXECUTE FUNCTION refuse_change();
