/** @file The catalogue as buttons, with any other piece that a preset or a link brings. */
import { button, byId } from '../dom.js';

/**
 * @typedef {import('../link.js').Piece} Piece
 * @typedef {{pieces: Required<Piece>[], sets: {name: string, members: string[]}[]}} Catalogue
 */

const SVG = 'http://www.w3.org/2000/svg';

/** @param {Piece} piece */
const keyOf = ({ name, shape }) => (shape ? `${name}:${shape}` : name.toLowerCase());

export class PiecePicker {
  #root = byId('tilings-pieces');
  /** @type {Map<string, HTMLElement>} */
  #buttons = new Map();
  /** @type {Piece[]} */
  #picked = [];
  #catalogue;
  #onPick;

  /**
   * @param {Catalogue} catalogue
   * @param {(pieces: Piece[]) => void} onPick
   */
  constructor(catalogue, onPick) {
    this.#catalogue = catalogue;
    this.#onPick = onPick;
    const sets = catalogue.sets.map(({ name }) => button(name, () => onPick([{ name }]), { class: 'small' }));
    byId('tilings-sets').append(...sets);
    this.forgetExtras();
  }

  /** Leaves only the catalogue on offer. */
  forgetExtras() {
    this.#buttons.clear();
    this.#root.replaceChildren();
    for (const { name, shape } of this.#catalogue.pieces) {
      this.#offer({ name }, shape);
    }
  }

  /**
   * Puts its members in place of each set, so that they can be picked one by one.
   * @param {Piece[]} pieces
   */
  expand(pieces) {
    return pieces.flatMap((piece) => {
      const set = this.#catalogue.sets.find(({ name }) => name === keyOf(piece));
      return set ? set.members.map((name) => ({ name })) : [piece];
    });
  }

  /** @param {Piece[]} picked */
  show(picked) {
    this.#picked = picked;
    for (const piece of picked) {
      if (!this.#buttons.has(keyOf(piece))) {
        this.#offer(piece, piece.shape ?? []);
      }
    }
    const keys = new Set(picked.map(keyOf));
    for (const [key, control] of this.#buttons) {
      control.setAttribute('aria-pressed', String(keys.has(key)));
    }
  }

  /**
   * @param {string[]} path an index into the picked pieces, or nothing for all of them
   * @returns {import('../faults.js').Place}
   */
  placeOf([index]) {
    const piece = this.#picked[Number(index)];
    const control = piece && this.#buttons.get(keyOf(piece));
    return control
      ? { control, after: control, name: piece.name }
      : { control: this.#root, after: this.#root, name: 'Pieces' };
  }

  /**
   * @param {Piece} piece
   * @param {string[]} shape
   */
  #offer(piece, shape) {
    const control = button(piece.name, () => this.#toggle(piece), { 'data-piece': piece.name });
    control.classList.toggle('long-name', piece.name.length > 6);
    control.prepend(thumbnail(shape));
    this.#buttons.set(keyOf(piece), control);
    this.#root.append(control);
  }

  /** @param {Piece} piece */
  #toggle(piece) {
    const others = this.#picked.filter((each) => keyOf(each) !== keyOf(piece));
    this.#onPick(others.length < this.#picked.length ? others : [...others, piece]);
  }
}

/**
 * The catalogue's shapes share one scale; a larger shape shrinks to fit.
 * @param {string[]} shape
 */
function thumbnail(shape) {
  const [width, height] = [shape[0]?.length ?? 0, shape.length];
  const [roomX, roomY] = [Math.max(5, width), Math.max(3, height)];
  const squares = shape.flatMap((cells, row) =>
    [...cells].map((cell, column) => (cell === '#' ? `M${column} ${row}h.9v.9h-.9z` : '')),
  );
  const path = document.createElementNS(SVG, 'path');
  path.setAttribute('d', squares.join(''));
  const picture = document.createElementNS(SVG, 'svg');
  picture.setAttribute('viewBox', `${(width - roomX) / 2} ${(height - roomY) / 2} ${roomX} ${roomY}`);
  picture.setAttribute('aria-hidden', 'true');
  picture.append(path);
  return picture;
}
