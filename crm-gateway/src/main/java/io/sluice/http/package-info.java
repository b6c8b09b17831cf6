/** The conventions that every endpoint shares: strict JSON, checked fields, paging, and errors as RFC 9457 problems. */
@NullMarked
package io.sluice.http;

import org.jspecify.annotations.NullMarked;
