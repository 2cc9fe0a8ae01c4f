/** @file The dialog in which a person draws a piece of their own or a rectangle, changes one, or deletes it. */
import { element, enable, onPress, setText, whenChanged } from '../dom.js';
import { Grid } from '../grid.js';
import { explain } from '../problems.js';
import { offerSides } from '../size.js';
import { Store } from '../store.js';
import { resized, withCells } from './boards.js';
import { targetOf } from './piece-rules.js';
import { isHomemade, isSamePiece, ONCE, ownPiece, rectanglePiece, twinOf, withPiece } from './pieces.js';
import { changed, homemadePieces, repicked } from './puzzle.js';
import { cellsOf, isJoined, isRectangle, rectangle, shapeOf, trimmed } from './shapes.js';

/**
 * @typedef {import('./pieces.js').Piece} Piece
 * @typedef {import('./shapes.js').Shape} Shape
 * @typedef {object} Draft
 * @property {Shape} sketch
 * @property {string} label
 * @property {Shape} [uncropped] the sketch before a series of resizes
 * @property {Piece} [original] the piece that is being changed
 */

const SIDE = 6;
/** @type {Draft} */
const BLANK = { sketch: resized([], SIDE, SIDE), label: '' };
/** @type {Draft} */
const BLANK_RECTANGLE = { sketch: rectangle(2, 3), label: '' };

export class PieceEditor {
  #panel;
  #dialog;
  #grid;
  /** @type {Store<Draft, never, never, never>} the sketch has a history of its own */
  #drafts;

  /** @param {import('./panel.js').TilingsPanel} panel */
  constructor(panel) {
    const { store } = panel;
    this.#panel = panel;
    this.#drafts = new Store(BLANK, store.desk);
    panel.stores.push(this.#drafts);
    this.#dialog = /** @type {HTMLDialogElement} */ (panel.part('editor'));
    this.#grid = new Grid(panel.part('sketch'), {
      brush: ([row, column]) => {
        const mark = this.#draft.sketch[row][column] === '#' ? '.' : '#';
        const gesture = {};
        return (cells) =>
          this.#change({ sketch: withCells(this.#draft.sketch, cells, mark), uncropped: undefined }, gesture);
      },
    });
    offerSides(
      { field: (name) => panel.field(name), store: this.#drafts },
      'sketch-',
      panel.limits.maxBoardSide,
      () => this.#draft.sketch,
      this.#resize.bind(this),
    );
    onPress(panel.part('draw'), () => this.#open(this.#isUnfinished ? this.#draft : BLANK));
    onPress(panel.part('redraw'), () => this.#open(draftOf(targetOf(store))));
    onPress(panel.part('rectangle'), () => {
      this.#open(BLANK_RECTANGLE);
      panel.field('sketch-height').focus();
      panel.field('sketch-height').select();
    });
    const which = panel.field('which');
    which.addEventListener('change', () => this.#load(draftOf(homemadePieces(store.puzzle)[Number(which.value)])));
    onPress(panel.part('discard'), () => this.#dialog.close());
    onPress(panel.part('delete'), () => {
      store.edit({ puzzle: this.#withoutOriginal() });
      this.#finish();
      panel.part('draw').focus();
    });
    const label = panel.field('label');
    label.addEventListener('input', () => this.#change({ label: label.value }, label));
    onPress(panel.part('sketch-undo'), () => this.#drafts.undo());
    this.#dialog.addEventListener('submit', (event) => {
      event.preventDefault();
      try {
        this.#keep();
      } catch (failure) {
        panel.part('unkept').textContent = explain(failure);
      }
    });
    const draw = whenChanged(this.#draw.bind(this));
    store.watch(() => {
      const target = targetOf(store);
      panel.part('redraw').hidden = !target || !isHomemade(target);
      draw(this.#draft, store.puzzle.pieces, store.puzzle.shelf);
    });
    this.#drafts.watch(() => draw(this.#draft, store.puzzle.pieces, store.puzzle.shelf));
  }

  /** Whether a new piece was being drawn when the dialog was closed. */
  get #isUnfinished() {
    const { sketch, original } = this.#draft;
    return !original && !isRectangle(sketch) && cellsOf(sketch).length > 0;
  }

  #finish() {
    this.#load(BLANK);
    this.#dialog.close();
  }

  get #draft() {
    return this.#drafts.puzzle;
  }

  /**
   * @param {Partial<Draft>} change
   * @param {object} [gesture]
   */
  #change(change, gesture) {
    this.#drafts.edit({ puzzle: { ...this.#draft, ...change } }, gesture);
  }

  /** @param {Draft} draft */
  #load(draft) {
    this.#drafts.edit({ puzzle: draft });
  }

  /** @param {Draft} draft */
  #open(draft) {
    this.#load(draft);
    this.#panel.showDialog(this.#dialog);
    /** @type {HTMLElement} */ (this.#dialog.querySelector('[tabindex="0"]')).focus();
  }

  /**
   * A rectangle that fills the sketch goes on filling it.
   * @param {number} width
   * @param {number} height
   * @param {object} gesture
   */
  #resize(width, height, gesture) {
    const uncropped = this.#draft.uncropped ?? this.#draft.sketch;
    this.#change(
      {
        sketch: isRectangle(uncropped) ? rectangle(height, width) : resized(uncropped, width, height),
        uncropped,
      },
      gesture,
    );
  }

  /**
   * @param {Draft} draft
   * @param {Piece[]} _pieces
   * @param {Piece[]} _shelf
   */
  #draw({ sketch, label, original }, _pieces, _shelf) {
    const panel = this.#panel;
    const homemade = homemadePieces(panel.store.puzzle);
    const options = homemade.map(({ name }, index) => element('option', { value: String(index) }, name));
    panel.field('which').replaceChildren(element('option', { value: '-1' }, 'A new piece'), ...options);
    panel.field('which').value = String(homemade.findIndex((each) => original && isSamePiece(each, original)));
    panel.field('which').hidden = homemade.length === 0;
    panel.part('delete').hidden = !original;
    enable(panel.part('sketch-undo'), this.#drafts.canUndo);
    if (panel.field('label').value !== label) {
      panel.field('label').value = label;
    }
    panel.field('label').placeholder = this.#unnamed(sketch.join('').includes('#') ? trimmed(sketch) : sketch).name;
    setText(panel.part('unkept'), '');
    this.#grid.draw(
      sketch.map((row) => [...row]),
      (cell, mark) => {
        cell.dataset.state = mark === '#' ? 'drawn' : 'open';
        return mark === '#' ? 'part of the piece' : 'empty';
      },
    );
  }

