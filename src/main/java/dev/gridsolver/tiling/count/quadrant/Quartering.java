package dev.gridsolver.tiling.count.quadrant;

import dev.gridsolver.budget.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Counts by cutting a component along a row and a column, the <i>seams</i>, whose cells belong to the {@link Quadrant}s on both sides.
 * Every L-tromino lies within one quadrant, so the count is a sum, over the ways to share out the seams, of four counts multiplied.
 * Physicists know it as the corner transfer matrix. That takes about 2^(width + height / 2) multiplications, against a sweep's 2^width
 * additions for every cell. It wins up to about 21x21, as residues rule most of them out and the rest run as vectors within the cache.
 *
 * @param open by row and column
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
record Quartering(boolean[][] open, int seamRow, int seamColumn) {

    /** The count of a quadrant has about so many bits for each cell. */
    private static final double BITS_PER_CELL = 0.28;

    /** What is left of a double's 53 bits when a sum has taken its own. */
    private static final int BITS_FOR_FACTORS = 48;

    // Fitted to measurements. Both allow for the patterns that have the wrong residue.
    private static final int ARM_PATTERNS_PER_UNIT = 48;
    private static final int PRODUCTS_PER_UNIT = 500;

    private record Meeting(Half upper, Half lower, int firstRow) {}

    /**
     * The open cells must be a multiple of three.
     *
     * @throws ArithmeticException if a quadrant's counts grow too large
     */
    BigInteger count(Budget budget) {
        Quadrant[] quadrants = new Quadrant[4];
        budget.inParallel(quadrants.length, worker -> index -> {
            boolean lower = index >= 2;
            quadrants[index] = new Quadrant(blocked(lower, index % 2 == 1), places(lower), lower, worker);
        });
        List<Meeting> meetings = new ArrayList<>();
        int openCentre = open[seamRow][seamColumn] ? 1 : 0;
        for (int residue = 0; residue < 3; residue++) {
            for (int upperCovers = 0; upperCovers <= openCentre; upperCovers++) {
                Half upper = half(quadrants[0], quadrants[1], false, residue, upperCovers, budget);
                int rest = Math.floorMod(quadrants[0].armCells() - residue, 3);
                Half lower = half(quadrants[2], quadrants[3], true, rest, openCentre - upperCovers, budget);
                for (int row = 0; row < Math.min(upper.height(), lower.height()); row += Half.ROWS_AT_ONCE) {
                    meetings.add(new Meeting(upper, lower, row));
                }
            }
        }
        BigInteger[] sums = new BigInteger[meetings.size()];
        AtomicInteger done = new AtomicInteger();
        budget.inParallel(sums.length, worker -> index -> {
            Meeting meeting = meetings.get(index);
            sums[index] = meeting.upper().meet(meeting.lower(), meeting.firstRow(), worker);
            worker.progress().noteFraction((double) done.incrementAndGet() / sums.length);
        });
        return Arrays.stream(sums).reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** The part of a half in which the left arm has this residue, and which covers the centre so many times. */
    private Half half(Quadrant left, Quadrant right, boolean lower, int residue, int coversCentre, Budget budget) {
        int centre = 1 << (places(lower) - 1);
        int blocked = blocked(lower, false)[seamColumn];
        List<double[]> leftRows = new ArrayList<>();
        List<double[]> rightRows = new ArrayList<>();
        for (int key = 0; key < 2 * centre; key++) {
            int rest = (~key | blocked) & (2 * centre - 1);
            boolean leavesCentre = coversCentre == 0 && (blocked & centre) == 0;
            double[] leftRow = leavesCentre && key >= centre ? null : left.row(key);
            double[] rightRow = right.row(leavesCentre ? rest & ~centre : rest);
            if (leftRow != null && rightRow != null && left.residue(key) == residue) {
                leftRows.add(leftRow);
                rightRows.add(rightRow);
            }
        }
        budget.spend(centre);
        return new Half(leftRows, rightRows, budget);
    }

    private int places(boolean lower) {
        return lower ? open.length - seamRow : seamRow + 1;
    }

    /** A quadrant's columns from the outside in, each with a bit for its blocked cells, from the outside in too. */
    private int[] blocked(boolean lower, boolean right) {
        int width = open[0].length;
        int[] lines = new int[right ? width - seamColumn : seamColumn + 1];
        for (int line = 0; line < lines.length; line++) {
            for (int place = 0; place < places(lower); place++) {
                boolean isOpen = open[lower ? open.length - 1 - place : place][right ? width - 1 - line : line];
                lines[line] |= isOpen ? 0 : 1 << place;
            }
        }
        return lines;
    }

    /** A guess at the units of work. */
    double cost() {
        if (Math.max(places(false), places(true)) > Quadrant.MOST_PLACES) {
            return Double.POSITIVE_INFINITY;
        }
        int width = open[0].length;
        double leftArm = patterns(seamRow, seamRow + 1, 0, seamColumn);
        double rightArm = patterns(seamRow, seamRow + 1, seamColumn + 1, width);
        double cost = 0;
        for (boolean lower : List.of(false, true)) {
            int places = places(lower);
            int top = lower ? seamRow : 0;
            double terms = patterns(top, top + places, seamColumn, seamColumn + 1);
            double digitBits = Math.max(1, BITS_FOR_FACTORS - BITS_PER_CELL * places * (width - seamColumn));
            double digits = Math.ceil(BITS_PER_CELL * places * (seamColumn + 1) / digitBits);
            double building = places * (1 << places) * (width / 2.0 + (leftArm + rightArm) / ARM_PATTERNS_PER_UNIT);
            cost += building + digits * terms * leftArm * rightArm / PRODUCTS_PER_UNIT;
        }
        return cost;
    }

    /** The ways to share out the open cells of this part of a seam. */
    private double patterns(int top, int bottom, int left, int right) {
        double patterns = 1;
        for (int row = top; row < bottom; row++) {
            for (int column = left; column < right; column++) {
                patterns *= open[row][column] ? 2 : 1;
            }
        }
        return patterns;
    }
}
