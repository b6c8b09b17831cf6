-- The first two are null for nearly every account.
ALTER TABLE account
    ADD unsettled text, -- the part of `available` that cannot be withdrawn yet, by the day when it can: "20270205=1000 20270208=50"
    ADD overdrawn text, -- its own id while a forced debit has it overdrawn; a user's first account lists all of theirs: "7 9"
    ADD closed boolean NOT NULL DEFAULT false;
