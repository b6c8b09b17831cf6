package io.sluice.http;

import io.sluice.decision.Rejection;
import io.sluice.rules.procedure.Caller;
import io.sluice.storage.sql.Page;
import io.swagger.v3.oas.models.Components;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.info.Info;
import io.swagger.v3.oas.models.media.IntegerSchema;
import io.swagger.v3.oas.models.media.StringSchema;
import io.swagger.v3.oas.models.parameters.HeaderParameter;
import io.swagger.v3.oas.models.parameters.QueryParameter;
import io.swagger.v3.oas.models.security.SecurityRequirement;
import io.swagger.v3.oas.models.security.SecurityScheme;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.concurrent.RejectedExecutionException;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.MethodParameter;
import org.springframework.web.server.WebFilter;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/** Teaches springdoc the conventions, so that the document at {@code /v3/api-docs} has the common parameters. */
@Configuration(proxyBeanMethods = false)
class OpenApiDocument {
    private static final int MOST_WAITING = 16;
    private static final int IDLE_SECONDS = 60;
    private static final Scheduler WRITER =
            Schedulers.newBoundedElastic(1, MOST_WAITING, "sluice-api-docs", IDLE_SECONDS, true);

    static {
        SpringDocUtils.getConfig().addRequestWrapperToIgnore(Arguments.TYPES.toArray(Class<?>[]::new));
    }

    @Bean
    OpenAPI openApi() {
        var bearer = new SecurityScheme()
                .type(SecurityScheme.Type.HTTP)
                .scheme("bearer")
                .bearerFormat("JWT");
        var ticket = new SecurityScheme()
                .type(SecurityScheme.Type.APIKEY)
                .in(SecurityScheme.In.QUERY)
                .name("ticket")
                .description("From GET /v1/events/ticket");
        return new OpenAPI()
                .info(new Info()
                        .title("Sluice")
                        .version("1")
                        .description("Moves a brokerage's cash. Ids are strings, and amounts are decimal strings."))
                .components(
                        new Components().addSecuritySchemes("bearer", bearer).addSecuritySchemes("ticket", ticket))
                .addSecurityItem(new SecurityRequirement().addList("bearer"));
    }

    /**
     * springdoc writes the document anew for each request, on the caller's thread, and needs no token. It gets one thread
     * and a short queue of its own, so that a crowd which asks for it holds up nothing else.
     */
    @Bean
    WebFilter documentOffTheEventLoop() {
        return (exchange, chain) -> exchange.getRequest().getPath().value().startsWith("/v3/api-docs")
                ? chain.filter(exchange)
                        .subscribeOn(WRITER)
                        .onErrorMap(
                                RejectedExecutionException.class,
                                full -> Rejection.unavailable("Too many callers are waiting for this document."))
                : chain.filter(exchange);
    }

    @Bean
    OperationCustomizer commonParameters() {
        return (operation, method) -> {
            operation.setOperationId(method.getMethod().getName());
            for (MethodParameter parameter : method.getMethodParameters()) {
                describe(operation, parameter);
            }
            return operation;
        };
    }

    private static void describe(io.swagger.v3.oas.models.Operation operation, MethodParameter parameter) {
        Class<?> type = parameter.getParameterType();
        By by = parameter.getParameterAnnotation(By.class);
        if (by != null) {
            operation.setDescription(
                    (Objects.toString(operation.getDescription(), "") + " Role: " + Arguments.roles(by) + ".").strip());
        }
        if (type == Caller.class) {
            operation.addParametersItem(new HeaderParameter()
                    .name(Arguments.IDEMPOTENCY_KEY)
                    .required(true)
                    .description("A repeat with the same key and content returns the first Procedure, with 200.")
                    .schema(new StringSchema().maxLength(255)));
        } else if (type == Wait.class) {
            operation.addParametersItem(new HeaderParameter()
                    .name("Prefer")
                    .description("wait=N holds the answer until the Procedure ends or waits for a person or a date.")
                    .schema(new StringSchema()));
        } else if (type == Page.Request.class) {
            var limit = new IntegerSchema()
                    ._default(Arguments.USUAL_LIMIT)
                    .maximum(BigDecimal.valueOf(Arguments.MAX_LIMIT));
            operation.addParametersItem(new QueryParameter().name("limit").schema(limit));
            operation.addParametersItem(new QueryParameter()
                    .name("cursor")
                    .description("The last page's next_cursor.")
                    .schema(new StringSchema()));
        }
    }
}
