/** @file The fields for a grid's width and height. */
import { inputById } from './dom.js';
import { fieldPlace } from './faults.js';
import { grouped } from './words.js';

/** Each cell is an element, and many more make the page sluggish. The API takes larger boards. */
const MAX_DRAWN_CELLS = 10_000;

export class SizeFields {
  #width;
  #height;
  #maxSide;

  /**
   * @param {string} puzzle
   * @param {number} maxSide
   * @param {import('./faults.js').Faults} faults
   * @param {(width: number, height: number) => void} resize
   */
  constructor(puzzle, maxSide, faults, resize) {
    this.#width = inputById(`${puzzle}-width`);
    this.#height = inputById(`${puzzle}-height`);
    this.#maxSide = maxSide;
    const fields = [this.#width, this.#height];
    for (const field of fields) {
      field.max = String(maxSide);
      field.addEventListener('change', () => {
        const [width, height] = fields.map((each) => each.valueAsNumber);
        const refusal = this.#refusal(width, height);
        if (refusal) {
          faults.clear();
          faults.mark(fieldPlace(fields.find((each) => !this.#isSide(each.valueAsNumber)) ?? field), refusal);
        } else {
          resize(width, height);
        }
      });
    }
  }

  /** @param {ArrayLike<unknown>[]} rows */
  show(rows) {
    this.#width.value = String(rows[0].length);
    this.#height.value = String(rows.length);
  }

  /**
   * Throws for a grid from a link or a text that is too large to draw.
   * @param {ArrayLike<unknown>[]} rows
   */
  requireDrawable(rows) {
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    const refusal = this.#refusal(width, rows.length);
    if (refusal) {
      throw new RangeError(`the grid is ${width} wide and ${rows.length} high, but ${refusal}`);
    }
  }

  /** @param {number} side */
  #isSide(side) {
    return Number.isInteger(side) && side >= 1 && side <= this.#maxSide;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #refusal(width, height) {
    if (!this.#isSide(width) || !this.#isSide(height)) {
      return `a side must be a whole number from 1 to ${grouped(this.#maxSide)}`;
    }
    return width * height > MAX_DRAWN_CELLS
      ? `this page draws at most ${grouped(MAX_DRAWN_CELLS)} cells; the API takes more`
      : undefined;
  }
}
