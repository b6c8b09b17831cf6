/** Works out what the OpenAPI document says of bodies, answers and events, from the types that the endpoints use. */
@NullMarked
package io.sluice.api.document;

import org.jspecify.annotations.NullMarked;
