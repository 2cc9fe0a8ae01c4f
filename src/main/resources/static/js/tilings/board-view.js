/** @file Draws the board with what lies on it: placed pieces, the solver's, marks, and the piece in hand. */
import { whenChanged } from '../dom.js';
import { Grid } from '../grid.js';
import { BLOCKED } from './boards.js';
import { LABELS } from './calendar.js';
import { coversOf } from './covers.js';

/**
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 * @typedef {import('./puzzle.js').Placement} Placement
 * @typedef {import('./shapes.js').Cell} Cell
 */

export class BoardView {
  /** @type {HTMLElement[]} */
  #ghost = [];
  #grid;

  /**
   * @param {import('./panel.js').TilingsPanel} panel
   * @param {import('../grid.js').Handlers} handlers
   */
  constructor(panel, handlers) {
    this.#grid = new Grid(panel.part('board'), handlers);
    const { store } = panel;
    const draw = whenChanged(this.#draw.bind(this));
    store.watch(() => draw(store.puzzle, store.state.answer?.added, store.state.answer?.reason?.cells));
  }

  /**
   * @param {Cell[]} cells where the piece in hand would go
   * @param {boolean} fits
   */
  showGhost(cells, fits) {
    for (const cell of this.#ghost) {
      delete cell.dataset.ghost;
    }
    this.#ghost = cells.map((cell) => this.#grid.cellAt(...cell));
    for (const cell of this.#ghost) {
      cell.dataset.ghost = fits ? 'fits' : 'misfit';
    }
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Placement[] | undefined} added
   * @param {Cell[] | undefined} marks
   */
  #draw({ board, placed, calendar }, added, marks) {
    // Placed pieces take their colours first, and so keep them whatever the solver adds.
    const covers = coversOf(board, [...placed, ...(added ?? [])]);
    const marked = new Set(marks?.map(String));
    const looks = board.map((cells, row) =>
      [...cells].map((cell, column) => ({
        blocked: cell === BLOCKED,
        label: (calendar && LABELS[row][column]) || '',
        cover: covers[row][column],
        byHand: (covers[row][column]?.number ?? Infinity) <= placed.length,
        marked: marked.has(`${row},${column}`),
      })),
    );
    this.#grid.draw(looks, (cell, { blocked, label, cover, byHand, marked }) => {
      cell.textContent = label;
      cell.title = cover?.piece ?? '';
      cell.dataset.state = cover ? 'covered' : blocked ? 'blocked' : 'open';
      cell.dataset.colour = String(cover?.colour ?? '');
      cell.dataset.joins = cover?.joins.join(' ') ?? '';
      cell.toggleAttribute('data-placed', byHand);
      cell.toggleAttribute('data-marked', marked);
      const state = cover ? `piece ${cover.number}, ${cover.piece}` : cell.dataset.state;
      return [label, state, byHand && 'placed by you', marked && 'marked'].filter(Boolean).join(', ');
    });
    if (marks?.length) {
      this.#grid.viewport.reveal(this.#grid.cellAt(...marks[0]));
    }
  }
}
