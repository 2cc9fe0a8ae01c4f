/** @file The geometry of pieces. */

/**
 * @typedef {import('../drag.js').Cell} Cell
 * @typedef {string[]} Shape rows of `#` (part of the piece) and `.`
 */

/**
 * @param {Shape} shape
 * @returns {Cell[]}
 */
export function cellsOf(shape) {
  return shape.flatMap((line, row) =>
    [...line].flatMap((mark, column) => (mark === '#' ? [/** @type {Cell} */ ([row, column])] : [])),
  );
}

/**
 * The shape has no empty border.
 * @param {Cell[]} cells at least one
 * @returns {Shape}
 */
export function shapeOf(cells) {
  const [rows, columns] = [0, 1].map((axis) => {
    const places = cells.map((cell) => cell[axis]);
    const first = Math.min(...places);
    return Array.from({ length: Math.max(...places) - first + 1 }, (_, step) => first + step);
  });
  const taken = new Set(cells.map(String));
  return rows.map((row) => columns.map((column) => (taken.has(`${row},${column}`) ? '#' : '.')).join(''));
}

/** @param {Shape} shape loses its empty border */
export const trimmed = (shape) => shapeOf(cellsOf(shape));

/**
 * @param {number} rows
 * @param {number} columns
 * @returns {Shape}
 */
export const rectangle = (rows, columns) => Array.from({ length: rows }, () => '#'.repeat(columns));

/** @param {Shape} shape */
export const isRectangle = (shape) => !shape.join('').includes('.');

/** @param {Shape} shape a quarter turn clockwise */
export const turned = (shape) => shapeOf(cellsOf(shape).map(([row, column]) => [column, -row]));

/** @param {Shape} shape left for right */
export const flipped = (shape) => shapeOf(cellsOf(shape).map(([row, column]) => [row, -column]));

/** @type {WeakMap<object, Set<string>>} pieces never change, and each is compared with every other */
const ORIENTATIONS = new WeakMap();

/**
 * Each way that a piece may lie, as its shape in one string.
 * @param {{shape: Shape, rotate: boolean, reflect: boolean}} piece
 */
export function orientationsOf(piece) {
  let ways = ORIENTATIONS.get(piece);
  if (!ways) {
    const shapes = [trimmed(piece.shape)];
    while (piece.rotate && shapes.length < 4) {
      shapes.push(turned(shapes[shapes.length - 1]));
    }
    ways = new Set([...shapes, ...(piece.reflect ? shapes.map(flipped) : [])].map(String));
    ORIENTATIONS.set(piece, ways);
  }
  return ways;
}

/** @param {Cell[]} cells whether they hang together, by edges or corners */
export function isJoined(cells) {
  const reached = new Set(cells.slice(0, 1));
  for (const [row, column] of reached) {
    for (const cell of cells.filter((other) => Math.abs(other[0] - row) <= 1 && Math.abs(other[1] - column) <= 1)) {
      reached.add(cell);
    }
  }
  return reached.size === cells.length;
}
