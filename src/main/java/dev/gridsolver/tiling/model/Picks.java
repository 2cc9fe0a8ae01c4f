package dev.gridsolver.tiling.model;

import java.math.BigInteger;
import java.util.List;

/** The ranks of the wanted tilings of a component, and for each the arrangement on which to lay that tiling. */
public record Picks(List<BigInteger> ranks, List<Arrangement> tilings) {}
