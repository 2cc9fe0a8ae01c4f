/** Everything that knows Spring. */
@NullMarked
package dev.gridsolver.web;

import org.jspecify.annotations.NullMarked;
