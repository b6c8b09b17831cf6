package io.sluice.storage.sql;

import io.r2dbc.spi.R2dbcException;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Tells failures apart by their SQLSTATE. */
public final class SqlFailures {
    private SqlFailures() {}

    /** Empty if the server did not name one. */
    public static String state(Throwable failure) {
        return failure instanceof R2dbcException sql ? Objects.toString(sql.getSqlState(), "") : "";
    }

    /** The connection or the server is at fault, and not the statement. */
    public static boolean outage(Throwable failure) {
        String state = state(failure);
        if (state.isEmpty()) {
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof R2dbcException
                        || cause instanceof IOException
                        || cause instanceof TimeoutException) {
                    return true;
                }
            }
            return false;
        }
        // Connection; transaction state, such as a read-only standby; sign-in; resources; shutdown; system.
        return Stream.of("08", "25", "28", "53", "57", "58").anyMatch(state::startsWith);
    }

    public static boolean lockTimeout(Throwable failure) {
        return state(failure).equals("55P03");
    }

    /** The server will not store some value. */
    public static boolean refusedValue(Throwable failure) {
        return Stream.of("22", "23", "54").anyMatch(state(failure)::startsWith);
    }
}
