/** Checks of JSON requests: their shape while they are read, then Bean Validation of their dimensions. */
@NullMarked
package dev.gridsolver.http.validation;

import org.jspecify.annotations.NullMarked;
