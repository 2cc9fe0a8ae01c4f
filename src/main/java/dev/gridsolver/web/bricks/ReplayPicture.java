package dev.gridsolver.web.bricks;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.input.Words;
import dev.gridsolver.web.bricks.BricksResponse.ReplayResponse;
import dev.gridsolver.web.bricks.BricksResponse.ReplayResponse.Destroyed;
import dev.gridsolver.web.bricks.BricksResponse.ReplayResponse.Step;
import dev.gridsolver.web.reply.Sheet;
import dev.gridsolver.web.reply.Svg;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Draws a replay: for each drop the wall that the marble meets, with what it destroys shaded by wave; then what is left. */
final class ReplayPicture {

    private static final int CELL = 24;
    private static final int CAPTION_LETTERS = 17;

    /** From dark to light, so that the order shows without any sense of hue. Later waves share the last. */
    private static final List<String> WAVES = List.of("#7f2704", "#b84300", "#f5822a", "#fdb863", "#fee391");

    private static final String GROUND = "#f2f4f7";
    private static final String MARBLE = "#0072b2";
    private static final String WEAK_BRICK = "#d3dde8";
    private static final String STRONG_BRICK = "#9ccbec";

    private static final int DARK_WAVES = 2;
    private static final int STANDING = -1;

    private final Svg svg;
    private final int width;
    private final int height;

    private ReplayPicture(Svg svg, int width, int height) {
        this.svg = svg;
        this.width = width;
        this.height = height;
    }

    static void draw(int[][] start, ReplayResponse replay, Svg svg) throws IOException {
        ReplayPicture picture = new ReplayPicture(svg, start[0].length, start.length);
        int drops = replay.steps().size();
        String title = Words.counted(drops, "drop") + ": " + replay.remainingBricks() + " of "
                + Words.counted(replay.initialBricks(), "brick") + " left";
        Sheet.Heading heading = new Sheet.Heading(title, WAVES, "Waves of a blast, first to last");
        Sheet sheet =
                new Sheet(svg, heading, drops + 1, picture.width * CELL, (picture.height + 1) * CELL, CAPTION_LETTERS);
        picture.defineBricks();
        int[][] grid = start;
        for (int index = 0; index < drops; index++) {
            Step step = replay.steps().get(index);
            sheet.openPanel(index, "Drop " + (index + 1) + ": column " + step.column());
            picture.ground();
            picture.marble(step.column(), grid);
            picture.bricks(grid, step.destroyed());
            svg.end();
            grid = step.grid();
        }
        sheet.openPanel(drops, replay.remainingBricks() + " left");
        picture.ground();
        picture.bricks(grid, List.of());
        svg.end();
    }

    /** Each look of a brick is defined once, which keeps the largest replay to a few megabytes. */
    private void defineBricks() throws IOException {
        svg.tag("defs").open();
        for (int wave = STANDING; wave < WAVES.size(); wave++) {
            for (int power = 1; power <= Wall.MAX_POWER; power++) {
                String standing = power == 1 ? WEAK_BRICK : STRONG_BRICK;
                String fill = wave == STANDING ? standing : WAVES.get(wave);
                String ink = wave != STANDING && wave < DARK_WAVES ? Svg.PAPER : Svg.INK;
                svg.tag("g").with("id", brickId(power, wave)).open();
                svg.tag("rect")
                        .at(1, 1)
                        .size(CELL - 2, CELL - 2)
                        .with("rx", 3)
                        .fill(fill)
                        .draw();
                svg.tag("text")
                        .at(CELL / 2, CELL - 7)
                        .with("text-anchor", "middle")
                        .fill(ink)
                        .text(Integer.toString(power));
                svg.end();
            }
        }
        svg.end();
    }

    /** The wall's cells and the row above them, in which the marble starts. */
    private void ground() throws IOException {
        svg.tag("rect")
                .at(-2, -2)
                .size(width * CELL + 4, (height + 1) * CELL + 4)
                .with("rx", 5)
                .fill(GROUND)
                .draw();
    }

    /** The marble, and its way down to the first brick or the floor. */
    private void marble(int column, int[][] grid) throws IOException {
        int emptyRows = 0;
        while (emptyRows < height && grid[emptyRows][column] == 0) {
            emptyRows++;
        }
        int x = column * CELL + CELL / 2;
        String way = "M" + x + " " + CELL / 2 + "V" + (emptyRows + 1) * CELL;
        svg.tag("path")
                .with("d", way)
                .stroke(MARBLE, 2)
                .with("stroke-dasharray", 3)
                .draw();
        svg.tag("circle")
                .with("cx", x)
                .with("cy", CELL / 2)
                .with("r", CELL / 3)
                .fill(MARBLE)
                .draw();
    }

    private void bricks(int[][] grid, List<Destroyed> destroyed) throws IOException {
        int[] waves = new int[width * height];
        Arrays.fill(waves, STANDING);
        destroyed.forEach(
                brick -> waves[brick.row() * width + brick.column()] = Math.min(brick.wave(), WAVES.size() - 1));
        for (int cell = 0; cell < waves.length; cell++) {
            int power = grid[cell / width][cell % width];
            if (power > 0) {
                svg.tag("use")
                        .with("href", "#" + brickId(power, waves[cell]))
                        .at(cell % width * CELL, (cell / width + 1) * CELL)
                        .draw();
            }
        }
    }

    private static String brickId(int power, int wave) {
        return "p" + power + (wave == STANDING ? "" : "w" + wave);
    }
}
