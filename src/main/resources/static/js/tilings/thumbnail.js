/** @file A small picture of a piece. */
import { svgElement } from '../dom.js';
import { cellsOf, isRectangle } from './shapes.js';

/** A larger rectangle is drawn in one. */
const MOST_SQUARES = 36;

/**
 * Shapes that fit the room share one scale; a larger shape shrinks.
 * @param {string[]} shape
 * @param {[number, number]} room columns and rows
 */
export function thumbnail(shape, room) {
  const [width, height] = [shape[0].length, shape.length];
  const [roomX, roomY] = [Math.max(room[0], width), Math.max(room[1], height)];
  const squares =
    isRectangle(shape) && width * height > MOST_SQUARES
      ? [`M0 0h${width}v${height}H0z`]
      : cellsOf(shape).map(([row, column]) => `M${column} ${row}h.9v.9h-.9z`);
  const viewBox = `${(width - roomX) / 2} ${(height - roomY) / 2} ${roomX} ${roomY}`;
  return svgElement('svg', { viewBox, 'aria-hidden': 'true' }, svgElement('path', { d: squares.join('') }));
}
