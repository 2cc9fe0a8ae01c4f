/** @file Makes and changes walls. */

/**
 * @typedef {number[][]} Wall
 * @typedef {{marbles: number, grid: Wall}} Puzzle
 */

export const POWERS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** @type {Puzzle} */
export const EXAMPLE = {
  marbles: 4,
  grid: [
    '310001000000',
    '110002002030',
    '220001012111',
    '111131111122',
    '142231111313',
    '111112111111',
    '121111141111',
    '113121266551',
  ].map((row) => [...row].map(Number)),
};

/**
 * Rows come and go at the top, so that the wall keeps standing on its floor.
 * @param {Wall} wall
 * @param {number} width
 * @param {number} height
 * @returns {Wall}
 */
export function resized(wall, width, height) {
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => wall[row + wall.length - height]?.[column] ?? 0),
  );
}

/**
 * Most bricks are weak, or the first marble would clear the wall.
 * @param {number} width
 * @param {number} height
 * @returns {Wall}
 */
export function randomWall(width, height) {
  const gaps = Array.from({ length: width }, () => Math.floor((Math.random() * height) / 2));
  const randomPower = () => POWERS.find(() => Math.random() < 0.66) ?? 1;
  return Array.from({ length: height }, (_, row) => gaps.map((gap) => (row < gap ? 0 : randomPower())));
}

/**
 * @param {Wall} wall
 * @param {import('../drag.js').Cell[]} cells
 * @param {number} power
 */
export function painted(wall, cells, power) {
  const rows = wall.map((powers) => [...powers]);
  for (const [row, column] of cells) {
    rows[row][column] = power;
  }
  return rows;
}
