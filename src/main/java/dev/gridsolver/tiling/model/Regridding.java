package dev.gridsolver.tiling.model;

import java.util.function.IntUnaryOperator;

/** A model that is drawn anew on another grid. Its pieces and their orientations keep their numbers. */
record Regridding(Model model, Scale scale) {
    /**
     * From the top row and the left column of an option on the new grid, to those of the same option on the old one.
     */
    record Scale(IntUnaryOperator row, IntUnaryOperator column) {
        static final Scale SAME = new Scale(IntUnaryOperator.identity(), IntUnaryOperator.identity());

        Scale then(Scale next) {
            return new Scale(row.andThen(next.row), column.andThen(next.column));
        }
    }

    static Regridding none(Model model) {
        return new Regridding(model, Scale.SAME);
    }
}
