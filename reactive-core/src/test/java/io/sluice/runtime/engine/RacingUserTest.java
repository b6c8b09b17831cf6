package io.sluice.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;

/** One user's accounts, on two nodes at once. */
class RacingUserTest {
    @Test
    void racingRequestsCannotSlipUnderAThresholdTogether() {
        var database = TestDatabase.create();
        var clock = new TestClock();
        try (var one = new Rig(database, clock);
                var other = new Rig(database, clock)) {
            BankAccountId payee = one.run(new RegisterBankAccount(
                            "racer", "manual", one.node.vault().seal("11112222"), "Holder", null, Rig.SERVICE))
                    .value()
                    .id();
            List<AccountId> accounts = both(
                            one,
                            other,
                            8,
                            index -> new OpenAccount(
                                    new Account.Profile(
                                            "racer",
                                            new Account.Identity("T" + index, Market.HK, Rig.HKD),
                                            "Holder",
                                            List.of(),
                                            false,
                                            100_000_000),
                                    Rig.SERVICE))
                    .stream()
                    .map(Account::id)
                    .toList();

            List<Procedure> withdrawals = both(
                    one,
                    other,
                    160,
                    index -> Rig.withdrawal(new Rig.Client("racer", accounts.get(index % 8), payee), "10000.00"));

            assertThat(withdrawals)
                    .filteredOn(withdrawal -> withdrawal.state() != State.MANUAL_CONFIRM)
                    .hasSize(40);
            assertThat(one.findings()).isEmpty();
        }
    }

    @Test
    void aSuspensionFindsTheWithdrawalsThatAreCommittedWithIt() {
        try (var rig = new Rig(TestDatabase.create(), new TestClock())) {
            Rig.Client client = rig.client("manual", "11112222", "1000.00");
            List<Command<?>> commands = new ArrayList<>(Stream.generate(() -> Rig.withdrawal(client, "1.00"))
                    .limit(200)
                    .toList());
            commands.add(150, new SuspendAccount(client.account(), true, Rig.SUPERVISOR, "Court order"));

            rig.runAll(commands);

            assertThat(rig.database.number("SELECT count(*) FROM procedure WHERE reason_code = 'account_suspended'"))
                    .isEqualTo(200);
            assertThat(rig.findings()).isEmpty();
        }
    }

    private static <T> List<T> both(Rig one, Rig other, int count, IntFunction<Command<Created<T>>> command) {
        return Flux.range(0, count)
                .flatMap(index -> (index % 2 == 0 ? one : other).submitPatiently(command.apply(index)))
                .map(Created::value)
                .collectList()
                .block();
    }
}
