/** @file The calendar puzzle: every cell is to be covered but one month and one day. */
import { BLOCKED, OPEN } from './boards.js';
import { ONCE, rectanglePiece } from './pieces.js';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const DAYS = Array.from({ length: 31 }, (_, index) => String(index + 1));
const SIDE = 7;
/** The board has no year, and this one has every day. */
const LEAP_YEAR = 2028;

/** The cells that a row does not reach are always blocked. */
export const LABELS = [
  MONTHS.slice(0, 6),
  MONTHS.slice(6),
  ...[0, 1, 2, 3, 4].map((week) => DAYS.slice(week * SIDE, (week + 1) * SIDE)),
];

export const CALENDAR_PENTOMINOES = ['L5', 'N5', 'P5', 'U5', 'V5', 'Y5', 'Z5'];
export const CALENDAR_BLOCK = rectanglePiece(2, 3, ONCE);

/** @typedef {{month: number, day: number}} Day both from 1 */

/** @param {Day} date */
export function calendarBoard({ month, day }) {
  const uncovered = [MONTHS[month - 1], String(day)];
  return LABELS.map((labels) =>
    labels
      .map((label) => (uncovered.includes(label) ? BLOCKED : OPEN))
      .join('')
      .padEnd(SIDE, BLOCKED),
  );
}

/**
 * @param {string[]} board
 * @returns {Day} with 0 for what the board does not show
 */
export function dayOf(board) {
  const shown = LABELS.flatMap((labels, row) => labels.filter((_, column) => board[row]?.[column] === BLOCKED));
  const [month, day] = [MONTHS, DAYS].map((labels) => labels.findIndex((label) => shown.includes(label)) + 1);
  return { month, day };
}

/** @param {Day} date */
export const isRealDate = ({ month, day }) => new Date(LEAP_YEAR, month - 1, day).getDate() === day;

/**
 * Moves the month or the day to a cell.
 * @param {string[]} board
 * @param {import('./shapes.js').Cell} cell
 */
export function withDateAt(board, [row, column]) {
  const label = LABELS[row][column];
  const { month, day } = dayOf(board);
  return calendarBoard({ month: MONTHS.indexOf(label) + 1 || month, day: Number(label) || day });
}

/** @param {string[]} board */
export function hasCalendarOutline(board) {
  return (
    board.length === SIDE &&
    board.every((cells, row) => cells.length === SIDE && !cells.slice(LABELS[row].length).includes(OPEN))
  );
}

/**
 * Whether a link that does not say is taken for the calendar.
 * @param {import('./puzzle.js').Puzzle} puzzle
 */
export function looksLikeCalendar({ board, pieces }) {
  const names = pieces.map(({ name }) => name).sort();
  return hasCalendarOutline(board) && String(names) === String([CALENDAR_BLOCK.name, ...CALENDAR_PENTOMINOES]);
}
