package io.sluice.http;

import org.springframework.http.client.ReactorResourceFactory;

/** Spring would stop the process's event loops with its context, while calls to banks still run on them. */
public final class LastingEventLoops extends ReactorResourceFactory {
    @Override
    public void stop() {}
}
