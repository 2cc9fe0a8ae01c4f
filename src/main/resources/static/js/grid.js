/** @file A grid of cells that takes clicks, drags and keys, and is one stop for the Tab key. */
import { element } from './dom.js';

/**
 * @typedef {object} Handlers
 * @property {(row: number, column: number) => void} press a click, Enter or Space
 * @property {(row: number, column: number) => void} drag the pointer entered a cell after a press
 * @property {(row: number, column: number, digit: number) => void} [type]
 */

export class Grid {
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {WeakMap<HTMLElement, string>} */
  #drawn = new WeakMap();
  /** @type {HTMLElement | undefined} */
  #tabStop;
  #dragging = false;
  #root;
  #handlers;

  /**
   * @param {HTMLElement} root
   * @param {Handlers} handlers
   */
  constructor(root, handlers) {
    this.#root = root;
    this.#handlers = handlers;
    // A tap sends mouse events too, while a swipe sends none and so still scrolls.
    root.addEventListener('mousedown', (event) => {
      const at = positionOf(event);
      if (at && event.button === 0) {
        this.#dragging = true;
        this.#moveTabStop(...at);
        handlers.press(...at);
      }
    });
    root.addEventListener('mouseover', (event) => {
      const at = positionOf(event);
      if (at && this.#dragging && event.buttons === 1) {
        handlers.drag(...at);
      }
    });
    window.addEventListener('mouseup', () => {
      this.#dragging = false;
    });
    root.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /**
   * Keeps the cells, and so the focus, unless the shape changes. Only cells whose value changed are touched.
   * @template Value
   * @param {Value[][]} rows
   * @param {(cell: HTMLElement, value: Value) => string} decorate gives the value in words
   */
  draw(rows, decorate) {
    if (rows.length !== this.#cells.length || rows.some((row, index) => row.length !== this.#cells[index].length)) {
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

  /**
   * @param {string[]} path a row and a column, a row, or nothing for the whole grid
   * @returns {import('./faults.js').Place}
   */
  placeOf([row, column]) {
    const cells = this.#cells[Number(row)];
    const line = cells?.[0].parentElement;
    if (!line) {
      return {
        control: this.#root,
        after: this.#root.lastElementChild ?? this.#root,
        name: this.#root.ariaLabel ?? '',
      };
    }
    const cell = cells[Number(column)];
    return { control: cell ?? line, after: line, name: cell ? `Row ${row}, column ${column}` : `Row ${row}` };
  }

  /** @param {unknown[][]} rows */
  #build(rows) {
    this.#cells = rows.map((values, row) =>
      values.map((_, column) =>
        element('div', { role: 'gridcell', tabindex: '-1', 'data-row': `${row}`, 'data-column': `${column}` }),
      ),
    );
    this.#root.replaceChildren(...this.#cells.map((cells) => element('div', { role: 'row' }, ...cells)));
    this.#root.parentElement?.style.setProperty('--columns', String(rows[0].length));
    this.#root.parentElement?.style.setProperty('--rows', String(rows.length));
    this.#moveTabStop(0, 0);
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
    /** @type {Record<string, [number, number]>} */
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
      this.#handlers.press(row, column);
    } else if (/^\d$/.test(event.key) && this.#handlers.type) {
      this.#handlers.type(row, column, Number(event.key));
    } else {
      return;
    }
    event.preventDefault();
  }
}

/**
 * @param {Event} event
 * @returns {[number, number] | undefined}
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
