package dev.gridsolver.tiling.api;

import dev.gridsolver.http.validation.FaultFinder;
import dev.gridsolver.http.validation.Rectangle;
import dev.gridsolver.input.Fault;
import dev.gridsolver.input.Words;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import jakarta.validation.Constraint;
import jakarta.validation.Payload;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.stream.Stream;

/** Rows of one length, of {@code .} and {@code #} alone, with at least one cell and within the limits. */
@Target(ElementType.FIELD)
@Retention(RetentionPolicy.RUNTIME)
@Constraint(validatedBy = RectangularBoard.Check.class)
@interface RectangularBoard {

    String message() default "is no rectangular board";

    Class<?>[] groups() default {};

    Class<? extends Payload>[] payload() default {};

    /** Points at each row at fault. */
    final class Check extends FaultFinder<RectangularBoard, List<String>> {

        private final Limits limits;

        Check(Limits limits) {
            this.limits = limits;
        }

        @Override
        protected Stream<Fault> faults(List<String> rows) {
            int width = rows.isEmpty() ? 0 : rows.get(0).length();
            if (width > limits.maxBoardSide()) {
                return Stream.of(new Fault("/0", Words.tooMany(width, "column", limits.maxBoardSide())));
            }
            if ((long) width * rows.size() > limits.maxBoardCells()) {
                return Stream.of(
                        new Fault("", Words.tooMany((long) width * rows.size(), "cell", limits.maxBoardCells())));
            }
            return Rectangle.faults(rows.size(), row -> rows.get(row).length(), row -> unknownCharacter(rows.get(row)));
        }

        /** The first character of a row that is neither {@code .} nor {@code #}, if there is one. */
        static List<Fault> unknownCharacter(String row) {
            for (int column = 0; column < row.length(); column++) {
                if (row.charAt(column) != Board.OPEN && row.charAt(column) != Board.BLOCKED) {
                    return List.of(new Fault(
                            "",
                            "has the unknown character " + Words.character(row.codePointAt(column)) + " in column "
                                    + column + "; only '.' and '#' are allowed"));
                }
            }
            return List.of();
        }
    }
}
