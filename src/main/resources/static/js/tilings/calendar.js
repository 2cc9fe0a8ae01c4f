/** @file The calendar puzzle's board: every cell is to be covered but one month and one day. */
import { BLOCKED, OPEN } from './boards.js';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];
const DAYS = Array.from({ length: 31 }, (_, index) => String(index + 1));
const SIDE = 7;

/** The cells that a row does not reach are always blocked. */
const LABELS = [
  MONTHS.slice(0, 6),
  MONTHS.slice(6),
  ...[0, 1, 2, 3, 4].map((week) => DAYS.slice(week * SIDE, (week + 1) * SIDE)),
];

/** @param {Date} date */
export function calendarBoard(date) {
  const uncovered = [MONTHS[date.getMonth()], String(date.getDate())];
  return LABELS.map((labels) =>
    labels
      .map((label) => (uncovered.includes(label) ? BLOCKED : OPEN))
      .join('')
      .padEnd(SIDE, BLOCKED),
  );
}

/**
 * The calendar is known by its outline, so its labels survive a link and a change of date.
 * @param {string[]} board
 * @returns {string[][]} empty for any other board
 */
export function calendarLabels(board) {
  const isCalendar =
    board.length === SIDE &&
    board.every((cells, row) => cells.length === SIDE && !cells.slice(LABELS[row].length).includes(OPEN));
  return isCalendar ? LABELS : [];
}
