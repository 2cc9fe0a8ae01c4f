/** What the judge routes of both puzzles share. */
@NullMarked
package dev.gridsolver.web.judge;

import org.jspecify.annotations.NullMarked;
