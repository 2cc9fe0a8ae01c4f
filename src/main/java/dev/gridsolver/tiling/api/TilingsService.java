package dev.gridsolver.tiling.api;

import dev.gridsolver.capacity.SolveRunner;
import dev.gridsolver.http.reply.LazyList;
import dev.gridsolver.http.reply.Reply;
import dev.gridsolver.input.InvalidInputException;
import dev.gridsolver.input.Words;
import dev.gridsolver.search.Budget;
import dev.gridsolver.settings.Limits;
import dev.gridsolver.tiling.Board;
import dev.gridsolver.tiling.Piece;
import dev.gridsolver.tiling.Selection;
import dev.gridsolver.tiling.TilingSolver;
import dev.gridsolver.tiling.api.TilingsResponse.TilingView;
import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Takes valid requests to the tiling core. */
@Service
class TilingsService {

    static final String PUZZLE = "tilings";

    /** The largest integer that JavaScript holds exactly. */
    private static final long MAX_SEED = (1L << 53) - 1;

    private static final long BYTES_PER_LISTED_CELL = 9;
    private static final long BYTES_PER_DRAWN_CELL = 16;

    private final SolveRunner runner;
    private final Limits limits;

    /** The part of a list or a sample that differs. */
    private interface Selector {
        Selection select(Board board, List<Piece> pieces, int limit, Budget budget);
    }

    TilingsService(SolveRunner runner, Limits limits) {
        this.runner = runner;
        this.limits = limits;
    }

    Reply<CountResponse> count(CountRequest request) {
        Board board = new Board(request.board());
        List<Piece> pieces = PieceReader.read(request.pieces(), limits);
        return Reply.of(watcher -> runner.run(PUZZLE, request.timeLimitMs(), watcher, budget -> {
            BigInteger count = Boolean.TRUE.equals(request.upToSymmetry())
                    ? TilingSolver.countUpToSymmetry(board, pieces, budget)
                    : TilingSolver.count(board, pieces, budget);
            budget.reportFraction(1);
            return new CountResponse(count.toString(), board.openCells(), budget.elapsedMs());
        }));
    }

    Reply<TilingsResponse> list(ListRequest request) {
        BigInteger offset = offset(Objects.requireNonNullElse(request.offset(), "0"));
        return select(
                request,
                request.limit(),
                null,
                (board, pieces, limit, budget) -> TilingSolver.list(board, pieces, offset, limit, budget),
                index -> "Tiling "
                        + TilingPicture.abridged(
                                offset.add(BigInteger.valueOf(index + 1L)).toString()));
    }

    Reply<TilingsResponse> sample(SampleRequest request) {
        long seed = Objects.requireNonNullElseGet(
                request.seed(), () -> ThreadLocalRandom.current().nextLong(MAX_SEED + 1));
        if (seed < 0 || seed > MAX_SEED) {
            throw InvalidInputException.at("/seed", Words.outOfRange(seed, 0, MAX_SEED));
        }
        return select(
                request,
                request.limit(),
                seed,
                (board, pieces, limit, budget) -> TilingSolver.sample(board, pieces, seed, limit, budget),
                index -> "Sample " + (index + 1));
    }

    private Reply<TilingsResponse> select(
            BoardRequest request,
            @Nullable Integer statedLimit,
            @Nullable Long seed,
            Selector selector,
            IntFunction<String> caption) {
        Board board = new Board(request.board());
        List<Piece> pieces = PieceReader.read(request.pieces(), limits);
        int limit = Objects.requireNonNullElse(statedLimit, 1);
        long listedCells = (long) limit * board.openCells();
        if (listedCells > limits.maxListedCells()) {
            throw InvalidInputException.at(
                    "/limit",
                    limit + " times " + Words.counted(board.openCells(), "open cell") + " is " + listedCells
                            + ", but the limit is " + limits.maxListedCells());
        }
        return Reply.of(watcher -> runner.run(PUZZLE, request.timeLimitMs(), watcher, budget -> {
                    Selection selection = selector.select(board, pieces, limit, budget);
                    budget.reportFraction(1);
                    return new TilingsResponse(
                            selection.count().toString(),
                            LazyList.mapped(selection.tilings(), TilingView::of),
                            seed,
                            budget.elapsedMs());
                }))
                .drawnBy((answer, svg) -> TilingPicture.draw(board, answer, caption, svg))
                .holding(listedCells * BYTES_PER_LISTED_CELL + board.openCells() * BYTES_PER_DRAWN_CELL);
    }

    /** The length is checked first, since parsing is quadratic and cannot be interrupted. */
    private BigInteger offset(String digits) {
        if (digits.isEmpty() || !digits.chars().allMatch(digit -> digit >= '0' && digit <= '9')) {
            throw InvalidInputException.at("/offset", "must be a string of digits, but is " + Words.quoted(digits));
        }
        if (digits.length() > limits.maxOffsetDigits()) {
            throw InvalidInputException.at(
                    "/offset", Words.tooMany(digits.length(), "digit", limits.maxOffsetDigits()));
        }
        return new BigInteger(digits);
    }
}
