package dev.gridsolver.bricks.api;

import dev.gridsolver.bricks.Wall;
import dev.gridsolver.bricks.api.ReplayResponse.Destroyed;
import dev.gridsolver.bricks.api.ReplayResponse.Step;
import dev.gridsolver.http.reply.Sheet;
import dev.gridsolver.http.reply.Svg;
import dev.gridsolver.input.Words;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/** Draws a replay: for each drop the wall that the marble meets, with what it destroys shaded by wave; then what is left. */
final class ReplayPicture {

    private static final int CELL = 22;
    private static final int CAPTION_LETTERS = 18;

    /** From dark to light, so that the order shows without any sense of hue. Later waves share the last. */
    private static final List<String> WAVES = List.of("#7f2704", "#b84300", "#f5822a", "#fdb863", "#fee391");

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
        List<String> heading = List.of(
                Words.counted(drops, "drop") + ": " + replay.remainingBricks() + " of "
                        + Words.counted(replay.initialBricks(), "brick") + " left",
                "Destroyed: darkest first, wave by wave");
        Sheet sheet =
                new Sheet(svg, heading, drops + 1, picture.width * CELL, (picture.height + 1) * CELL, CAPTION_LETTERS);
        picture.defineBricks();
        int[][] grid = start;
        for (int index = 0; index < drops; index++) {
            Step step = replay.steps().get(index);
            sheet.openPanel(index, "Drop " + (index + 1) + ": column " + step.column());
            picture.marble(step.column());
            picture.wall(grid, step.destroyed());
            svg.end();
            grid = step.grid();
        }
        sheet.openPanel(drops, replay.remainingBricks() + " left");
        picture.wall(grid, List.of());
        svg.end();
    }

    /** Each look of a brick is defined once, which keeps the largest replay to a few megabytes. */
    private void defineBricks() throws IOException {
        svg.open("defs");
        for (int wave = STANDING; wave < WAVES.size(); wave++) {
            for (int power = 1; power <= Wall.MAX_POWER; power++) {
                String standing = power == 1 ? "#dde3ea" : "#a9c7e4";
                svg.open("g", "id", brickId(power, wave));
                svg.shape(
                        "rect",
                        "x",
                        1,
                        "y",
                        1,
                        "width",
                        CELL - 2,
                        "height",
                        CELL - 2,
                        "rx",
                        3,
                        "fill",
                        wave == STANDING ? standing : WAVES.get(wave));
                svg.text(
                        "text",
                        Integer.toString(power),
                        "x",
                        CELL / 2,
                        "y",
                        CELL - 6,
                        "text-anchor",
                        "middle",
                        "fill",
                        wave != STANDING && wave < DARK_WAVES ? Svg.PAPER : Svg.INK);
                svg.end();
            }
        }
        svg.end();
    }

    private void marble(int column) throws IOException {
        svg.shape(
                "rect",
                "x",
                column * CELL,
                "width",
                CELL,
                "height",
                (height + 1) * CELL,
                "rx",
                4,
                "fill",
                "#0072b2",
                "fill-opacity",
                0.22);
        svg.shape("circle", "cx", column * CELL + CELL / 2, "cy", CELL / 2, "r", CELL / 3, "fill", "#0072b2");
    }

    private void wall(int[][] grid, List<Destroyed> destroyed) throws IOException {
        int[] waves = new int[width * height];
        Arrays.fill(waves, STANDING);
        destroyed.forEach(
                brick -> waves[brick.row() * width + brick.column()] = Math.min(brick.wave(), WAVES.size() - 1));
        svg.shape(
                "rect", "y", CELL, "width", width * CELL, "height", height * CELL, "fill", "none", "stroke", "#8a94a0");
        for (int cell = 0; cell < waves.length; cell++) {
            int power = grid[cell / width][cell % width];
            if (power > 0) {
                svg.shape(
                        "use",
                        "href",
                        "#" + brickId(power, waves[cell]),
                        "x",
                        cell % width * CELL,
                        "y",
                        (cell / width + 1) * CELL);
            }
        }
    }

    private static String brickId(int power, int wave) {
        return "p" + power + (wave == STANDING ? "" : "w" + wave);
    }
}
