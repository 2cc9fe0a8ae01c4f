/** @file Draws a wall, the marble above it and the blast going through it. */
import { button, byId, markCurrent } from '../dom.js';
import { Grid } from '../grid.js';

const FALL = { duration: 220, easing: 'ease-in' };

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
    for (const cell of this.#blasted.splice(0)) {
      delete cell.dataset.blast;
    }
    this.grid.draw(wall, (cell, power) => {
      cell.dataset.power = String(power);
      cell.textContent = power ? String(power) : '';
      return power ? `power ${power}` : 'empty';
    });
    if (this.#chutes.childElementCount !== wall[0].length) {
      this.#chutes.replaceChildren(...wall[0].map((_, column) => this.#chute(column)));
      this.showWorth([]);
    }
    markCurrent(this.#chutes, marbleColumn);
  }

  /** @param {import('./worth.js').Move[]} moves their worth takes the place of the columns' numbers */
  showWorth(moves) {
    this.#chutes.dataset.digits = String(String(Math.max(0, ...moves.map((move) => move.remainingBricks))).length);
    const best = Math.min(...moves.map(({ remainingBricks }) => remainingBricks));
    for (const [column, chute] of /** @type {HTMLElement[]} */ ([...this.#chutes.children]).entries()) {
      const left = moves.find((move) => move.column === column)?.remainingBricks;
      const worth = left === undefined ? '' : `, which leaves ${left} at best`;
      chute.textContent = String(moves.length > 0 ? (left ?? '') : column);
      chute.dataset.worth = left === undefined ? '' : left === best ? 'best' : 'less';
      chute.title = `Drop a marble in column ${column}${worth}`;
      chute.setAttribute('aria-label', chute.title);
    }
  }

  /** @param {import('./replay.js').Destroyed[]} front the bricks that the newest wave hits */
  spreadBlast(front) {
    for (const cell of this.#blasted) {
      cell.dataset.blast = 'spent';
    }
    for (const { row, column } of front) {
      const cell = this.grid.cellAt(row, column);
      cell.dataset.blast = 'front';
      this.#blasted.push(cell);
    }
    if (front.length > 0) {
      this.grid.viewport.reveal(this.grid.cellAt(front[0].row, front[0].column));
    }
  }

  /**
   * Shows the wall after a step. Each surviving brick slides there from where it was.
   * @param {import('./walls.js').Wall} before
   * @param {import('./replay.js').Step} step
   */
  showFall(before, { grid: after, destroyed }) {
    this.show(after);
    if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
      return;
    }
    for (const column of after[0].keys()) {
      const gone = new Set(destroyed.filter((brick) => brick.column === column).map((brick) => brick.row));
      const origins = rowsWithBricks(before, column).filter((row) => !gone.has(row));
      for (const [index, row] of rowsWithBricks(after, column).entries()) {
        if (origins[index] !== row) {
          const lift = `0 calc((100% + var(--gap)) * ${origins[index] - row})`;
          this.grid.cellAt(row, column).animate({ translate: [lift, '0 0'] }, FALL);
        }
      }
    }
  }

  /**
   * The keyboard drops marbles from the wall's cells, so these add no stops for the Tab key.
   * @param {number} column
   */
  #chute(column) {
    return button('', () => this.#drop(column), { tabindex: '-1' });
  }
}

/**
 * @param {import('./walls.js').Wall} wall
 * @param {number} column
 */
const rowsWithBricks = (wall, column) => [...wall.keys()].filter((row) => wall[row][column] > 0);
