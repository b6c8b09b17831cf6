-- A later line is held against the payer of the retracted one that a deposit was booked from.
CREATE INDEX retracted_line_by_hand ON retracted_line (procedure_id) WHERE by_hand;
