package dev.gridsolver.tiling.model;

import java.math.BigInteger;
import java.util.List;

/** Ranks among the tilings of a component, and for each the board on which to lay that tiling. */
public record Picks(List<BigInteger> ranks, List<Arrangement> tilings) {}
