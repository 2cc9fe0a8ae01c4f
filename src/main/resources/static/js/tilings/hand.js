/** @file What a click on the board does: it blocks cells, or places and lifts the piece in hand. */
import { button, element, enable, isListening, onPress, whenChanged } from '../dom.js';
import { Toolbar } from '../toolbar.js';
import { BoardView } from './board-view.js';
import { BLOCKED, OPEN, withCells } from './boards.js';
import { withDateAt } from './calendar.js';
import { changed, copiesIn, placementAt } from './puzzle.js';
import { cellsOf, flipped, orientationsOf, shapeOf, trimmed, turned } from './shapes.js';
import { thumbnail } from './thumbnail.js';

/**
 * @typedef {import('./pieces.js').Piece} Piece
 * @typedef {import('./shapes.js').Cell} Cell
 * @typedef {import('./shapes.js').Shape} Shape
 * @typedef {{name: string, shape: Shape}} Held a piece, as it now lies in the hand
 */

/**
 * What the puzzle allows of the piece last taken: it lies as drawn if it may not lie otherwise, and gives way to
 * another once it is used up.
 * @param {import('./panel.js').TilingsPanel['store']} store
 * @returns {Held | undefined}
 */
export function heldOf({ puzzle, desk: { held } }) {
  const taken = puzzle.pieces.find(({ name }) => name === held?.name);
  const piece = taken && [taken, ...puzzle.pieces].find((each) => copiesLeft(puzzle, each) > 0);
  return piece && (piece === taken && orientationsOf(piece).has(String(held?.shape)) ? held : asDrawn(piece));
}

export class Hand {
  /** @type {Cell | undefined} */
  #pointed;
  #panel;
  #view;
  #tray;

