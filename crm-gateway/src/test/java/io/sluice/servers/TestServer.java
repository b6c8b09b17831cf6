package io.sluice.servers;

/** A real server that a test has started, and can take away. */
public interface TestServer extends AutoCloseable {
    /** As Sluice's settings take it. */
    String address();

    void stop();

    /** Again, at the same address. */
    void start();

    @Override
    void close();
}
