/** The judge routes of both puzzles: an uploaded text, solved case by case under one budget. */
@NullMarked
package dev.gridsolver.batch;

import org.jspecify.annotations.NullMarked;
