package io.sluice.http;

import io.sluice.rules.kernel.Role;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Turns away callers who have none of these roles before their request is read. The rules still have the last word. */
@Target(ElementType.PARAMETER)
@Retention(RetentionPolicy.RUNTIME)
public @interface By {
    Role[] value();
}
