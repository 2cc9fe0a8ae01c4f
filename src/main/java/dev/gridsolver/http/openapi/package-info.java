/** The OpenAPI document, beyond what the controllers' annotations say. */
@NullMarked
package dev.gridsolver.http.openapi;

import org.jspecify.annotations.NullMarked;
