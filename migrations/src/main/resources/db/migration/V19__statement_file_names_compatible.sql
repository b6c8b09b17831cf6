-- What the uploaded file was called, with anything that could be an account's number masked.
ALTER TABLE reconciliation ADD COLUMN file_name text;
