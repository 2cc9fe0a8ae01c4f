package dev.gridsolver.web.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.bricks.ReferenceBricks;
import dev.gridsolver.support.Answer;
import dev.gridsolver.support.RunningService;
import dev.gridsolver.tiling.ReferenceTiler;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The wrong programs here are not among the mistakes by which the service chooses its cases. */
class TestFileTest {
    private static final int SEEDS = 4;
    private static final int SMALL = 16;
    private static final int ANY_SIZE = 180;

    private final RunningService service = RunningService.shared();

    private record Request(int marbles, int[][] grid, List<String> board) {}

    /** {@code size} is the most bricks or open cells of the first case that it gets wrong. */
    private record WrongProgram(String puzzle, int size, ToIntFunction<Request> answer) {}

    private static Stream<Named<WrongProgram>> eachPowerMisread() {
        return IntStream.rangeClosed(2, 9)
                .boxed()
                .flatMap(misread -> Stream.of(
                        bricks(
                                misread + " is read as one less",
                                SMALL,
                                wall -> withPowers(wall, power -> power == misread ? power - 1 : power)),
                        bricks(
                                misread + " is read as one more",
                                SMALL,
                                wall -> withPowers(wall, power -> power == misread ? power + 1 : power))));
    }

    static Stream<Named<WrongProgram>> wrongPrograms() {
        return Stream.concat(
                eachPowerMisread(),
                Stream.of(
                        bricks(
                                "a blast stops after 179 bricks",
                                ANY_SIZE,
                                wall -> wall.marbles() > 1
                                        ? ReferenceBricks.fewestLeft(wall.grid(), wall.marbles())
                                        : Math.max(
                                                ReferenceBricks.count(wall.grid()) - 179,
                                                ReferenceBricks.fewestLeft(wall.grid(), 1))),
                        bricks(
                                "the best starts at 178",
                                ANY_SIZE,
                                wall -> Math.min(178, ReferenceBricks.fewestLeft(wall.grid(), wall.marbles()))),
                        bricks(
                                "one marble too few",
                                SMALL,
                                wall -> ReferenceBricks.fewestLeft(wall.grid(), wall.marbles() - 1)),
                        bricks(
                                "never one column twice running",
                                SMALL,
                                wall -> fewest(wall.grid(), wall.marbles(), -1, (last, next) -> !next.equals(last))),
                        bricks(
                                "only from right to left",
                                SMALL,
                                wall -> fewest(wall.grid(), wall.marbles(), 99, (last, next) -> next <= last)),
                        bricks(
                                "a power of 2 is a plain brick",
                                SMALL,
                                wall -> withPowers(wall, power -> power == 2 ? 1 : power)),
                        bricks(
                                "each blast is a cell short",
                                SMALL,
                                wall -> withPowers(wall, power -> power > 1 ? power - 1 : power)),
                        bricks("powers up to 3", SMALL, wall -> withPowers(wall, power -> Math.min(3, power))),
                        bricks(
                                "eleven columns at most",
                                SMALL,
                                wall -> fewest(wall.grid(), wall.marbles(), -1, (last, next) -> next < 11)),
                        tilings("the first row is skipped", SMALL, board -> count(board.subList(1, board.size()))),
                        tilings(
                                "a blocked first cell means none",
                                SMALL,
                                board -> board.get(0).startsWith("#") ? 0 : count(board)),
                        tilings("none is printed as one", SMALL, board -> Math.max(1, count(board))),
                        tilings("the count is a byte", ANY_SIZE, board -> (byte) count(board)),
                        tilings(
                                "nineteen rows at most",
                                SMALL,
                                board -> count(board.subList(0, Math.min(19, board.size()))))));
    }

    @ParameterizedTest
    @MethodSource("wrongPrograms")
    void everyFileShowsUpAWrongProgram(WrongProgram program) {
        for (int seed = 0; seed < SEEDS; seed++) {
            JsonNode cases = report(program.puzzle(), "?seed=" + seed).required("cases");
            Optional<JsonNode> firstWrong = cases.valueStream()
                    .filter(read -> program.answer()
                                    .applyAsInt(JsonMapper.shared().treeToValue(withMarbles(read), Request.class))
                            != answer(read))
                    .findFirst();

            assertThat(firstWrong.map(TestFileTest::size))
                    .as("seed %d", seed)
                    .hasValueSatisfying(size -> assertThat(size).isLessThanOrEqualTo(program.size()));
        }
    }

