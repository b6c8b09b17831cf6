package io.sluice.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.decision.Rejection;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;
import org.springframework.http.CacheControl;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.util.DigestUtils;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The console's files. They are read once, so that no event loop waits for a jar and no path reaches a disk. */
@RestController
class ConsoleFiles {
    private static final String FOLDER = "static/console/";
    private static final Map<String, String> LIBRARIES = Map.of(
            "/console/vendor/preact.js", "_static/htm/3.1.1/preact/standalone.module.js",
            "/console/vendor/uplot.js", "webjars/uplot/1.6.30/dist/uPlot.esm.js",
            "/console/vendor/uplot.css", "webjars/uplot/1.6.30/dist/uPlot.min.css");

    private final Map<String, ResponseEntity<byte[]>> byPath = new HashMap<>();
    private final String policy;

    ConsoleFiles(SignIn signIn) throws IOException {
        policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; base-uri 'none';"
                + " form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; connect-src 'self'"
                + signIn.providerOrigin().map(origin -> " " + origin).orElse("");
        add("/", new ClassPathResource("static/index.html"));
        for (Resource file : new PathMatchingResourcePatternResolver().getResources("classpath:" + FOLDER + "**/*.*")) {
            String url = file.getURL().toString();
            add("/console/" + url.substring(url.lastIndexOf(FOLDER) + FOLDER.length()), file);
        }
        for (var library : LIBRARIES.entrySet()) {
            add(library.getKey(), new ClassPathResource("META-INF/resources/" + library.getValue()));
        }
    }

    @GetMapping({"/", "/console/**"})
    ResponseEntity<byte[]> file(ServerHttpRequest request) {
        ResponseEntity<byte[]> file = byPath.get(request.getPath().value());
        if (file == null) {
            throw Rejection.notFound("file");
        }
        return file;
    }

    private void add(String path, Resource file) throws IOException {
        byte[] bytes = file.getContentAsByteArray();
        byPath.put(
                path,
                ResponseEntity.ok()
                        .contentType(new MediaType(
                                MediaTypeFactory.getMediaType(file).orElseThrow(), UTF_8))
                        .cacheControl(CacheControl.noCache())
                        .eTag(DigestUtils.md5DigestAsHex(bytes))
                        .header("Content-Security-Policy", policy)
                        .header("Referrer-Policy", "no-referrer")
                        .header("Cross-Origin-Opener-Policy", "same-origin")
                        .body(bytes));
    }
}
