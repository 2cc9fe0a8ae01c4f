/** @file Follows a mouse or a finger across a grid, and tells of every cell on its way, however fast it goes. */

/**
 * @typedef {[number, number]} Cell a row and a column
 * @typedef {(cells: Cell[]) => void} Stroke paints the cells
 */

/** Within this many pixels a finger is only tapping. */
const TREMBLE = 16;

export class Drag {
  /** @type {{stroke?: Stroke, cell: Cell, event: MouseEvent} | undefined} where the pointer last was */
  #last;
  #root;
  #viewport;
  #brush;

  /**
   * @param {HTMLElement} root its children are the rows
   * @param {import('./viewport.js').Viewport} viewport
   * @param {(cell: Cell) => Stroke | undefined} brush gives the stroke that starts at a cell
   */
  constructor(root, viewport, brush) {
    this.#root = root;
    this.#viewport = viewport;
    this.#brush = brush;
    root.addEventListener('pointerdown', (event) => {
      if (event.pointerType !== 'mouse' && event.isPrimary && !viewport.scrolls) {
        this.#last = { cell: this.#cellUnder(event), event };
      }
    });
    window.addEventListener('pointermove', (event) => this.#onMove(event));
    // A tap's mouse events follow its pointer events.
    for (const end of ['pointerup', 'pointercancel', 'mouseup']) {
      window.addEventListener(end, () => {
        this.#last = undefined;
      });
    }
  }

  /**
   * Goes on from a press of the mouse, which has painted its own cell.
   * @param {Stroke} stroke
   * @param {Cell} cell
   * @param {MouseEvent} event
   */
  follow(stroke, cell, event) {
    this.#last = { stroke, cell, event };
  }

  /** @param {PointerEvent} event */
  #onMove(event) {
    const last = this.#last;
    if (!last || event.buttons !== 1 || !event.isPrimary) {
      return;
    }
    const [across, down] = [event.screenX - last.event.screenX, event.screenY - last.event.screenY].map(Math.abs);
    // A finger that sets out upwards or downwards scrolls the page. A cell that comes to a still mouse was not entered.
    const isDragging = last.stroke ? across + down >= 1 : across > Math.max(down, TREMBLE);
    const isOverHiddenCells = this.#viewport.scrolls && !this.#root.contains(/** @type {Node} */ (event.target));
    if (!isDragging || isOverHiddenCells) {
      return;
    }
    const cell = this.#cellUnder(event);
    const cells = lineBetween(last.cell, cell).filter(([row, column]) => this.#root.children[row]?.children[column]);
    const stroke = last.stroke ?? (cells[0] && this.#brush(cells[0]));
    this.#last = stroke && { stroke, cell, event };
    if (!last.stroke || String(cell) !== String(last.cell)) {
      stroke?.(cells);
    }
  }

  /**
   * @param {MouseEvent} event
   * @returns {Cell} which may lie beyond the grid's edge
   */
  #cellUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.#root.getBoundingClientRect();
    const rows = this.#root.children;
    return [
      Math.floor(((clientY - top) / height) * rows.length),
      Math.floor(((clientX - left) / width) * rows[0].children.length),
    ];
  }
}

/**
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Cell[]} with both ends
 */
function lineBetween([row, column], to) {
  const [down, across] = [to[0] - row, to[1] - column];
  const steps = Math.max(Math.abs(down), Math.abs(across), 1);
  return Array.from({ length: steps + 1 }, (_, step) => [
    row + Math.round((down * step) / steps),
    column + Math.round((across * step) / steps),
  ]);
}
