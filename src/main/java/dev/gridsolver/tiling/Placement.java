package dev.gridsolver.tiling;

/** A piece on the board, with its cells as {row, column} in reading order. */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Placement(String piece, int[][] cells) {}
