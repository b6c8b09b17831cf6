package io.sluice.rules.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    @ParameterizedTest
    @CsvSource({
        "Chan Tai Man, CHAN  TAIMAN, true",
        "Chan Tai Man, Ｃｈａｎ\u3000Ｔａｉ\u3000Ｍａｎ, true",
        "Chan Tai Man, Chan\u00a0Tai\u200bMan, true",
        "陳大文, 陳\u3000大文, true",
        "Strauß, STRAUSS, true",
        "Jos\u00e9, Jose\u0301, true",
        "Jos\u00e9, Jose, false",
        "陳大文, 陈大文, false",
        "Chan Tai Man, Tai Man Chan, false",
        "Chan Tai Man, Chan Tai Ming, false"
    })
    void compareWithoutRegardToCaseSpacingAndWidth(String one, String other, boolean same) {
        assertThat(Names.same(one, other)).isEqualTo(same);
    }
}
