/** @file Makes a group of buttons one stop for the Tab key, with the arrow keys moving within it. */
import { focusInPlace } from './dom.js';

export class Toolbar {
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.addEventListener('focusin', (event) => this.#stopAt(event.target));
    root.addEventListener('keydown', (event) => this.#onKey(event));
  }

  /** @param {HTMLElement[]} buttons */
  fill(buttons) {
    const focused = this.#buttons.indexOf(/** @type {HTMLElement} */ (document.activeElement));
    this.#root.replaceChildren(...buttons);
    this.#stopAt(buttons[0]);
    if (focused >= 0) {
      focusInPlace(buttons[focused] ?? buttons.at(-1));
    }
  }

  /** @param {number} index of a button to bring into view, while the page itself stays still */
  reveal(index) {
    const [inner, outer] = [this.#buttons[index], this.#root].map((each) => each?.getBoundingClientRect());
    if (inner) {
      this.#root.scrollLeft += Math.min(0, inner.left - outer.left) + Math.max(0, inner.right - outer.right);
    }
  }

  get #buttons() {
    return /** @type {HTMLElement[]} */ ([...this.#root.children]);
  }

  /** @param {EventTarget | null} stop */
  #stopAt(stop) {
    for (const each of this.#buttons) {
      each.tabIndex = each === stop ? 0 : -1;
    }
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const buttons = this.#buttons;
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    const perRow = buttons.filter((each) => each.offsetTop === buttons[0].offsetTop).length;
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - perRow,
      ArrowDown: at + perRow,
      Home: 0,
      End: buttons.length - 1,
    }[event.key];
    if (to !== undefined && !event.altKey) {
      event.preventDefault();
      buttons[to]?.focus();
    }
  }
}
