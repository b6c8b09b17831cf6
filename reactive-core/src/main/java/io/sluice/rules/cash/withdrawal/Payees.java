package io.sluice.rules.cash.withdrawal;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Decision;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import org.jspecify.annotations.Nullable;

/** Whom money that leaves by hand or in a file is paid to. */
public final class Payees {
    /** The terms of a Procedure that may pay someone who has registered no bank account. */
    public interface Unregistered {
        /** In the shape of a bank account that has the Procedure's own number. Null if it names nobody. */
        @Nullable
        BankAccount asBankAccount(ProcedureId id);
    }

    private Payees() {}

    /** Null for a Procedure that pays nobody whose account Sluice knows. */
    public static @Nullable BankAccountId idOf(Procedure payment) {
        BankAccount unregistered = unregistered(payment);
        return unregistered != null
                ? unregistered.id()
                : payment.terms().bizType() == BizType.CASH_WITHDRAW
                        ? payment.terms().bankAccountId()
                        : null;
    }

    /** For a Procedure that has {@linkplain #idOf one}. */
    public static BankAccount of(Decision decision, ProcedureId id) {
        Procedure payment = decision.get(id);
        BankAccount unregistered = unregistered(payment);
        return unregistered != null ? unregistered : decision.get(requireNonNull(idOf(payment)));
    }

    private static @Nullable BankAccount unregistered(Procedure payment) {
        return payment.terms().details() instanceof Unregistered details ? details.asBankAccount(payment.id()) : null;
    }
}
