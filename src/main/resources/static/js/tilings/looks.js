/** @file Works out how each cell of the board looks, for the page and for its picture. */
import { BLOCKED, OPTIONAL } from './boards.js';
import { LABELS } from './calendar.js';
import { bestShot, percent } from './chances.js';
import { restOfLevel, without } from './level.js';
import { cellsUnder } from './puzzle.js';

/**
 * @typedef {import('./puzzle.js').Placement} Placement
 * @typedef {import('./shapes.js').Cell} Cell
 * @typedef {{across: number, down: number}} Span a rectangle of a piece's cells, from its top left cell
 * @typedef {object} Cover
 * @property {string} piece
 * @property {number} number
 * @property {number} colour
 * @property {string[]} joins the sides on which the piece goes on, and `corner` at the top left of a 2x2 square of it
 * @property {'placed' | 'solver' | 'level' | 'open'} role a level's piece is `open` if it is known not to be forced
 * @property {Span} [name] where the piece's name is written
 *
 * @typedef {object} Look
 * @property {'open' | 'optional' | 'blocked'} state
 * @property {string} label
 * @property {Cover} [cover]
 * @property {number} [heat] from 0, for never, to the last of the shades
 * @property {boolean} marked
 * @property {boolean} zoned
 * @property {'miss' | 'hit' | 'best'} [shot]
 */

/** As many as board.css has. */
const COLOURS = 7;
const SHADES = 7;
export const SIDES = { up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] };

/**
 * @param {import('./panel.js').TilingsPanel['store']['state']} state
 * @param {import('./level.js').Forced} [forced]
 * @param {Cell[]} [zone] one that is being painted
 * @returns {Look[][]}
 */
export function looksOf(state, forced, zone) {
  const { puzzle, answer } = state;
  const covers = coversOf(state, forced);
  const [marked, zoned] = [answer?.reason?.cells, zone].map((cells) => new Set(cells?.map(String)));
  const best = bestShot(puzzle, answer?.chances);
  // Cells that must be covered would make all the others look cold.
  const hottest = best?.chance ?? Math.max(0, ...(answer?.chances?.flat() ?? []));
  return puzzle.board.map((marks, row) =>
    [...marks].map((mark, column) => {
      const shot =
        mark === BLOCKED
          ? 'miss'
          : mark !== OPTIONAL
            ? 'hit'
            : best?.row === row && best.column === column
              ? 'best'
              : undefined;
      const isShot = puzzle.battleship && mark !== OPTIONAL;
      const chance = mark === BLOCKED || isShot || covers[row][column] ? undefined : answer?.chances?.[row][column];
      return {
        state: mark === BLOCKED ? 'blocked' : mark === OPTIONAL ? 'optional' : 'open',
        label: chance === undefined ? (puzzle.calendar && LABELS[row][column]) || '' : percent(chance),
        cover: covers[row][column],
        heat: chance && Math.min(SHADES, Math.ceil((SHADES * chance) / hottest)),
        marked: marked.has(`${row},${column}`),
        zoned: zoned.has(`${row},${column}`),
        shot: puzzle.battleship ? shot : undefined,
      };
    }),
  );
}

/**
 * The placed pieces, and beside them those of the answer or else of the level.
 * @param {import('./panel.js').TilingsPanel['store']['state']} state
 * @param {import('./level.js').Forced} [forced]
 * @returns {(Cover | undefined)[][]}
 */
function coversOf(state, forced) {
  const { puzzle, answer, level } = state;
  const showsLevel = level && !answer?.chances && (!answer?.added || answer.isLevel);
  const taken = cellsUnder(puzzle.placed);
  const rest = showsLevel
    ? level.filter(({ cells }) => !cells.some((cell) => taken.has(String(cell))))
    : (answer?.added ?? []);
  const isJudged = showsLevel && !answer;
  const open = new Set(
    !isJudged ? [] : restOfLevel(state) && forced?.placements ? without(rest, forced.placements) : rest,
  );
  const isNamed = (/** @type {string} */ name) =>
    answer?.question.route === 'pack' || puzzle.pieces.some((piece) => piece.own && piece.name === name);
  // Pieces take their colours in an order that neither a further clue nor the solver's pieces change.
  const all = [...puzzle.placed, ...rest];
  const inOrder = showsLevel
    ? all.sort((one, other) => one.cells[0][0] - other.cells[0][0] || one.cells[0][1] - other.cells[0][1])
    : all;
  /** @type {(Cover | undefined)[][]} */
  const covers = puzzle.board.map(() => []);
  inOrder.forEach((placement, index) => {
    const { piece, cells } = placement;
    const own = cellsUnder([placement]);
    const neighbours = cells.flatMap(([row, column]) =>
      Object.values(SIDES).map(([down, right]) => covers[row + down]?.[column + right]?.colour),
    );
    const colour = freeColour(index, new Set(neighbours));
    const role = taken.has(String(cells[0]))
      ? 'placed'
      : !showsLevel
        ? 'solver'
        : open.has(placement)
          ? 'open'
          : 'level';
    const [corner, name] = isNamed(piece) ? roomForName(cells, own) : [];
    for (const cell of cells) {
      covers[cell[0]][cell[1]] = {
        piece,
        number: index + 1,
        colour,
        joins: joinsOf(own, cell),
        role,
        name: cell === corner ? name : undefined,
      };
    }
  });
  return covers;
}

/**
 * A piece that touches every colour repeats one, and the gap around it still sets it apart.
 * @param {number} index
 * @param {Set<number | undefined>} taken
 */
function freeColour(index, taken) {
  const inTurn = Array.from({ length: COLOURS }, (_, step) => (index + step) % COLOURS);
  return inTurn.find((colour) => !taken.has(colour)) ?? inTurn[0];
}

/**
 * @param {Set<string>} own
 * @param {Cell} cell
 */
function joinsOf(own, [row, column]) {
  const holds = (/** @type {number[]} */ [down, right]) => own.has(`${row + down},${column + right}`);
  const sides = Object.entries(SIDES).flatMap(([side, step]) => (holds(step) ? [side] : []));
  return [SIDES.right, SIDES.down, [1, 1]].every(holds) ? [...sides, 'corner'] : sides;
}

/**
 * The whole of a rectangle, or else the piece's longest row or column of cells.
 * @param {Cell[]} cells
 * @param {Set<string>} own
 * @returns {[Cell, Span]}
 */
function roomForName(cells, own) {
  const run = (/** @type {Cell} */ [row, column], /** @type {number[]} */ [down, right]) => {
    let length = 1;
    while (
      !own.has(`${row - down},${column - right}`) &&
      own.has(`${row + length * down},${column + length * right}`)
    ) {
      length++;
    }
    return length;
  };
  const whole = { across: run(cells[0], SIDES.right), down: run(cells[0], SIDES.down) };
  const isWhole =
    whole.across * whole.down === cells.length &&
    cells.every(
      ([row, column]) => row < cells[0][0] + whole.down && column >= cells[0][1] && column < cells[0][1] + whole.across,
    );
  /** @type {[Cell, Span][]} */
  const bars = isWhole
    ? [[cells[0], whole]]
    : [
        ...cells.map((cell) => /** @type {[Cell, Span]} */ ([cell, { across: run(cell, SIDES.right), down: 1 }])),
        ...cells.map((cell) => /** @type {[Cell, Span]} */ ([cell, { across: 1, down: run(cell, SIDES.down) }])),
      ];
  return bars.reduce((best, bar) => (bar[1].across * bar[1].down > best[1].across * best[1].down ? bar : best));
}
