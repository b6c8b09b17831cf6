package io.sluice.http;

import org.jspecify.annotations.Nullable;

/** A body that holds only the reason for an action. */
public record Remark(@Required @Nullable String remark) {
    public String checked() {
        return Fields.remark(remark);
    }
}
