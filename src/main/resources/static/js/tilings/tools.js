/** @file What a click on the board does while no piece is held. */
import { BLOCKED, OPEN, OPTIONAL, withCells } from './boards.js';
import { withDateAt } from './calendar.js';
import { targetsOf } from './piece-rules.js';
import { cellsUnder, changed, placementAt } from './puzzle.js';

/**
 * @typedef {import('./panel.js').TilingsPanel['store']} Store
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 * @typedef {import('./shapes.js').Cell} Cell
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} words its instructions
 * @property {(store: Store) => unknown} isOffered
 * @property {(store: Store, start: Cell) => (cells: Cell[]) => Partial<Puzzle>} [paint] for a tool that can be dragged
 * @property {(store: Store, at: Cell) => Partial<Puzzle>} [press]
 */

const hasPlainCells = (/** @type {Store} */ { puzzle }) => !puzzle.calendar && !puzzle.battleship;

/** @type {Record<string, Tool>} the first on offer is in hand by default */
const TOOLS = {
  date: {
    label: 'Date',
    words: 'Click a month or a day to leave it uncovered, or take a piece from the tray to place it by hand.',
    isOffered: ({ puzzle }) => puzzle.calendar,
    press: ({ puzzle }, at) => ({ board: withDateAt(puzzle.board, at) }),
  },
  shot: {
    label: 'Shoot',
    words: 'Click a cell once for a miss, and again for a hit. When a ship sinks, take it from the tray and place it.',
    isOffered: ({ puzzle }) => puzzle.battleship,
    press: ({ puzzle: { board } }, at) => ({
      board: withCells(board, [at], { [OPTIONAL]: BLOCKED, [BLOCKED]: OPEN }[board[at[0]][at[1]]] ?? OPTIONAL),
    }),
  },
  block: {
    label: 'Block',
    words: 'Click cells to block or open them, or take a piece from the tray to place it by hand.',
    isOffered: hasPlainCells,
    paint: markWith(BLOCKED),
  },
  optional: {
    label: 'Optional',
    words:
      'Click cells to mark them with ?. Such a cell may stay empty. Beside it, even Pack must cover the plain cells.',
    isOffered: hasPlainCells,
    paint: markWith(OPTIONAL),
  },
  clue: {
    label: 'Clue',
    words: 'Click a piece of the level to pin it as a clue, and again to unpin it.',
    isOffered: ({ state }) => state.level,
    press({ puzzle, state }, at) {
      const clue = placementAt(state.level ?? [], at);
      return clue ? { placed: [...puzzle.placed, clue] } : {};
    },
  },
  zone: {
    label: 'Zone',
    words: 'Click or drag to paint the zone of the piece that is chosen under "For".',
    isOffered: zoneOnShow,
    paint(store, start) {
      const isErasing = zoneOnShow(store)?.cells.some((cell) => String(cell) === String(start));
      return (cells) => {
        const painted = new Set(cells.map(String));
        const others = zoneOnShow(store)?.cells.filter((cell) => !painted.has(String(cell))) ?? [];
        const all = isErasing ? others : [...others, ...cells];
        const targets = targetsOf(store);
        return {
          pieces: store.puzzle.pieces.map((piece) =>
            piece.zone && targets.includes(piece) ? { ...piece, zone: { ...piece.zone, cells: all } } : piece,
          ),
        };
      };
    },
  },
};

/** @param {Store} store */
export const toolsOnOffer = (store) => Object.entries(TOOLS).filter(([, tool]) => tool.isOffered(store));

/** @param {Store} store */
export function toolOf(store) {
  const tools = toolsOnOffer(store);
  const [name, tool] = tools.find(([each]) => each === store.desk.tool) ?? tools[0];
  return { name, ...tool };
}

/**
 * That of the chosen pieces, if they all have the same.
 * @param {Store} store
 */
export function zoneOnShow(store) {
  const zones = targetsOf(store).map(({ zone }) => zone);
  return zones.every((zone) => String(zone?.cells) === String(zones[0]?.cells)) ? zones[0] : undefined;
}

/**
 * @param {Store} store
 * @param {Partial<Puzzle>} change
 * @param {object} [gesture]
 */
export const edit = (store, change, gesture) => store.edit({ puzzle: changed(store.puzzle, change) }, gesture);

/**
 * A stroke that starts on the mark takes it away. It passes over placed pieces.
 * @param {string} mark
 * @returns {Tool['paint']}
 */
function markWith(mark) {
  return (store, [row, column]) => {
    const taken = cellsUnder(store.puzzle.placed);
    const paint = store.puzzle.board[row][column] === mark ? OPEN : mark;
    return (cells) => ({
      board: withCells(
        store.puzzle.board,
        cells.filter((cell) => !taken.has(String(cell))),
        paint,
      ),
    });
  };
}
