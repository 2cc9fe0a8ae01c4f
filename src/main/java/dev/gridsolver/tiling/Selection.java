package dev.gridsolver.tiling;

import java.math.BigInteger;
import java.util.List;

/** Some of a board's tilings, and how many it has in all. */
public record Selection<T>(BigInteger count, List<T> tilings) {}
