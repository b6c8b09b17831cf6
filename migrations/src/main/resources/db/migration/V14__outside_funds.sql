-- The account's balance is in the firm's asset system, and its buckets hold only what is on its way.
ALTER TABLE account ADD outside_funds boolean NOT NULL DEFAULT false;
CREATE INDEX account_with_outside_funds ON account (id) WHERE outside_funds;
