package io.sluice.demo;

import org.springframework.context.annotation.ComponentScan;
import org.springframework.context.annotation.Configuration;

/** Adds this package's endpoints, which {@code serve} never has. */
@Configuration(proxyBeanMethods = false)
@ComponentScan
class SandboxEndpoints {}
