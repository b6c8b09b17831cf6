package io.sluice.http;

import io.sluice.auth.Bearer;
import io.sluice.rules.kernel.Role;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.codec.ServerCodecConfigurer;
import org.springframework.http.codec.json.JacksonJsonEncoder;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.util.MimeType;
import org.springframework.web.reactive.config.WebFluxConfigurer;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** Writes JSON answers, and tells each {@link ByAudience} in them who is reading. */
final class AudienceEncoder extends JacksonJsonEncoder {
    private static final String HINT = Audience.class.getName();

    private final InstantSource clock;

    private AudienceEncoder(JsonMapper json, InstantSource clock) {
        super(json);
        this.clock = clock;
    }

    /** Puts it in the place of Spring's own. */
    @Configuration(proxyBeanMethods = false)
    static class Installation implements WebFluxConfigurer {
        private final AudienceEncoder encoder;

        Installation(JsonMapper json, InstantSource clock) {
            encoder = new AudienceEncoder(json, clock);
        }

        @Override
        public void configureHttpMessageCodecs(ServerCodecConfigurer codecs) {
            codecs.defaultCodecs().jacksonJsonEncoder(encoder);
        }
    }

    @Override
    public Map<String, Object> getEncodeHints(
            @Nullable ResolvableType actualType,
            ResolvableType elementType,
            @Nullable MediaType mediaType,
            ServerHttpRequest request,
            ServerHttpResponse response) {
        boolean operator = Bearer.find(request)
                .map(Bearer::actor)
                .filter(actor -> actor.is(Role.OPERATOR) && !actor.is(Role.SERVICE))
                .isPresent();
        Map<String, Object> hints =
                new HashMap<>(super.getEncodeHints(actualType, elementType, mediaType, request, response));
        hints.put(
                HINT,
                new Audience(clock.instant(), request.getHeaders().getFirst(HttpHeaders.ACCEPT_LANGUAGE), operator));
        return hints;
    }

    @Override
    protected ObjectWriter customizeWriter(
            ObjectWriter writer,
            @Nullable MimeType mimeType,
            ResolvableType elementType,
            @Nullable Map<String, Object> hints) {
        ObjectWriter usual = super.customizeWriter(writer, mimeType, elementType, hints);
        return hints == null || !hints.containsKey(HINT) ? usual : usual.withAttribute(Audience.class, hints.get(HINT));
    }
}
