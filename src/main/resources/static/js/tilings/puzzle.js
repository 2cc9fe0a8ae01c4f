/** @file A tilings puzzle, the pieces that lie on it, and the calls that ask about it. */
import { BLOCKED } from './boards.js';
import { CALENDAR_BLOCK } from './calendar.js';
import { FLEET, isHomemade, isSamePiece, keepsToZone, twinOf } from './pieces.js';
import { isRectangle, orientationsOf, shapeOf } from './shapes.js';

/**
 * @typedef {import('./pieces.js').Piece} Piece
 * @typedef {{piece: string, cells: import('./shapes.js').Cell[]}} Placement
 * @typedef {object} Puzzle
 * @property {string[]} board
 * @property {Piece[]} pieces
 * @property {Piece[]} shelf pieces that are not picked but stay on offer, with the rules that they last had
 * @property {Placement[]} placed
 * @property {boolean} symmetry
 * @property {boolean} calendar whether the cells are months and days
 * @property {'corners' | 'none'} [touching] how pieces may touch, if not in any way
 * @property {boolean} [battleship] whether the cells are a sea to shoot at
 */

/**
 * @param {string[]} board
 * @param {Piece[]} pieces
 * @returns {Puzzle}
 */
export function newPuzzle(board, pieces) {
  return { board, pieces, shelf: [], placed: [], symmetry: false, calendar: false };
}

/**
 * Lifts each placed piece that the change leaves no room, no copy or no such orientation for, or that now breaks a rule.
 * @param {Puzzle} puzzle
 * @param {Partial<Puzzle>} change
 * @returns {Puzzle}
 */
export function changed(puzzle, change) {
  const next = { ...puzzle, ...change };
  const isOnBoard = (/** @type {import('./shapes.js').Cell} */ [row, column]) => next.board[row]?.[column];
  if (next.pieces.some(({ zone }) => zone && !zone.cells.every(isOnBoard))) {
    next.pieces = next.pieces.map((piece) =>
      piece.zone ? { ...piece, zone: { ...piece.zone, cells: piece.zone.cells.filter(isOnBoard) } } : piece,
    );
  }
  const stock = new Map(next.pieces.map((piece) => [piece.name, { left: piece.max ?? Infinity, piece }]));
  const taken = new Set();
  const placed = next.placed.filter(({ piece, cells }) => {
    const kind = stock.get(piece);
    if (
      !kind?.left ||
      !cells.every((cell) => isFree(next, taken, cell)) ||
      !keepsToZone(kind.piece, cells) ||
      !orientationsOf(kind.piece).has(String(shapeOf(cells)))
    ) {
      return false;
    }
    kind.left--;
    for (const cell of cells) {
      taken.add(String(cell));
    }
    return true;
  });
  return { ...next, placed };
}

/**
 * Whether a further piece may cover a cell.
 * @param {Puzzle} puzzle
 * @param {Set<string>} taken the cells of the other pieces
 * @param {import('./shapes.js').Cell} cell
 */
export function isFree({ board, touching }, taken, [row, column]) {
  const steps = touching ? [-1, 0, 1] : [0];
  const isClear = (/** @type {number} */ down) =>
    steps.every((right) => (touching === 'corners' && down && right) || !taken.has(`${row + down},${column + right}`));
  return (board[row]?.[column] ?? BLOCKED) !== BLOCKED && steps.every(isClear);
}

/** @param {Placement[]} placements */
export const cellsUnder = (placements) => new Set(placements.flatMap(({ cells }) => cells.map(String)));

/**
 * Puts other pieces in place of the puzzle's, which go on the shelf.
 * @param {Puzzle} puzzle
 * @param {Piece[]} pieces
 * @param {(piece: Piece) => boolean} [isKept] whether a piece deserves its place there
 */
export function repicked(puzzle, pieces, isKept = () => true) {
  const isLeftOut = (/** @type {Piece} */ piece) => !pieces.some((each) => isSamePiece(each, piece));
  return changed(puzzle, { pieces, shelf: [...puzzle.shelf, ...puzzle.pieces].filter(isKept).filter(isLeftOut) });
}

