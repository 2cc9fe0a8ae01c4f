/** @file A grid of cells that takes clicks, drags and keys, and is one stop for the Tab key. */
import { element, focusInPlace } from './dom.js';
import { Drag } from './drag.js';
import { Viewport } from './viewport.js';

/**
 * @typedef {import('./drag.js').Cell} Cell
 * @typedef {object} Handlers
 * @property {(cell: Cell) => import('./drag.js').Stroke | undefined} brush gives the stroke, if any, that starts there
 * @property {(cell: Cell) => void} [press] a click, Enter or Space that starts no stroke
 * @property {(cell: Cell, digit: number) => void} [type]
 * @property {(cell?: Cell) => void} [point] the pointer or the keyboard came to a cell, or left the grid
 */

export class Grid {
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {WeakMap<HTMLElement, string>} */
  #drawn = new WeakMap();
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #root;
  #handlers;

  /**
   * @param {HTMLElement} root
   * @param {Handlers} handlers
   */
  constructor(root, handlers) {
    this.#root = root;
    this.#handlers = handlers;
    this.viewport = new Viewport(/** @type {HTMLElement} */ (root.closest('.viewport')));
    const drag = new Drag(root, this.viewport, handlers.brush);
    // A tap sends mouse events too, while a swipe sends none.
    root.addEventListener('mousedown', (event) => {
      const at = positionOf(event);
      if (at && event.button === 0) {
        // Taken at once, so that a field is left before the press counts, and nothing scrolls.
        event.preventDefault();
        focusInPlace(this.#moveTabStop(...at));
        const stroke = this.#press(at);
        if (stroke) {
          drag.follow(stroke, at, event);
        }
      }
    });
    root.addEventListener('mousemove', (event) => {
      const at = positionOf(event);
      if (at) {
        handlers.point?.(at);
      }
    });
    root.addEventListener('mouseleave', () => handlers.point?.());
    root.addEventListener('focusin', (event) => handlers.point?.(positionOf(event)));
    root.addEventListener('focusout', () => handlers.point?.());
    root.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /**
   * Keeps the cells, and so the focus, unless the shape changes. Only cells whose value changed are touched.
   * @template Value
   * @param {Value[][]} rows
   * @param {(cell: HTMLElement, value: Value) => string} decorate gives the value in words
   */
  draw(rows, decorate) {
    if (rows.length !== this.#cells.length || rows[0].length !== this.#cells[0].length) {
      this.#build(rows);
    }
    rows.forEach((values, row) => {
      values.forEach((value, column) => {
        const cell = this.#cells[row][column];
        const drawn = JSON.stringify(value);
        if (this.#drawn.get(cell) !== drawn) {
          this.#drawn.set(cell, drawn);
          cell.setAttribute('aria-label', `Row ${row}, column ${column}: ${decorate(cell, value)}`);
        }
      });
    });
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  cellAt(row, column) {
    return this.#cells[row][column];
  }

  /** @param {Cell} cell */
  #press(cell) {
    const stroke = this.#handlers.brush(cell);
    stroke ? stroke([cell]) : this.#handlers.press?.(cell);
    return stroke;
  }

  /** @param {unknown[][]} rows */
  #build(rows) {
    const hadFocus = this.#root.contains(document.activeElement);
    this.#cells = rows.map((values, row) =>
      values.map((_, column) =>
        element('div', { role: 'gridcell', tabindex: '-1', 'data-row': `${row}`, 'data-column': `${column}` }),
      ),
    );
    this.#root.replaceChildren(...this.#cells.map((cells) => element('div', { role: 'row' }, ...cells)));
    this.viewport.fit(rows[0].length, rows.length);
    const first = this.#moveTabStop(0, 0);
    if (hadFocus) {
      focusInPlace(first);
    }
  }

  /**
   * Stops at the edges.
   * @param {number} row
   * @param {number} column
   */
  #moveTabStop(row, column) {
    this.#tabStop?.setAttribute('tabindex', '-1');
    this.#tabStop = nearest(nearest(this.#cells, row), column);
    this.#tabStop.setAttribute('tabindex', '0');
    return this.#tabStop;
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const at = positionOf(event);
    if (!at || event.altKey || event.ctrlKey || event.metaKey) {
      return;
    }
    const [row, column] = at;
    /** @type {Record<string, Cell>} */
    const moves = {
      ArrowUp: [row - 1, column],
      ArrowDown: [row + 1, column],
      ArrowLeft: [row, column - 1],
      ArrowRight: [row, column + 1],
      Home: [row, 0],
      End: [row, Infinity],
      PageUp: [0, column],
      PageDown: [Infinity, column],
    };
    if (event.key in moves) {
      this.#moveTabStop(...moves[event.key]).focus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#press(at);
    } else if (/^\d$/.test(event.key) && this.#handlers.type) {
      this.#handlers.type(at, Number(event.key));
    } else {
      return;
    }
    event.preventDefault();
  }
}

/**
 * @param {Event} event
 * @returns {Cell | undefined}
 */
function positionOf(event) {
  const { row, column } = /** @type {HTMLElement} */ (event.target).dataset;
  return row === undefined ? undefined : [Number(row), Number(column)];
}

/**
 * @template Item
 * @param {Item[]} items
 * @param {number} index
 */
const nearest = (items, index) => items[Math.max(0, Math.min(items.length - 1, index))];
