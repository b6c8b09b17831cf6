package io.sluice.rules.exposure;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.ProcedureId;
import java.util.List;
import org.junit.jupiter.api.Test;

/** 0.1.0 let people settle a case between the customer and the firm, and leave the bank's account as it was. */
class FormerCorrectionsTest {
    private static final Currency HKD = Currency.of("HKD");
    private static final Side CUSTOMER = Side.customer(new AccountId(7));
    private static final Side FEES = Side.house(Book.FEES);
    private static final Side BANK = Side.house(Book.bank("hase"));

    @Test
    void aCustomerWhomTheFirmHasPaidIsNotOfferedTheMoneyAgain() {
        assertThat(offerAfter(FEES, CUSTOMER, 95, 95)).isEqualTo(new Case.Offer(BANK, FEES, new Money(95, HKD)));
    }

    @Test
    void aCustomerWhoHasPaidTheFirmIsNotAskedAgain() {
        assertThat(offerAfter(CUSTOMER, FEES, 70, -70)).isEqualTo(new Case.Offer(FEES, BANK, new Money(70, HKD)));
    }

    private static Case.Offer offerAfter(Side from, Side to, long amount, long open) {
        var correction = new Correction(new ProcedureId(2), from, to, new Money(amount, HKD), true, List.of());
        Exposure exposure = Exposure.unsaved(Exposure.Id.of(new ProcedureId(1)), "hase")
                .with(Exposure.Inputs.NONE.withCorrections(List.of(correction)));
        var books = new BankFigures(exposure, HKD, 0, CUSTOMER);
        return books.offer(books.of(List.of(new Money(open, HKD))));
    }
}
