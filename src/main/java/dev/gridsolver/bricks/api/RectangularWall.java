package dev.gridsolver.bricks.api;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.http.validation.FaultFinder;
import dev.gridsolver.http.validation.Rectangle;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.Words;
import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Rows of one length, at least one cell, and powers from 0 to 9. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = RectangularWall.Check.class)
@interface RectangularWall {

    String message() default "is no rectangular wall";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    /** Points at each row and cell at fault. */
    final class Check extends FaultFinder<RectangularWall, int[][]> {

        @Override
        protected Stream<Fault> faults(int[][] grid) {
            return Rectangle.faults(grid.length, row -> grid[row].length, row -> badPowers(grid[row]));
        }

        private static List<Fault> badPowers(int[] row) {
            List<Fault> faults = new ArrayList<>();
            for (int column = 0; column < row.length; column++) {
                if (row[column] < 0 || row[column] > Wall.MAX_POWER) {
                    faults.add(new Fault("/" + column, Words.outOfRange(row[column], 0, Wall.MAX_POWER)));
                }
            }
            return faults;
        }
    }
}