/**
 * The pieces that a person made outlast the puzzle that they were made for.
 * @param {Puzzle} puzzle
 * @param {Puzzle} earlier
 * @returns {Puzzle}
 */
export function inherit(puzzle, earlier) {
  const isOfPreset = (/** @type {Piece} */ piece) =>
    earlier.pieces.includes(piece) &&
    (earlier.calendar ? piece.name === CALENDAR_BLOCK.name : earlier.battleship && Object.hasOwn(FLEET, piece.name));
  const { shelf } = repicked(
    earlier,
    [...puzzle.pieces, ...puzzle.shelf],
    (piece) => isHomemade(piece) && !isOfPreset(piece),
  );
  return { ...puzzle, shelf: [...puzzle.shelf, ...shelf] };
}

/**
 * Picked or not, in an order that picking leaves as it is.
 * @param {Puzzle} puzzle
 */
export function homemadePieces({ pieces, shelf }) {
  const keyOf = (/** @type {Piece} */ { name, shape }) => `${name} ${shape}`;
  return [...pieces, ...shelf]
    .filter(isHomemade)
    .sort((one, other) => keyOf(one).localeCompare(keyOf(other), 'en', { numeric: true }));
}

/**
 * @param {Placement[]} placements
 * @param {Piece} piece
 */
export const copiesIn = (placements, piece) => placements.filter((each) => each.piece === piece.name).length;

/** @param {Placement[]} placements */
export const areaOf = (placements) => placements.reduce((area, { cells }) => area + cells.length, 0);

/**
 * @param {Placement[]} placements
 * @param {import('./shapes.js').Cell} cell
 */
export function placementAt(placements, [row, column]) {
  return placements.find(({ cells }) => cells.some((cell) => cell[0] === row && cell[1] === column));
}

/**
 * @param {Puzzle} puzzle
 * @param {Placement[]} placements a tiling or a packing, which includes the placed pieces
 */
export function addedTo({ placed }, placements) {
  const taken = cellsUnder(placed);
  return placements.filter(({ cells }) => !taken.has(String(cells[0])));
}

/**
 * Leaves out what the API assumes, which keeps the curl command short.
 * @param {Puzzle} puzzle
 * @param {import('../panel.js').Question} question
 */
export function callOf(puzzle, { route, ...more }) {
  const { board, pieces, placed, touching } = puzzle;
  requireAskable(pieces);
  const body = {
    board,
    pieces: pieces.map(({ name, shape, own, min, max, rotate, reflect, value, cost, zone }) => ({
      ...(own && isRectangle(shape)
        ? { name: `${shape.length}x${shape[0].length}`, label: name }
        : { name, ...(own && { shape }) }),
      ...(min > 0 && { min }),
      ...(max !== null && { max }),
      ...(!rotate && { rotate }),
      ...(!reflect && { reflect }),
      ...(route === 'pack' && { value }),
      ...(route === 'cheapest' && { cost }),
      ...(zone?.cells.length && {
        zones: [{ cells: zone.cells, ...{ within: {}, on: { min: 1 }, off: { max: 0 } }[zone.rule] }],
      }),
    })),
    ...(touching && { touching }),
    ...(placed.length > 0 && { placed }),
    ...(route === 'count' && isUpToSymmetry(puzzle) && { upToSymmetry: true }),
    ...(['pack', 'cheapest'].includes(route) && { acceptBestFound: true }),
    ...more,
  };
  return { route: `tilings/${route}`, body };
}

/** @param {Puzzle} puzzle a symmetry would move placed pieces and zones */
export const isUpToSymmetry = ({ symmetry, placed, pieces }) =>
  symmetry && placed.length === 0 && !pieces.some(({ zone }) => zone?.cells.length);

/** @param {Piece[]} pieces */
function requireAskable(pieces) {
  if (pieces.length === 0) {
    // The API would take an empty list to mean its default piece.
    throw new RangeError('pick at least one piece');
  }
  for (const [index, piece] of pieces.entries()) {
    const twin = twinOf(piece, pieces.slice(0, index));
    if (twin) {
      throw new RangeError(
        `With these rules ${twin.name} and ${piece.name} are the same piece. Drop one, or do not let them flip or turn`,
      );
    }
  }
}
