/** @file Makes and changes boards. */

export const OPEN = '.';
export const OPTIONAL = '?';
export const BLOCKED = '#';

/** @param {string[]} board
 * @param {number} width
 * @param {number} height
 * @param {string} [mark] of the new cells
 */
export function resized(board, width, height, mark = OPEN) {
  return Array.from({ length: height }, (_, row) => (board[row] ?? '').slice(0, width).padEnd(width, mark));
}

/**
 * @param {string[]} board
 * @param {import('./shapes.js').Cell[]} cells
 * @param {string} mark
 */
export function withCells(board, cells, mark) {
  const rows = [...board];
  for (const [row, column] of cells) {
    rows[row] = rows[row].slice(0, column) + mark + rows[row].slice(column + 1);
  }
  return rows;
}

/**
 * @param {string[]} board
 * @param {string} mark
 */
export const marksOn = (board, mark) => board.join('').split(mark).length - 1;

/** @param {string[]} board gives the cells that pieces may cover */
export const openCellsOf = (board) => marksOn(board, OPEN) + marksOn(board, OPTIONAL);
