/** @file Fits a grid into its fixed place on the page, and says so where it has to scroll. */
import { button, element } from './dom.js';

/** A cell and its gap, in pixels: the least that shows a picture, that takes a finger, and the most that looks well. */
const [TINY, HANDY, LARGE] = [2, 22, 64];
const MARGIN = 16;
const BAR_HEIGHT = 34;
/** An extra row above the grid is at least this high, so that its numbers can stand upright. */
const LEAST_EXTRA_ROW = 30;

export class Viewport {
  #columns = 1;
  #rows = 1;
  #zoomed = false;
  #sign = element('span', { class: 'hint more' });
  #zoom = button('', () => this.#toggleZoom(), { class: 'small zoom' });
  #bar = element('div', { class: 'bar' }, this.#sign, this.#zoom);
  #root;
  #scroller;

  /** @param {HTMLElement} root its first child scrolls */
  constructor(root) {
    this.#root = root;
    this.#scroller = /** @type {HTMLElement} */ (root.firstElementChild);
    root.append(this.#bar);
    new ResizeObserver(() => this.#layOut()).observe(root);
    this.#scroller.addEventListener('scroll', () => this.#showMore());
  }

  /**
   * @param {number} columns
   * @param {number} rows
   */
  fit(columns, rows) {
    this.#columns = columns;
    this.#rows = rows;
    this.#layOut();
  }

  /** Whether a finger is needed to move the grid, and so cannot paint by dragging. */
  get scrolls() {
    return this.#root.dataset.scrolls === 'true';
  }

  /** @param {HTMLElement} cell is brought into view, while the page itself stays still */
  reveal(cell) {
    const [inner, outer] = [cell, this.#scroller].map((each) => each.getBoundingClientRect());
    if (inner.left < outer.left || inner.right > outer.right || inner.top < outer.top || inner.bottom > outer.bottom) {
      this.#scroller.scrollBy(inner.x - outer.x - outer.width / 2, inner.y - outer.y - outer.height / 2);
    }
  }

  #toggleZoom() {
    this.#zoomed = !this.#zoomed;
    this.#layOut();
  }

  #layOut() {
    const { clientWidth, clientHeight, dataset, style } = this.#root;
    const extra = Number(dataset.extraRows ?? 0);
    const pitchWithin = (/** @type {number} */ height) =>
      Math.floor(
        Math.min(
          (clientWidth - MARGIN) / this.#columns,
          (height - MARGIN) / (this.#rows + extra),
          (height - MARGIN - extra * LEAST_EXTRA_ROW) / this.#rows,
          LARGE,
        ),
      );
    const isHandy = pitchWithin(clientHeight) >= HANDY;
    const whole = pitchWithin(isHandy ? clientHeight : clientHeight - BAR_HEIGHT);
    const pitch = !isHandy && (this.#zoomed || whole < TINY) ? HANDY : whole;
    const gap = [3, 14, 40].filter((least) => pitch > least).length;
    style.setProperty('--gap', `${gap}px`);
    style.setProperty('--cell', `${pitch - gap}px`);
    dataset.scrolls = String(pitch > whole);
    dataset.tiny = String(pitch < 12);
    dataset.narrow = String(pitch < 28);
    this.#bar.hidden = isHandy;
    this.#zoom.hidden = whole < TINY;
    this.#zoom.textContent = this.#zoomed ? 'Show all' : 'Zoom in';
    this.#showMore();
  }

  #showMore() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = this.#scroller;
    const beyond = {
      '←': scrollLeft,
      '↑': scrollTop,
      '↓': scrollHeight - clientHeight - scrollTop,
      '→': scrollWidth - clientWidth - scrollLeft,
    };
    const arrows = Object.entries(beyond).flatMap(([arrow, pixels]) => (pixels > MARGIN / 2 ? [arrow] : []));
    this.#sign.textContent = arrows.length ? `Scroll for more ${arrows.join(' ')}` : '';
  }
}
