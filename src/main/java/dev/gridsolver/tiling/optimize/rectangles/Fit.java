package dev.gridsolver.tiling.optimize.rectangles;

/** Whether some rectangles fit a sheet. */
enum Fit {
    YES,
    NO,
    UNKNOWN
}
