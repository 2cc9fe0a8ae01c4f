/** The OpenAPI document. */
@NullMarked
package dev.gridsolver.web.openapi;

import org.jspecify.annotations.NullMarked;
