/** What the tilings routes are served by: pictures, test files, and small helpers. */
@NullMarked
package dev.gridsolver.tiling.api.internal;

import org.jspecify.annotations.NullMarked;
