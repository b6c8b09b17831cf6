package io.sluice.decision;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A command is refused, and changes nothing. */
public final class Rejection extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** The stable names that callers see. */
    public enum Code {
        INVALID_REQUEST,
        UNAUTHENTICATED,
        FORBIDDEN,
        NOT_FOUND,
        VERSION_CONFLICT,
        ILLEGAL_TRANSITION,
        DUPLICATE_BUSINESS_KEY,
        INSUFFICIENT_FUNDS,
        REFUND_EXCEEDS_ORIGINAL,
        IDEMPOTENCY_KEY_REUSED,
        TOO_LARGE,
        UNAVAILABLE
    }

    private final Code code;
    private final @Nullable String field;
    private final @Nullable String messageCode;
    private final transient List<String> arguments;

    public Rejection(Code code, @Nullable String field, String message) {
        this(code, field, message, null, null, List.of());
    }

    /** With the code and the arguments by which a screen says the message in another language. */
    public Rejection(Code code, String message, String messageCode, List<String> arguments) {
        this(code, null, message, null, messageCode, arguments);
    }

    private Rejection(
            Code code,
            @Nullable String field,
            String message,
            @Nullable Throwable cause,
            @Nullable String messageCode,
            List<String> arguments) {
        super(message, cause, false, false);
        this.code = code;
        this.field = field;
        this.messageCode = messageCode;
        this.arguments = arguments;
    }

    /** The message is the field's name followed by {@code fault}. */
    public static Rejection invalid(String field, String fault) {
        return new Rejection(Code.INVALID_REQUEST, field, field + " " + fault);
    }

    /** Reads a field. The reader's {@link IllegalArgumentException} gives the words that follow the field's name. */
    public static <T> T reading(String field, Supplier<T> reader) {
        try {
            return reader.get();
        } catch (IllegalArgumentException e) {
            throw invalid(field, String.valueOf(e.getMessage()));
        }
    }

    public static Rejection forbidden(String message) {
        return new Rejection(Code.FORBIDDEN, null, message);
    }

    public static Rejection notFound(String what) {
        return new Rejection(Code.NOT_FOUND, null, "There is no such " + what + ".");
    }

    public static Rejection illegal(String message) {
        return new Rejection(Code.ILLEGAL_TRANSITION, null, message);
    }

    public static Rejection unavailable(String message) {
        return new Rejection(Code.UNAVAILABLE, null, message);
    }

    /** The command line names the cause. The API's callers see the message alone. */
    public static Rejection unavailable(String message, Throwable cause) {
        return new Rejection(Code.UNAVAILABLE, null, message, cause, null, List.of());
    }

    public static void unlessSameVersion(int seen, int current) {
        if (seen != current) {
            String message = "You saw version %d, and it is now at version %d. Read it again.";
            throw new Rejection(Code.VERSION_CONFLICT, "version", message.formatted(seen, current));
        }
    }

    public Code code() {
        return code;
    }

    public @Nullable String field() {
        return field;
    }

    public @Nullable String messageCode() {
        return messageCode;
    }

    public List<String> arguments() {
        return arguments;
    }
}
