package io.sluice.demo;

import io.sluice.storage.sql.Database;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** Adds this package's endpoints, which {@code serve} never has. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
class SandboxEndpoints {
    @Bean
    SandboxFundsApi.Currencies outsideCurrencies(Database database) {
        return SandboxFundsApi.Currencies.in(database);
    }
}
