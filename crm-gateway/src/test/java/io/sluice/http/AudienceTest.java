package io.sluice.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.procedure.CustomerMessage;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AudienceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                     | ENGLISH
            zh                       | SIMPLIFIED_CHINESE
            zh_CN                    | SIMPLIFIED_CHINESE
            zh-Hans-HK               | SIMPLIFIED_CHINESE
            ZH-hk                    | TRADITIONAL_CHINESE
            zh-Hant-CN               | TRADITIONAL_CHINESE
            fr, en;q=0.5, zh-TW;q=.8 | TRADITIONAL_CHINESE
            en-GB, zh;q=0.9          | ENGLISH
            zh;q=0                   | ENGLISH
            ja                       | ENGLISH
            -                        | ENGLISH
            zh;q=lots                | ENGLISH""")
    void theLanguageIsTheFirstThatBothSpeak(String header, CustomerMessage.Language expected) {
        assertThat(new Audience(Instant.EPOCH, header, false).language()).isEqualTo(expected);
    }
}
