/** @file Puzzles to start from. */
import { resized } from './boards.js';
import { calendarBoard } from './calendar.js';

/** @typedef {import('../link.js').TilingsPuzzle} Puzzle */

const FREE = { rotate: true, reflect: true, once: false, symmetry: false };

/**
 * The judge's puzzle: L-trominoes, as many as it takes.
 * @param {string[]} board
 * @returns {Puzzle}
 */
export const withTrominoes = (board) => ({ ...FREE, board, pieces: [{ name: 'L3' }] });

/**
 * @param {Date} date the month and day to leave uncovered
 * @returns {Puzzle}
 */
function calendar(date) {
  const pentominoes = ['L5', 'N5', 'P5', 'U5', 'V5', 'Y5', 'Z5'].map((name) => ({ name }));
  return {
    ...FREE,
    board: calendarBoard(date),
    pieces: [...pentominoes, { name: '2x3', shape: ['###', '###'] }],
    once: true,
  };
}

/** @type {{id: string, label: string, make: () => Puzzle}[]} */
export const PRESETS = [
  { id: 'trominoes', label: '6×8 board', make: () => withTrominoes(resized([], 8, 6)) },
  {
    id: 'pentominoes',
    label: 'Pentominoes 6×10',
    make: () => ({ ...FREE, board: resized([], 10, 6), pieces: [{ name: 'pentominoes' }], once: true }),
  },
  { id: 'calendar', label: "Today's calendar", make: () => calendar(new Date()) },
];
