package io.sluice.rules.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private static final String LONG = "WOLFESCHLEGELSTEIN Maximilian Alexander Hubert";

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        CHAN Tai Man         | CHAN  TAIMAN
        CHAN Tai Man         | Ｃｈａｎ　Ｔａｉ　Ｍａｎ
        CHAN Tai Man         | TAI MAN CHAN
        CHAN Tai Man         | TAIMANCHAN
        CHAN Tai Man         | Tai-man CHAN
        CHAN Tai Man         | CHAN, TAI MAN
        CHAN Tai Man         | MR CHAN TAI MAN
        CHAN Tai Man         | Mr. Tai Man Chan
        CHAN Tai Man         | CHAN, MR TAI MAN
        CHAN Tai Man         | CHAN TAI MAN MR
        Tai Man Chan         | CHAN TAI MAN
        AU YEUNG Tai Man     | TAI MAN AU YEUNG
        AU YEUNG TAI MAN     | TAI MAN AU-YEUNG
        WANG Xiaoming        | XIAO MING WANG
        陳大文               | 陈大文
        陈大文               | 陳　大文先生
        陳大文               | 大文 陳
        Strauß               | STRAUSS
        Jos\u00e9            | Jose\u0301
        O'Brien Sean         | SEAN OBRIEN
        MS Trading           | MSTRADING
        """)
    void areTheSame(String holder, String other) {
        assertThat(Names.same(holder, other)).isTrue();
        assertThat(Name.of(other).searchKeys())
                .containsAnyElementsOf(Name.of(holder).indexKeys());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        CHAN Tai Man | CHAN MAN TAI
        CHAN TAI MAN | CHAN MAN TAI
        CHAN Tai Man | MAN CHAN TAI
        CHAN Tai Man | CHAN TAI MING
        CHAN Tai Man | CHAN TAI
        CHAN Tai Man | CHAN T M
        CHAN Tai Man | CHAN TAI MAN AND LEE SIU MING
        CHAN Tai Man | MR AND MRS CHAN TAI MAN
        LI Wei       | WEI, LI
        CHAN MS      | CHAN
        陳大文       | 陳文大
        陳大文       | 陳大文太太
        林方         | 方林
        陳文         | 陳*文
        陳文         | 陳\ue000文
        Jos\u00e9    | Jose
        -            | .
        """)
    void differ(String holder, String other) {
        assertThat(Names.same(holder, other)).isFalse();
    }

    @Test
    void aNameIsCutOnlyWhereABanksFieldEnds() {
        assertThat(Names.same(LONG, LONG.substring(0, 35))).isTrue();
        assertThat(Names.same(LONG, "MR MAXIMILIAN ALEXANDER HUBERT WOLF")).isTrue();
        assertThat(Name.of(LONG.substring(0, 35)).searchKeys())
                .containsAnyElementsOf(Name.of(LONG).indexKeys());
        assertThat(Names.same(LONG, LONG.substring(0, 22))).isFalse();
        assertThat(Name.of(LONG.substring(0, 22), Set.of(22)).is(Name.of(LONG))).isTrue();
        assertThat(Names.same(LONG.substring(0, 35), LONG)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "CHAN T** M**, true",
        "T** M** CHAN, true",
        "CHAN S** M**, false",
        "CHAN TAI MAN*, false",
        "LEE T*, false"
    })
    void aMaskShowsTheHoldersLettersOrAnothers(String masked, boolean fits) {
        assertThat(Name.of(masked).masks(Name.of("CHAN Tai Man"))).isEqualTo(fits);
    }

    @ParameterizedTest
    @CsvSource({
        "CHAN TAI MNA, true",
        "TAI MAN CHEN, true",
        "CHAN MAN TAI, true",
        "CHAN T M, true",
        "CHAN TAI MAN PETER, true",
        "CHAN SIU MING, false",
        "CHAN, false"
    })
    void aNearNameIsWorthSuggesting(String payer, boolean near) {
        assertThat(NearNames.resembles(Name.of(payer), Name.of("CHAN Tai Man"))).isEqualTo(near);
    }

    @Test
    void aShorterCompanysNameIsNotTheHoldersCutShort() {
        assertThat(Names.same("ABC INTERNATIONAL HOLDINGS ASIA LIMITED", "ABC INTERNATIONAL HOLDINGS"))
                .isFalse();
    }
}
