/** Text as people save it, turned into numbered lines and cases. */
@NullMarked
package dev.gridsolver.judge;

import org.jspecify.annotations.NullMarked;
