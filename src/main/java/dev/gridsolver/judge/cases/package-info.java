/** Input files that show up wrong programs. */
@NullMarked
package dev.gridsolver.judge.cases;

import org.jspecify.annotations.NullMarked;
