package dev.gridsolver.tiling.api;

import dev.gridsolver.http.validation.SizedGrid;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.api.TilingsResponse.PlacementView;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A request that holds a board and its pieces. */
interface BoardRequest extends SizedGrid {

    String BOARD = "The board's rows, top to bottom: `.` is to be covered, `#` is blocked.";
    String PIECES = "The kinds of piece; by default the L-tromino, `[{\"name\": \"L3\"}]`.";

    String PLACED = "Pieces that lie on the board already, as the answers give them. Only tilings with them all count.";

    List<String> board();

    @Nullable
    List<PieceSpec> pieces();

    @Nullable
    Integer timeLimitMs();

    @Nullable
    List<PlacementView> placed();

    /** Whether two labelled shapes may share an orientation. */
    default boolean allowsTwins() {
        return true;
    }

    default List<PlacementView> placements() {
        return Objects.requireNonNullElse(placed(), List.of());
    }

    default int openCells() {
        int open = 0;
        for (String row : board()) {
            for (int column = 0; column < row.length(); column++) {
                open += row.charAt(column) == Board.OPEN ? 1 : 0;
            }
        }
        return open;
    }

    @Override
    default int rowCount() {
        return board().size();
    }

    @Override
    default int firstRowLength() {
        return board().get(0).length();
    }
}
