/** @file Draws a wall, the marble above it and the blast going through it. */
import { button, byId } from '../dom.js';
import { Grid } from '../grid.js';

export class WallView {
  #chutes = byId('bricks-chutes');
  /** @type {HTMLElement[]} */
  #blasted = [];
  #drop;

  /**
   * @param {import('../grid.js').Handlers} handlers
   * @param {(column: number) => void} drop
   */
  constructor(handlers, drop) {
    this.grid = new Grid(byId('bricks-wall'), handlers);
    this.#drop = drop;
  }

  /**
   * @param {import('./walls.js').Wall} wall
   * @param {number} [marbleColumn]
   */
  show(wall, marbleColumn) {
    this.#blasted.splice(0).forEach((cell) => delete cell.dataset.blast);
    this.grid.draw(wall, (cell, power) => {
      cell.dataset.power = String(power);
      cell.textContent = power ? String(power) : '';
      return power ? `power ${power}` : 'empty';
    });
    if (this.#chutes.childElementCount !== wall[0].length) {
      this.#chutes.replaceChildren(...wall[0].map((_, column) => this.#chute(column)));
    }
    [...this.#chutes.children].forEach((chute, column) =>
      chute.setAttribute('aria-current', String(column === marbleColumn)),
    );
  }

  /** @param {import('./replay.js').Destroyed[]} front the bricks that the newest wave hits */
  spreadBlast(front) {
    this.#blasted.forEach((cell) => (cell.dataset.blast = 'spent'));
    for (const { row, column } of front) {
      const cell = this.grid.cellAt(row, column);
      cell.dataset.blast = 'front';
      this.#blasted.push(cell);
    }
  }

  /**
   * The keyboard drops marbles from the wall's cells, so these add no stops for the Tab key.
   * @param {number} column
   */
  #chute(column) {
    const attributes = { tabindex: '-1', 'aria-label': `Drop a marble in column ${column}` };
    return button(String(column), () => this.#drop(column), attributes);
  }
}
