package io.sluice.http;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a request's field as required in the OpenAPI document. {@link Fields} does the checking. */
@Retention(RetentionPolicy.RUNTIME)
public @interface Required {}
