package dev.gridsolver.bricks.api;

import dev.gridsolver.batch.Judge;
import dev.gridsolver.bricks.Wall;
import dev.gridsolver.capacity.Job;
import dev.gridsolver.http.internal.BestEffort;
import dev.gridsolver.input.Words;
import dev.gridsolver.judge.Line;
import dev.gridsolver.search.Budget;
import dev.gridsolver.settings.Limits;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** SWEA 5656: "N W H", then H rows of W powers; answered as "#1 12". */
@Component
final class BricksJudge implements Judge<BricksJudge.Puzzle, SolveRequest, SolveResponse> {

    private static final String MARBLES = "marbles";

    private final Limits limits;

    record Puzzle(Wall wall, int marbles) {}

    BricksJudge(Limits limits) {
        this.limits = limits;
    }

    @Override
    public String name() {
        return BricksService.PUZZLE;
    }

    @Override
    public List<Field> header() {
        return List.of(
                new Field(MARBLES, 0, limits.maxMarbles()),
                new Field(WIDTH, 1, limits.maxWallSide()),
                new Field(HEIGHT, 1, limits.maxWallSide()));
    }

    @Override
    public int maxCells() {
        return limits.maxWallSide() * limits.maxWallSide();
    }

    /** Either one run of digits, or single digits that are all parted. */
    @Override
    public String cells(Line row) {
        row.requireOnly("0123456789", "a row holds powers from 0 to 9");
        String text = row.text();
        if (text.indexOf(' ') >= 0) {
            for (int at = 1; at < text.length(); at += 2) {
                if (text.charAt(at) != ' ') {
                    int end = text.indexOf(' ', at);
                    String power = Words.shortened(text.substring(at - 1, end < 0 ? text.length() : end));
                    throw row.fault("a power is " + power + ", but must be one digit, from 0 to " + Wall.MAX_POWER);
                }
            }
        }
        return row.joined();
    }

    @Override
    public Puzzle puzzle(Map<String, Integer> header, List<String> rows) {
        int[][] grid = new int[rows.size()][rows.get(0).length()];
        for (int row = 0; row < grid.length; row++) {
            String digits = rows.get(row);
            Arrays.setAll(grid[row], column -> digits.charAt(column) - '0');
        }
        return new Puzzle(Wall.of(grid), Objects.requireNonNull(header.get(MARBLES)));
    }

    @Override
    public SolveRequest request(Puzzle puzzle) {
        return new SolveRequest(puzzle.marbles(), puzzle.wall().grid(), null, null, null, null);
    }

    @Override
    public Job.Size size(Puzzle puzzle) {
        return BricksService.size(puzzle.wall(), puzzle.marbles());
    }

    @Override
    public int cellsInPlay(Puzzle puzzle) {
        return puzzle.wall().bricks();
    }

    @Override
    public @Nullable String breach(Puzzle puzzle) {
        Wall wall = puzzle.wall();
        boolean floats = IntStream.range(0, wall.width() * (wall.height() - 1))
                .anyMatch(cell -> wall.power(cell / wall.width(), cell % wall.width()) > 0
                        && wall.power(cell / wall.width() + 1, cell % wall.width()) == 0);
        return Stream.of(
                        Words.outside(puzzle.marbles(), "marble", 1, BricksTests.MOST_MARBLES),
                        Words.outside(wall.width(), "column", BricksTests.LEAST_SIDE, BricksTests.MOST_COLUMNS),
                        Words.outside(wall.height(), "row", BricksTests.LEAST_SIDE, BricksTests.MOST_ROWS),
                        Optional.of("has no brick, but the judge's walls have some")
                                .filter(words -> wall.bricks() == 0),
                        Optional.of("has a floating brick, but the judge's walls have none")
                                .filter(words -> floats))
                .flatMap(Optional::stream)
                .findFirst()
                .orElse(null);
    }

    @Override
    public SolveResponse solve(Puzzle puzzle, Budget budget) {
        return BricksService.solve(puzzle.wall(), puzzle.marbles(), new BestEffort<>(), budget, budget.elapsedMs());
    }

    @Override
    public String answer(SolveResponse result) {
        return Integer.toString(result.remainingBricks());
    }

    @Override
    public String prefix(int caseNumber) {
        return "#" + caseNumber + " ";
    }
}
