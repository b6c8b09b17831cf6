package io.sluice.server;

import java.util.ArrayList;
import java.util.List;
import org.springframework.boot.context.config.ConfigDataEnvironmentPostProcessor;
import org.springframework.boot.context.properties.bind.BindException;
import org.springframework.boot.context.properties.bind.BindHandler;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.UnboundConfigurationPropertiesException;
import org.springframework.boot.context.properties.bind.handler.NoUnboundElementsBindHandler;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.UnboundElementsSourceFilter;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.SimpleCommandLinePropertySource;
import org.springframework.core.env.StandardEnvironment;

/** Where a command's settings come from, and what they say. */
public record Setup(ConfigurableEnvironment environment, SluiceProperties properties) {
    /** In Spring Boot's ways: arguments, system properties, environment variables and {@code application.yaml}. */
    public static Setup everywhere(List<String> arguments) {
        ConfigurableEnvironment environment = withArguments(arguments);
        ConfigDataEnvironmentPostProcessor.applyTo(environment);
        return bind(environment);
    }

    /** From the arguments alone, so that a demo never reaches what this machine has set up for production. */
    public static Setup isolated(List<String> arguments) {
        List<String> all = new ArrayList<>(arguments);
        all.add("--spring.config.location=optional:classpath:/no-files/");
        ConfigurableEnvironment environment = withArguments(all);
        environment.getPropertySources().remove(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME);
        environment.getPropertySources().remove(StandardEnvironment.SYSTEM_PROPERTIES_PROPERTY_SOURCE_NAME);
        return bind(environment);
    }

    private static ConfigurableEnvironment withArguments(List<String> arguments) {
        for (String argument : arguments) {
            if (!argument.matches("(?s)--[a-z]+\\.[^=]+=.*")) {
                // A stray word may be a secret that was meant as a setting's value.
                String named = argument.startsWith("-") ? argument.split("=", -1)[0] : "(a word with no dashes)";
                throw new IllegalArgumentException(
                        "Unknown option " + named + ". A setting is written --some.name=value; see --help.");
            }
        }
        var environment = new StandardEnvironment();
        environment
                .getPropertySources()
                .addFirst(new SimpleCommandLinePropertySource(arguments.toArray(String[]::new)));
        return environment;
    }

    /** A misspelt setting is refused, not ignored. Spring's own messages are not passed on: they quote the values. */
    private static Setup bind(ConfigurableEnvironment environment) {
        ConfigurationPropertySources.attach(environment);
        try {
            var strict = new NoUnboundElementsBindHandler(BindHandler.DEFAULT, new UnboundElementsSourceFilter());
            return new Setup(
                    environment,
                    Binder.get(environment).bindOrCreate("sluice", Bindable.of(SluiceProperties.class), strict));
        } catch (BindException e) {
            if (e.getCause() instanceof UnboundConfigurationPropertiesException unbound) {
                throw new IllegalArgumentException("There is no setting called "
                        + unbound.getUnboundProperties().iterator().next().getName());
            }
            throw new IllegalArgumentException("The setting " + e.getName() + " has a value that cannot be used.");
        }
    }
}
