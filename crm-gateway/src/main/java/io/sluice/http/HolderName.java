package io.sluice.http;

import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/** In an answer, the present name of an account's holder. {@link HolderNames} fills it in just before the answer is sent. */
public final class HolderName {
    final @Nullable Long accountId;
    private @Nullable String name;

    private HolderName(@Nullable Long accountId) {
        this.accountId = accountId;
    }

    /** Takes an account's id in any form that prints as one. A house account, or none, has no holder. */
    public static HolderName of(@Nullable Object account) {
        String id = Answers.id(account);
        return new HolderName(id != null && Character.isDigit(id.charAt(0)) ? Long.valueOf(id) : null);
    }

    void fill(@Nullable String found) {
        name = found;
    }

    @JsonValue
    public @Nullable String name() {
        return name;
    }
}
