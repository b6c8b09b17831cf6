package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.rules.cash.withdrawal.WithdrawalProgress;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.procedure.Procedure;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The dishonest participants do try, and their check does notice when the rules let one through. */
class DishonestyTest {
    @Test
    void forgettingWhoStartedATransferByHandIsCaught() {
        assertCaught("What may have been paid by hand is given back only by two people", new Fault() {
            @Override
            public Object fact(Object fact) {
                if (fact instanceof Procedure procedure
                        && procedure.progress() instanceof WithdrawalProgress progress) {
                    progress.startedBy = List.of();
                }
                return fact;
            }
        });
    }

    @Test
    void countingEachAccountByItselfIsCaught() {
        assertCaught("A day's total is what its user has moved|No reason for review is skipped", new Fault() {
            @Override
            public Object fact(Object fact) {
                return fact instanceof Account one
                        ? new Account(
                                one.id(),
                                one.revision(),
                                one.profile(),
                                one.balance(),
                                one.id(),
                                one.dayTotals(),
                                one.restrictions())
                        : fact;
            }
        });
    }

    @Test
    void creditWithoutItsGrantIsCaught() {
        assertCaught("Credit needs its grant", new Fault() {
            @Override
            public Command<?> command(Command<?> command, Store store) {
                return command instanceof AmendAccount amend
                        ? new AmendAccount(amend.id(), null, null, amend.creditLimit(), Firm.SERVICE, amend.remark())
                        : command;
            }
        });
    }

    private static void assertCaught(String promise, Fault fault) {
        assertThatThrownBy(() -> Simulation.run(1, 100, fault, change -> {}))
                .isInstanceOf(Violation.class)
                .hasMessageFindingMatch(promise);
    }
}
