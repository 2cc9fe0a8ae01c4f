package dev.gridsolver.tiling;

/** How two pieces may touch. A piece never touches itself. */
public enum Touching {
    ANY,
    /** At a corner, but never along an edge. */
    CORNERS,
    /** Not even at a corner. */
    NONE;

    /** Whether two pieces may not have cells that lie so far apart, in one of the eight directions. */
    public boolean forbids(int down, int right) {
        return this == NONE || (this == CORNERS && (down == 0 || right == 0));
    }
}