    @ParameterizedTest
    @CsvSource({"bricks,'',50,180", "tilings,'',30,50", "bricks,1000,1000,180", "tilings,1000,1000,50"})
    void casesAreDistinctGrowAndKeepToTheConstraints(String puzzle, String asked, int cases, int largest) {
        JsonNode report = report(puzzle, "?cases=" + asked);

        assertThat(report.at("/summary/warnings")).isEmpty();
        assertThat(report.required("cases").findValues("request"))
                .hasSize(cases)
                .doesNotHaveDuplicates();
        assertThat(report.required("cases")
                        .valueStream()
                        .map(TestFileTest::size)
                        .toList())
                .isSorted()
                .startsWith(1)
                .endsWith(largest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bricks", "tilings"})
    void theSeedAlonePicksTheFile(String puzzle) {
        assertThat(tests(puzzle, "").text())
                .isEqualTo(tests(puzzle, "?seed=1").text())
                .isNotEqualTo(tests(puzzle, "?seed=2").text());
        for (int cases = 1; cases <= 5; cases++) {
            assertThat(report(puzzle, "?cases=" + cases).required("cases")).hasSize(cases);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "cases=0,/cases",
        "cases=1001,/cases",
        "cases=0x10,/cases",
        "seed=-1,/seed",
        "seed=one,/seed",
        "seed=1&seed=2,/seed",
        "Seed=7,/Seed"
    })
    void aBadParameterIsNamed(String query, String pointer) {
        Answer refusal = tests("bricks", "?" + query);

        assertThat(refusal.status()).isEqualTo(400);
        assertThat(refusal.json().at("/errors/0/pointer").asString()).isEqualTo(pointer);
    }

    private Answer tests(String puzzle, String query) {
        return service.get("/api/v1/" + puzzle + "/judge/tests" + query);
    }

    private JsonNode report(String puzzle, String query) {
        String text = tests(puzzle, query).text();
        return service.post(
                        puzzle + "/judge/report?summary=true",
                        text + "Output:\n"
                                + service.post(puzzle + "/judge", text).text())
                .json();
    }

    private static JsonNode withMarbles(JsonNode read) {
        ObjectNode request = (ObjectNode) read.required("request");
        return request.put("marbles", request.path("marbles").asInt(0));
    }

    private static int answer(JsonNode read) {
        JsonNode result = read.required("result");
        return result.get(result.has("count") ? "count" : "remainingBricks").asInt();
    }

    private static int size(JsonNode read) {
        JsonNode result = read.required("result");
        return result.get(result.has("count") ? "openCells" : "initialBricks").asInt();
    }

    private static Named<WrongProgram> bricks(String mistake, int size, ToIntFunction<Request> answer) {
        return Named.of(mistake, new WrongProgram("bricks", size, answer));
    }

    private static Named<WrongProgram> tilings(String mistake, int size, ToIntFunction<List<String>> answer) {
        return Named.of(mistake, new WrongProgram("tilings", size, request -> answer.applyAsInt(request.board())));
    }

    private static int fewest(int[][] grid, int marbles, int last, BiPredicate<Integer, Integer> mayFollow) {
        return IntStream.range(0, marbles == 0 ? 0 : grid[0].length)
                .filter(column -> mayFollow.test(last, column))
                .map(column -> fewest(ReferenceBricks.drop(grid, column), marbles - 1, column, mayFollow))
                .reduce(ReferenceBricks.count(grid), Math::min);
    }

    private static int withPowers(Request wall, IntUnaryOperator misread) {
        return ReferenceBricks.fewestLeft(
                Arrays.stream(wall.grid())
                        .map(row -> Arrays.stream(row).map(misread).toArray())
                        .toArray(int[][]::new),
                wall.marbles());
    }

    private static int count(List<String> board) {
        return ReferenceTiler.tilings(
                        board,
                        List.of(new ReferenceTiler.Kind("L3", List.of("##", "#."), true, true, 0, Integer.MAX_VALUE)))
                .size();
    }
}