  /** @param {Shape} shape */
  #unnamed(shape) {
    const taken = homemadePieces(this.#panel.store.puzzle).map(({ name }) => name);
    const names = Array.from({ length: taken.length + 1 }, (_, index) => `Own ${index + 1}`);
    return isRectangle(shape)
      ? rectanglePiece(shape.length, shape[0].length, ONCE)
      : ownPiece(names.find((name) => !taken.includes(name)) ?? '', shape, ONCE);
  }

  #withoutOriginal() {
    const { puzzle } = this.#panel.store;
    const { original } = this.#draft;
    const others = (/** @type {Piece[]} */ pieces) =>
      pieces.filter((each) => !original || !isSamePiece(each, original));
    return changed(puzzle, { pieces: others(puzzle.pieces), shelf: others(puzzle.shelf) });
  }

  #keep() {
    const { store, limits } = this.#panel;
    const label = this.#draft.label.trim();
    if ([...label].length > limits.maxLabelLength) {
      throw new RangeError(`a name has at most ${limits.maxLabelLength} characters`);
    }
    const drawn = label ? ownPiece(label, this.#shape(), ONCE) : this.#unnamed(this.#shape());
    const piece = { ...(this.#draft.original ?? drawn), name: drawn.name, shape: drawn.shape, own: drawn.own };
    const rest = this.#withoutOriginal();
    if (rest.shelf.some((each) => each.own && each.name === piece.name)) {
      throw new RangeError(`you already have a piece called ${piece.name}`);
    }
    // A name tells a piece apart from one of the same shape, which then needs no name of its own.
    const others = rest.pieces.map((each) =>
      label && isHomemade(each) && twinOf(piece, [each]) ? { ...each, own: true } : each,
    );

    store.edit({
      puzzle: repicked({ ...rest, pieces: others, placed: store.puzzle.placed }, withPiece(others, piece)),
    });
    // A rule that is set next is meant for this piece, and would otherwise overwrite those of all.
    store.set({ target: piece.name });
    this.#finish();
  }

  #shape() {
    const cells = cellsOf(this.#draft.sketch);
    const most = this.#panel.limits.maxPieceCells;
    if (cells.length > 0 && isRectangle(shapeOf(cells))) {
      return shapeOf(cells);
    } else if (cells.length < 1 || cells.length > most) {
      throw new RangeError(`a piece has 1 to ${most} cells, and this one has ${cells.length}`);
    }
    if (!isJoined(cells)) {
      throw new RangeError('the cells must hang together, by their edges or corners');
    }
    return shapeOf(cells);
  }
}

/**
 * A drawing gets room to grow, while a rectangle fills its sketch.
 * @param {Piece} [original]
 * @returns {Draft}
 */
function draftOf(original) {
  if (!original) {
    return BLANK;
  }
  const shape = trimmed(original.shape);
  const least = isRectangle(shape) && (!original.own || cellsOf(shape).length > SIDE) ? 1 : SIDE;
  return {
    sketch: resized(shape, Math.max(least, shape[0].length), Math.max(least, shape.length)),
    label: original.own ? original.name : '',
    original,
  };
}