  /** @param {import('./panel.js').TilingsPanel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#tray = new Toolbar(panel.part('tray'));
    this.#view = new BoardView(panel, {
      brush: (cell) => this.#brush(cell),
      press: (cell) => this.#press(cell),
      point: (cell) => {
        this.#pointed = cell;
        this.#drawGhost();
      },
    });
    onPress(panel.part('turn'), () => this.#reorient(turned));
    onPress(panel.part('flip'), () => this.#reorient(flipped));
    document.addEventListener('keydown', (event) => {
      const control = { t: 'turn', f: 'flip' }[event.key?.toLowerCase()];
      const isTyping = document.activeElement?.matches('input:not([type=checkbox]), select, textarea');
      if (
        control &&
        !isTyping &&
        !(event.ctrlKey || event.metaKey || event.altKey) &&
        isListening(panel.part('tray'))
      ) {
        panel.part(control).click();
      }
    });
    const draw = whenChanged(this.#draw.bind(this));
    panel.store.watch(() => draw(panel.store.puzzle, panel.store.desk.held));
  }

  get #puzzle() {
    return this.#panel.store.puzzle;
  }

  get #held() {
    return heldOf(this.#panel.store);
  }

  /** @param {Held} [held] */
  #hold(held) {
    this.#panel.store.set({ held });
  }

  /** @param {(shape: Shape) => Shape} move */
  #reorient(move) {
    this.#hold(this.#held && { ...this.#held, shape: move(this.#held.shape) });
  }

  /**
   * Placed pieces are passed over, since a click on one lifts it and does no more.
   * @param {Cell} start
   * @returns {import('../drag.js').Stroke | undefined}
   */
  #brush(start) {
    const { board, placed, calendar } = this.#puzzle;
    if (this.#held || calendar || placementAt(placed, start)) {
      return undefined;
    }
    const gesture = {};
    const mark = board[start[0]][start[1]] === OPEN ? BLOCKED : OPEN;
    return (cells) => {
      const free = cells.filter((cell) => !placementAt(placed, cell));
      this.#panel.store.edit(
        { puzzle: { ...this.#puzzle, board: withCells(this.#puzzle.board, free, mark) } },
        gesture,
      );
    };
  }

  /** @param {Cell} at */
  #press(at) {
    const { store, work } = this.#panel;
    const { board, placed } = this.#puzzle;
    const [held, lifted] = [this.#held, placementAt(placed, at)];
    const cells = held && this.#fitAt(held, at);
    const edit = (/** @type {Partial<import('./puzzle.js').Puzzle>} */ change) =>
      store.edit({ puzzle: changed(this.#puzzle, change) });
    if (lifted) {
      edit({ placed: placed.filter((each) => each !== lifted) });
      // With Block in hand it goes back to the tray.
      this.#hold(this.#held && { name: lifted.piece, shape: shapeOf(lifted.cells) });
    } else if (!held) {
      edit({ board: withDateAt(board, at) });
    } else if (cells) {
      edit({ placed: [...placed, { piece: held.name, cells }] });
    } else {
      work.say(`${held.name} does not fit there as it lies.`);
    }
  }

  /**
   * @param {Held} held
   * @param {Cell} at
   */
  #fitAt({ shape }, at) {
    const { board, placed } = this.#puzzle;
    const isFree = (/** @type {Cell} */ cell) => board[cell[0]]?.[cell[1]] === OPEN && !placementAt(placed, cell);
    return positionsOver(shape, at).find((cells) => cells.every(isFree));
  }

  #drawGhost() {
    const { board, placed } = this.#puzzle;
    const [held, at] = [this.#held, this.#pointed];
    if (!held || !at || placementAt(placed, at)) {
      this.#view.showGhost([], false);
      return;
    }
    const fit = this.#fitAt(held, at);
    const cells = fit ?? positionsOver(held.shape, at)[0].filter(([row, column]) => board[row]?.[column]);
    this.#view.showGhost(cells, Boolean(fit));
  }

  /**
   * @param {import('./puzzle.js').Puzzle} puzzle
   * @param {Held | undefined} _taken
   */
  #draw(puzzle, _taken) {
    const { pieces, calendar } = puzzle;
    const held = this.#held;
    const inHand = pieces.find(({ name }) => name === held?.name);
    enable(this.#panel.part('turn'), Boolean(inHand?.rotate));
    enable(this.#panel.part('flip'), Boolean(inHand?.reflect));
    const block = button(calendar ? 'Date' : 'Block', () => this.#hold(), {
      'aria-pressed': `${!held}`,
      class: 'block',
    });
    const copies = pieces.map((piece) => {
      const [left, isHeld] = [copiesLeft(puzzle, piece), piece === inHand];
      const label = `Place ${piece.name}${left === Infinity ? '' : `, ${left} left`}`;
      const attributes = { 'aria-pressed': `${isHeld}`, 'aria-label': label, title: label, 'data-piece': piece.name };
      const control = button(
        '',
        () => (isHeld ? this.#panel.part('turn').click() : this.#hold(asDrawn(piece))),
        attributes,
      );
      enable(control, left > 0);
      control.append(thumbnail(isHeld && held ? held.shape : piece.shape, [4, 4]));
      if (left > 1 && left < Infinity) {
        control.append(element('small', {}, String(left)));
      }
      return control;
    });
    this.#tray.fill([block, ...copies]);
    this.#tray.reveal(pieces.findIndex(({ name }) => name === held?.name) + 1);
    this.#drawGhost();
  }
}

/**
 * @param {import('./puzzle.js').Puzzle} puzzle
 * @param {Piece} piece
 */
const copiesLeft = ({ placed }, piece) => (piece.max ?? Infinity) - copiesIn(placed, piece);

/** @param {Piece} piece */
const asDrawn = ({ name, shape }) => ({ name, shape: trimmed(shape) });

/**
 * Each position of a shape that covers a cell, those that cover it with their middle first.
 * @param {Shape} shape
 * @param {Cell} at
 * @returns {Cell[][]}
 */
function positionsOver(shape, at) {
  const cells = cellsOf(shape);
  const spread = (/** @type {Cell} */ [row, column]) =>
    cells.reduce((sum, cell) => sum + (cell[0] - row) ** 2 + (cell[1] - column) ** 2, 0);
  return [...cells]
    .sort((one, other) => spread(one) - spread(other))
    .map((grip) => cells.map(([row, column]) => [at[0] + row - grip[0], at[1] + column - grip[1]]));
}
