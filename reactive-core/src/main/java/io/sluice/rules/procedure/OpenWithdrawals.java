package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import java.util.List;

/** Names an account's withdrawals that had not ended when the batch began. Loading it loads them too. */
public record OpenWithdrawals(AccountId accountId) implements Key<List<ProcedureId>> {}
