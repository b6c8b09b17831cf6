package io.sluice.server;

import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The Spring context: the API and what serves it. The sandbox is not among these packages. */
@SpringBootApplication(
        proxyBeanMethods = false,
        scanBasePackages = {
            "io.sluice.api",
            "io.sluice.auth",
            "io.sluice.console",
            "io.sluice.events",
            "io.sluice.http",
            "io.sluice.server"
        })
class Web {}
