/** @file Draws a board, and a tiling on it. */
import { byId } from '../dom.js';
import { Grid } from '../grid.js';
import { BLOCKED } from './boards.js';
import { calendarLabels } from './calendar.js';
import { coversOf } from './covers.js';

export class BoardView {
  /** @param {import('../grid.js').Handlers} handlers */
  constructor(handlers) {
    this.grid = new Grid(byId('tilings-board'), handlers);
  }

  /**
   * @param {string[]} board
   * @param {import('./covers.js').Placement[]} [placements]
   */
  show(board, placements = []) {
    const covers = coversOf(board, placements);
    const labels = calendarLabels(board);
    const looks = board.map((cells, row) =>
      [...cells].map((cell, column) => ({
        blocked: cell === BLOCKED,
        label: labels[row]?.[column] ?? '',
        cover: covers[row][column],
      })),
    );
    this.grid.draw(looks, (cell, { blocked, label, cover }) => {
      cell.textContent = label;
      cell.title = cover?.piece ?? '';
      cell.dataset.state = cover ? 'covered' : blocked ? 'blocked' : 'open';
      cell.dataset.colour = String(cover?.colour ?? '');
      cell.dataset.joins = cover?.joins.join(' ') ?? '';
      const state = cover ? `piece ${cover.number}, ${cover.piece}` : cell.dataset.state;
      return label ? `${label}, ${state}` : state;
    });
  }
}
