/** @file A grid's width and height: their fields, and the largest that the page draws. */
import { NumberField } from './number-field.js';
import { grouped } from './words.js';

/** Each cell is an element, and many more make the page sluggish. The API takes larger boards. */
export const MAX_DRAWN_CELLS = 10_000;

/**
 * @param {import('./number-field.js').Owner} panel
 * @param {string} prefix of the fields' names
 * @param {number} maxSide
 * @param {() => ArrayLike<unknown>[]} rows of the grid on show
 * @param {(width: number, height: number, gesture: object) => void} resize
 */
export function offerSides(panel, prefix, maxSide, rows, resize) {
  const size = () => [rows()[0].length, rows().length];
  for (const [axis, name] of ['width', 'height'].entries()) {
    new NumberField(panel, prefix + name, {
      value: () => size()[axis],
      range: () => [1, Math.min(maxSide, Math.floor(MAX_DRAWN_CELLS / size()[1 - axis]))],
      commit: (side, gesture) => {
        const [width, height] = size().map((now, index) => (index === axis ? side : now));
        resize(width, height, gesture);
      },
    });
  }
}

/**
 * @template {object} Puzzle
 * @param {import('./panel.js').Panel<Puzzle, any, any, any>} panel
 * @param {number} maxSide
 * @param {(puzzle: Puzzle) => ArrayLike<unknown>[]} rowsOf
 * @param {(puzzle: Puzzle, width: number, height: number) => Puzzle} resized
 */
export function offerSize(panel, maxSide, rowsOf, resized) {
  const { store } = panel;
  const rows = () => rowsOf(store.puzzle);
  offerSides(panel, '', maxSide, rows, (width, height, gesture) => {
    const uncropped = store.state.uncropped ?? store.puzzle;
    store.edit({ puzzle: resized(uncropped, width, height), uncropped }, gesture);
  });
}

/**
 * Throws for a grid from a link or a text that the page cannot draw.
 * @param {ArrayLike<unknown>[]} rows
 * @param {number} maxSide
 */
export function requireDrawable(rows, maxSide) {
  const [width, height] = [rows[0].length, rows.length];
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) {
    throw new RangeError(`row ${odd} is ${rows[odd].length} wide, but row 0 is ${width}`);
  }
  const size = `the grid is ${grouped(width)} wide and ${grouped(height)} high`;
  if (Math.max(width, height) > maxSide) {
    throw new RangeError(`${size}, but a side may be ${grouped(maxSide)} at most`);
  }
  if (width * height > MAX_DRAWN_CELLS) {
    throw new RangeError(`${size}, but this page draws at most ${grouped(MAX_DRAWN_CELLS)} cells`);
  }
}
