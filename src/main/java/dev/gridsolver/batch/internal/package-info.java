/** How the judge routes make test files. */
@NullMarked
package dev.gridsolver.batch.internal;

import org.jspecify.annotations.NullMarked;
