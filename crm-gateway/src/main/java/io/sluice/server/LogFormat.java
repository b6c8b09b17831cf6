package io.sluice.server;

import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.logging.logback.StructuredLogEncoder;
import org.springframework.core.env.Environment;

/** Turns the log into lines of JSON, if the settings ask. Spring Boot does so itself only without a {@code logback.xml}. */
final class LogFormat {
    private static final String SETTING = "logging.structured.format.console";

    private LogFormat() {}

    static void apply(Environment settings) {
        String format = settings.getProperty(SETTING, "");
        if (format.isEmpty()) {
            return;
        }
        if (!Set.of("ecs", "gelf", "logstash").contains(format)) {
            throw new IllegalArgumentException(SETTING + " must be ecs, gelf or logstash");
        }
        var logs = (LoggerContext) LoggerFactory.getILoggerFactory();
        logs.putObject(Environment.class.getName(), settings);
        var encoder = new StructuredLogEncoder();
        encoder.setContext(logs);
        encoder.setFormat(format);
        encoder.start();
        if (logs.getLogger(Logger.ROOT_LOGGER_NAME).getAppender("console")
                instanceof OutputStreamAppender<ILoggingEvent> console) {
            console.setEncoder(encoder);
        }
    }
}
