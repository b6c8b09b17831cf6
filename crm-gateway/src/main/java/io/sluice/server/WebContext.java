package io.sluice.server;

import static java.util.Objects.requireNonNull;

import io.sluice.http.LastingEventLoops;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Properties;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.http.client.ReactorResourceFactory;

/** A running Spring context and its HTTP server. */
public final class WebContext implements AutoCloseable {
    private final ConfigurableApplicationContext context;

    /**
     * Blocks until it takes requests.
     *
     * @param parts objects to add to the context; a class among them becomes a bean
     */
    public WebContext(Class<?> source, Setup setup, List<?> parts) {
        var application = new SpringApplication(source);
        application.setWebApplicationType(WebApplicationType.REACTIVE);
        application.setEnvironment(setup.environment());
        application.setRegisterShutdownHook(false);
        application.setDefaultProperties(defaults());
        application.addInitializers((GenericApplicationContext starting) -> {
            // Spring has just set the log up anew.
            LogFormat.apply(starting.getEnvironment());
            starting.registerBean(ReactorResourceFactory.class, LastingEventLoops::new);
            // As singletons rather than beans, so that Spring does not close them.
            for (Object part : parts) {
                if (part instanceof Class<?> configuration) {
                    starting.registerBean(configuration);
                } else {
                    starting.getBeanFactory().registerSingleton(part.getClass().getName(), part);
                }
            }
        });
        context = application.run();
    }

    public int port() {
        return requireNonNull(((WebServerApplicationContext) context).getWebServer())
                .getPort();
    }

    <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    void turnUnready() {
        AvailabilityChangeEvent.publish(context, ReadinessState.REFUSING_TRAFFIC);
    }

    @Override
    public void close() {
        context.close();
    }

    private static Properties defaults() {
        try {
            return PropertiesLoaderUtils.loadAllProperties("sluice-defaults.properties");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
