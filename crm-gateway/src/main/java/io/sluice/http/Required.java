package io.sluice.http;

import com.fasterxml.jackson.annotation.JacksonAnnotationsInside;
import io.swagger.v3.oas.annotations.media.Schema;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** Marks a request's field as required in the OpenAPI document. {@link Fields} does the checking. */
@Retention(RetentionPolicy.RUNTIME)
@JacksonAnnotationsInside
@Schema(requiredMode = Schema.RequiredMode.REQUIRED)
public @interface Required {}
