/** @file Puzzles to start from. */
import { OPTIONAL, resized } from './boards.js';
import { CALENDAR_BLOCK, CALENDAR_PENTOMINOES, calendarBoard } from './calendar.js';
import { cataloguePieces, FLEET, FREE, ONCE, ownPiece } from './pieces.js';
import { newPuzzle } from './puzzle.js';
import { rectangle } from './shapes.js';

/**
 * @typedef {import('./pieces.js').Catalogue} Catalogue
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 */

/** The pieces of Kanoodle. */
const TOY = ['L3', 'I4', 'L4', 'O4', 'L5', 'N5', 'P5', 'U5', 'V5', 'W5', 'X5', 'Y5'];

/** @returns {Puzzle} */
function battleship() {
  const ships = Object.entries(FLEET).map(([name, [length, copies]]) =>
    ownPiece(name, rectangle(1, length), { ...FREE, min: copies, max: copies }),
  );
  return { ...newPuzzle(Array(10).fill(OPTIONAL.repeat(10)), ships), touching: 'none', battleship: true };
}

/**
 * The judge's puzzle: L-trominoes, as many as it takes.
 * @param {Catalogue} catalogue
 * @param {string[]} board
 */
export const withTrominoes = (catalogue, board) => newPuzzle(board, cataloguePieces(catalogue, 'L3', FREE));

/**
 * @param {Catalogue} catalogue
 * @returns {{id: string, label: string, make: () => Puzzle}[]}
 */
export function presetsOf(catalogue) {
  const open = (/** @type {number} */ rows, /** @type {number} */ columns) => resized([], columns, rows);
  const named = (/** @type {string[]} */ names, rules = ONCE) =>
    names.flatMap((name) => cataloguePieces(catalogue, name, rules));

  function today() {
    const now = new Date();
    const board = calendarBoard({ month: now.getMonth() + 1, day: now.getDate() });
    return { ...newPuzzle(board, [...named(CALENDAR_PENTOMINOES), CALENDAR_BLOCK]), calendar: true };
  }

  const tetris = () => [
    ...named(['I4', 'O4', 'S4', 'Z4'], { ...ONCE, reflect: false }),
    ...named(['L4', 'J4', 'T4'], { ...FREE, min: 2, max: 2, reflect: false }),
  ];
  return [
    { id: 'trominoes', label: 'L-trominoes', make: () => withTrominoes(catalogue, open(6, 8)) },
    { id: 'pentominoes', label: 'Pentomino box', make: () => newPuzzle(open(6, 10), named(['pentominoes'])) },
    { id: 'tetris', label: 'Tetris', make: () => newPuzzle(open(5, 8), tetris()) },
    { id: 'toy', label: '5×11 toy', make: () => newPuzzle(open(5, 11), named(TOY)) },
    { id: 'calendar', label: 'Calendar', make: today },
    { id: 'battleship', label: 'Battleship', make: battleship },
  ];
}
