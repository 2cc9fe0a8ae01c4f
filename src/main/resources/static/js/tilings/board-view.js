/** @file Draws the board with what lies on it: pieces, marks, chances, and the piece in hand. */
import { element, whenChanged } from '../dom.js';
import { Grid } from '../grid.js';
import { looksOf } from './looks.js';

/** @typedef {import('./shapes.js').Cell} Cell */

const ROLES = { placed: 'placed by you', solver: '', level: 'of the level', open: 'of the level, not forced' };

export class BoardView {
  /** @type {HTMLElement[]} */
  #ghost = [];
  #grid;

  /**
   * @param {import('./panel.js').TilingsPanel} panel
   * @param {import('../grid.js').Handlers} handlers
   * @param {() => Cell[] | undefined} zone gives the one that is being painted
   */
  constructor(panel, handlers, zone) {
    this.#grid = new Grid(panel.part('board'), handlers);
    const { store } = panel;
    const draw = whenChanged((/** @type {unknown[]} */ ..._inputs) => {
      this.#grid.draw(looksOf(store.state, store.known.forced, zone()), decorate);
      const marked = store.state.answer?.reason?.cells?.[0];
      if (marked) {
        this.#grid.viewport.reveal(this.#grid.cellAt(...marked));
      }
    });
    store.watch(() => draw(store.puzzle, store.state.answer, store.state.level, store.known.forced, zone()));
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
}

/**
 * @param {HTMLElement} cell
 * @param {import('./looks.js').Look} look
 * @returns {string} the look in words
 */
function decorate(cell, { state, label, cover, heat, marked, zoned, shot }) {
  cell.replaceChildren(...(label ? [label] : []), ...(cover?.name ? [nameTag(cover.piece, cover.name)] : []));
  cell.title = cover?.piece ?? (heat === undefined ? '' : `${label}%`);
  Object.assign(cell.dataset, {
    state: cover ? 'covered' : state,
    colour: cover?.colour ?? '',
    joins: cover?.joins.join(' ') ?? '',
    role: cover?.role ?? '',
    heat: heat ?? '',
    shot: (!cover && shot) || '',
  });
  cell.toggleAttribute('data-placed', cover?.role === 'placed');
  cell.toggleAttribute('data-marked', marked);
  cell.toggleAttribute('data-zoned', zoned);
  const content = cover
    ? [`piece ${cover.number}`, cover.piece, ROLES[cover.role]]
    : [shot === 'best' ? 'best shot' : (shot ?? state)];
  return [heat === undefined ? label : cell.title, ...content, marked && 'marked', zoned && 'in the zone']
    .filter(Boolean)
    .join(', ');
}

/**
 * @param {string} name
 * @param {import('./looks.js').Span} span
 */
function nameTag(name, { across, down }) {
  const tag = element('span', { class: down > across ? 'name upright' : 'name' }, name);
  for (const [measure, value] of Object.entries({ across, down, letters: name.length + 1 })) {
    tag.style.setProperty(`--${measure}`, String(value));
  }
  return tag;
}
