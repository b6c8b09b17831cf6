package io.sluice.api.document;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.sluice.http.Problem;
import io.swagger.v3.oas.models.OpenAPI;
import io.swagger.v3.oas.models.Operation;
import io.swagger.v3.oas.models.PathItem;
import io.swagger.v3.oas.models.media.Content;
import io.swagger.v3.oas.models.media.MediaType;
import io.swagger.v3.oas.models.media.Schema;
import io.swagger.v3.oas.models.parameters.Parameter;
import io.swagger.v3.oas.models.parameters.RequestBody;
import io.swagger.v3.oas.models.responses.ApiResponse;
import io.swagger.v3.oas.models.responses.ApiResponses;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.customizers.OpenApiCustomizer;
import org.springdoc.core.customizers.OperationCustomizer;
import org.springdoc.core.utils.SpringDocUtils;
import org.springframework.core.annotation.AnnotatedElementUtils;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestMethod;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.method.HandlerMethod;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Gives each operation its body, its answers and its parameters' values, from its method's signature. A POST that
 * returns a {@link ResponseEntity} answers 201, or 200 for a repeat, unless it declares other answers.
 */
@Component
final class Operations implements OperationCustomizer, OpenApiCustomizer {
    private static final String JSON = "application/json";
    private static final String PROBLEM = "application/problem+json";
    private static final Set<Class<?>> WRAPPERS = Set.of(Mono.class, Flux.class, ResponseEntity.class);

    /** A path's variable that lists its values, such as {@code {action:open_mandate|close_mandate}}. */
    private static final Pattern LISTED = Pattern.compile("\\{(\\w+):([\\w|-]+)}");

    static {
        // Schemas describes them.
        SpringDocUtils.getConfig().addResponseTypeToIgnore(Record.class);
    }

    private final Schemas schemas = new Schemas();

    @Override
    public Operation customize(Operation operation, HandlerMethod handler) {
        Method method = handler.getMethod();
        RequestMapping mapping =
                requireNonNull(AnnotatedElementUtils.findMergedAnnotation(method, RequestMapping.class));
        String path = String.join("", mapping.path());
        boolean post = List.of(mapping.method()).contains(RequestMethod.POST);
        requireNonNullElse(operation.getParameters(), List.<Parameter>of())
                .forEach(parameter -> listValues(parameter, method, path));
        operation.setRequestBody(request(method, post));
        operation.setResponses(answers(method, path, post));
        return operation;
    }

    @Override
    public void customise(OpenAPI document) {
        var delivery = new Operation()
                .operationId("receiveEvent")
                .summary("What Sluice posts to a webhook. Kafka carries the same.")
                .security(List.of())
                .requestBody(new RequestBody()
                        .required(true)
                        .content(content("application/cloudevents+json", EventSchemas.cloudEvent(schemas))))
                .responses(new ApiResponses().addApiResponse("2XX", new ApiResponse().description("Delivered")));
        document.addWebhooks("event", new PathItem().post(delivery));
        document.getComponents().setSchemas(new TreeMap<>(schemas.all()));
        if (!document.getPaths().containsKey("/v1/procedures")) {
            // The simulated banks, running alone, have only the sandbox's endpoints.
            return;
        }
        // This export reads the search's filters for itself, so its signature does not show them.
        Operation export =
                requireNonNull(document.getPaths().get("/v1/procedures.csv")).getGet();
        export.setParameters(requireNonNull(document.getPaths().get("/v1/procedures")).getGet().getParameters().stream()
                .filter(filter -> !Set.of("limit", "cursor").contains(filter.getName()))
                .toList());
    }

    private void listValues(Parameter parameter, Method method, String path) {
        Choices choices = Choices.at(method.getName(), parameter.getName());
        if (choices != null) {
            parameter.setSchema(schemas.choices(choices));
        }
        LISTED.matcher(path)
                .results()
                .filter(variable -> variable.group(1).equals(parameter.getName()))
                .forEach(variable -> parameter.setSchema(
                        Schemas.oneOf(List.of(variable.group(2).split("\\|", -1)))));
    }

    /** A POST that takes the raw request reads a file from it. */
    private @Nullable RequestBody request(Method method, boolean post) {
        for (var parameter : method.getParameters()) {
            var body = parameter.getAnnotation(org.springframework.web.bind.annotation.RequestBody.class);
            if (body != null && parameter.getType() != byte[].class) {
                return new RequestBody()
                        .required(body.required())
                        .content(content(JSON, schemas.request(parameter.getAnnotatedType())));
            }
        }
        List<Class<?>> types = List.of(method.getParameterTypes());
        return types.contains(byte[].class) || (post && types.contains(ServerHttpRequest.class))
                ? new RequestBody().required(true).content(file("application/octet-stream"))
                : null;
    }

    private ApiResponses answers(Method method, String path, boolean post) {
        AnnotatedType body = method.getAnnotatedReturnType();
        boolean choosesStatus = false;
        while (WRAPPERS.contains(Schemas.raw(body))) {
            choosesStatus |= Schemas.raw(body) == ResponseEntity.class;
            body = Schemas.argument(body, 0);
        }
        Content usual = body(body, method, path);
        var answers = new ApiResponses();
        for (var declared : method.getAnnotationsByType(io.swagger.v3.oas.annotations.responses.ApiResponse.class)) {
            Content content = declared.content().length > 0 ? declared(declared.content()[0]) : usual;
            add(answers, Integer.parseInt(declared.responseCode()), declared.description(), content);
        }
        ResponseStatus fixed = AnnotatedElementUtils.findMergedAnnotation(method, ResponseStatus.class);
        if (answers.isEmpty() && post && choosesStatus) {
            add(answers, HttpStatus.CREATED.value(), "", usual);
            add(answers, HttpStatus.OK.value(), "A repeat", usual);
        } else if (answers.isEmpty()) {
            add(answers, (fixed == null ? HttpStatus.OK : fixed.code()).value(), "", usual);
        }
        return answers.addApiResponse(
                "default",
                new ApiResponse().description("A problem").content(content(PROBLEM, schemas.answer(Problem.class))));
    }

    private static void add(ApiResponses answers, int status, String description, @Nullable Content content) {
        answers.addApiResponse(
                Integer.toString(status),
                new ApiResponse()
                        .description(
                                description.isEmpty()
                                        ? HttpStatus.valueOf(status).getReasonPhrase()
                                        : description)
                        .content(status == HttpStatus.NO_CONTENT.value() ? null : content));
    }

    private @Nullable Content body(AnnotatedType type, Method method, String path) {
        if (Schemas.raw(type) == Void.class) {
            return null;
        }
        if (Schemas.raw(type) == byte[].class) {
            return file(path.endsWith(".csv") ? "text/csv" : path.endsWith(".xml") ? "application/xml" : "*/*");
        }
        return content(JSON, schemas.answer(type, Choices.at(method.getName(), "data")));
    }

    private Content declared(io.swagger.v3.oas.annotations.media.Content declared) {
        String type = declared.mediaType().isEmpty() ? JSON : declared.mediaType();
        if (type.equals("text/event-stream")) {
            return content(type, EventSchemas.streamed(schemas));
        }
        Class<?> record = declared.schema().implementation();
        return record.isRecord() ? content(type, schemas.answer(record)) : file(type);
    }

    private static Content file(String mediaType) {
        return content(mediaType, Schemas.typed("string").format("binary"));
    }

    private static Content content(String mediaType, Schema<?> schema) {
        return new Content().addMediaType(mediaType, new MediaType().schema(schema));
    }
}
