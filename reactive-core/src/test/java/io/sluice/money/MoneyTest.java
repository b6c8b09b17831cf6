package io.sluice.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoneyTest {
    @ParameterizedTest
    @CsvSource({
        "100, HKD, 10000",
        "100.5, CNH, 10050",
        "0.07, USD, 7",
        "100, JPY, 100",
        "1.234, KWD, 1234",
        "10000000000000.00, USD, 1000000000000000"
    })
    void readsExactly(String text, String ccy, long minorUnits) {
        assertThat(Money.parse(text, Currency.of(ccy)).minorUnits()).isEqualTo(minorUnits);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1.001                | USD | more than the 2 decimals
            1.0                  | JPY | more than the 0 decimals
            -1                   | USD | must not be negative
            10000000000000.01    | USD | at most 10000000000000.00
            99999999999999999999 | USD | at most
            1e3                  | USD | plain decimal
            1,000                | USD | plain decimal
            ' 1'                 | USD | plain decimal
            .5                   | USD | plain decimal
            １００               | USD | plain decimal
            ''                   | USD | plain decimal
            1                    | usd | ISO 4217
            1                    | XAU | ISO 4217
            """)
    void saysWhatIsWrong(String text, String ccy, String fault) {
        assertThatThrownBy(() -> Money.parse(text, Currency.of(ccy)))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(fault);
    }
}
