package io.sluice.api.settings;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.sluice.auth.Bearer;
import io.sluice.http.DisplayName;
import io.sluice.rules.settings.NoteName;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.store.CurrentSettings;
import java.time.Duration;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.http.HttpMethod;
import org.springframework.web.server.WebFilter;
import reactor.core.publisher.Mono;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** Records the name on the token of whoever acts, and writes it wherever an answer has a {@link DisplayName}. */
@Configuration(proxyBeanMethods = false)
class DisplayNames {

    private record Shown(String subject, String name) {}

    /** Two tokens of one subject may disagree for as long as both last. Each name is then recorded once, not at every turn. */
    private final Cache<Shown, Boolean> noted = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    @Bean
    WebFilter noteNames(Engine engine, CurrentSettings settings) {
        return (exchange, chain) -> {
            Bearer bearer = Bearer.find(exchange).orElse(null);
            String name = bearer == null ? null : bearer.displayName();
            if (bearer == null
                    || name == null
                    || exchange.getRequest().getMethod().equals(HttpMethod.GET)) {
                return chain.filter(exchange);
            }
            var shown = new Shown(bearer.actor().name(), name);
            return noted.getIfPresent(shown) != null
                    ? chain.filter(exchange)
                    : engine.submit(new NoteName(bearer.actor(), name))
                            .then(settings.read())
                            .doOnNext(current -> noted.put(shown, true))
                            .then(Mono.defer(() -> chain.filter(exchange)));
        };
    }

    /** Every batch and routine reads the settings, so this node's copy is at most moments behind another's. */
    @Bean
    JacksonModule namesInAnswers(CurrentSettings settings) {
        return new SimpleModule("display names").addSerializer(DisplayName.class, new ValueSerializer<>() {
            @Override
            public void serialize(DisplayName value, JsonGenerator json, SerializationContext context) {
                json.writeString(settings.table().lastRead().people().nameAt(value.subject(), value.at()));
            }
        });
    }
}
