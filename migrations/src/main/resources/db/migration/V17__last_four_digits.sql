-- Support finds a customer by the digits that a masked number shows. No payment writes to this table.
CREATE INDEX bank_account_by_last_four ON bank_account (number_masked, id);
