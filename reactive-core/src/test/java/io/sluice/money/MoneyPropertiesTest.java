package io.sluice.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class MoneyPropertiesTest {
    @Provide
    Arbitrary<Money> amounts() {
        List<Currency> currencies = Currency.all().stream()
                .sorted(Comparator.comparing(Currency::code))
                .toList();
        return Arbitraries.longs()
                .between(0, Money.MAX_MINOR_UNITS)
                .flatMap(minorUnits -> Arbitraries.of(currencies).map(ccy -> new Money(minorUnits, ccy)));
    }

    @Property(tries = 500, seed = "1")
    void whatIsWrittenReadsBackTheSame(@ForAll("amounts") Money amount) {
        assertThat(Money.parse(amount.decimal(), amount.ccy())).isEqualTo(amount);
        assertThat(Money.exactly(new BigDecimal(amount.decimal()).setScale(9), amount.ccy()))
                .contains(amount);
    }

    @Property(tries = 500, seed = "2")
    void oneMoreDecimalIsNeverRounded(@ForAll("amounts") Money amount) {
        String tooFine = amount.decimal() + (amount.ccy().decimals() == 0 ? ".4" : "4");

        assertThatThrownBy(() -> Money.parse(tooFine, amount.ccy())).hasMessageContaining("decimals");
        assertThat(Money.exactly(new BigDecimal(tooFine), amount.ccy())).isEmpty();
    }
}
