package dev.gridsolver.tiling;

import static dev.gridsolver.tiling.Puzzles.ample;
import static dev.gridsolver.tiling.Puzzles.open;
import static dev.gridsolver.tiling.Puzzles.pieces;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gridsolver.tiling.ReferenceTiler.Cell;
import dev.gridsolver.tiling.ReferenceTiler.Kind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A level designer's questions: a random tiling, several tilings, and the forced pieces. */
class DesignTest {
    @Test
    void severalTilingsAndTheForcedPiecesAreThoseOfPlainEnumeration() {
        Random random = new Random(1);
        int partlyForced = 0;
        for (int trial = 0; trial < 600; trial++) {
            List<Kind> kinds = Puzzles.smallKinds(random);
            // Thrown pieces make rooms, and windows that are smaller than those.
            boolean thrown = trial % 8 == 0;
            if (thrown) {
                kinds = List.of(new Kind(
                        "piece",
                        List.of(List.of("##", "#."), List.of("##"), List.of("###", "#.."))
                                .get(trial % 3),
                        true,
                        true,
                        0,
                        Piece.UNLIMITED));
            }
            List<String> rows = thrown ? Puzzles.planted(random, 6, pieces(kinds)) : Puzzles.smallBoard(random);
            Set<Map<Set<Cell>, String>> all = ReferenceTiler.tilings(rows, kinds);
            int limit = 1 + random.nextInt(trial % 2 == 0 ? 4 : 60);

            Answer<Tiling> several = TilingSolver.USUAL.find(
                    Puzzles.puzzle(rows, pieces(kinds)), trial % 3 == 0 ? (Long) 7L : null, limit, ample());
            Tiling forced = TilingSolver.USUAL
                    .forced(Puzzles.puzzle(rows, pieces(kinds)), ample())
                    .placements()
                    .tiling();

            assertThat(several.tilings())
                    .as("%s %s", rows, kinds)
                    .map(Puzzles::plain)
                    .doesNotHaveDuplicates()
                    .hasSize(Math.min(limit, all.size()))
                    .allMatch(all::contains);
            assertThat(forced == null).isEqualTo(all.isEmpty());
            if (forced != null) {
                Map<Set<Cell>, String> common = new HashMap<>(all.iterator().next());
                all.forEach(tiling -> common.entrySet().retainAll(tiling.entrySet()));
                assertThat(Puzzles.plain(forced)).as("%s %s", rows, kinds).isEqualTo(common);
                partlyForced += all.size() > 1 && !common.isEmpty() ? 1 : 0;
            }
        }
        assertThat(partlyForced).isGreaterThan(20);
    }

    @Test
    void boardsTooLargeToCountAreAnswered() {
        assertThat(TilingSolver.USUAL
                        .find(
                                Puzzles.puzzle(open(40, 40), pieces("tetrominoes")),
                                null,
                                100,
                                Puzzles.forWork(100_000_000))
                        .tilings())
                .map(Puzzles::plain)
                .doesNotHaveDuplicates()
                .hasSize(100);
        assertThat(TilingSolver.USUAL
                        .forced(Puzzles.puzzle(open(60, 60), pieces("L3")), Puzzles.forWork(100_000_000))
                        .placements()
                        .tiling()
                        .placements()
                        .size())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"tetrominoes,14,0.3", "pentominoes,20,0.2", "L3,30,0.4", "domino,60,0.6"})
    void aSeedGivesOneWellMixedTilingOnAnyThreads(String names, int side, double mostOfOneForm) {
        Map<Set<Cell>, String> alone = seeded(names, side, 5, 1);
        Map<Set<Cell>, String> other = seeded(names, side, 6, 1);

        assertThat(seeded(names, side, 5, 8)).isEqualTo(alone);
        assertThat(other.keySet().stream().filter(alone::containsKey).count()).isLessThan(alone.size() / 2);
        assertThat(alone.keySet().stream()
                        .collect(Collectors.groupingBy(ReferenceTiler::atOrigin, Collectors.counting()))
                        .values())
                .allMatch(copies -> copies <= mostOfOneForm * alone.size());
    }

    /** This one takes several rounds, in which threads would race. */
    @Test
    void aSeedRepeatsAHardSearchToo() {
        assertThat(IntStream.of(1, 4, 8)
                        .mapToObj(threads -> seeded("Y5", 15, 3, threads))
                        .distinct())
                .hasSize(1);
    }

    private static Map<Set<Cell>, String> seeded(String names, int side, long seed, int threads) {
        Tiling tiling = TilingSolver.USUAL
                .find(Puzzles.puzzle(open(side, side), pieces(names)), seed, 1, Puzzles.onThreads(threads))
                .tiling();
        assertThat(Puzzles.checkedCells(open(side, side), pieces(names), tiling))
                .isEqualTo(side * side);
        return Puzzles.plain(tiling);
    }
}
