/** @file Makes and changes boards. */

export const OPEN = '.';
export const BLOCKED = '#';

/**
 * New cells are open.
 * @param {string[]} board
 * @param {number} width
 * @param {number} height
 */
export function resized(board, width, height) {
  return Array.from({ length: height }, (_, row) => (board[row] ?? '').slice(0, width).padEnd(width, OPEN));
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

/** @param {string[]} board */
export const openCellsOf = (board) => board.join('').split(OPEN).length - 1;
