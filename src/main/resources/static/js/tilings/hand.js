/** @file What a click on the board does: it uses a tool, or places and lifts the piece in hand. */
import { button, element, enable, isListening, onPress, whenChanged } from '../dom.js';
import { Toolbar } from '../toolbar.js';
import { BoardView } from './board-view.js';
import { OPEN } from './boards.js';
import { keepsToZone } from './pieces.js';
import { cellsUnder, copiesIn, isFree, placementAt } from './puzzle.js';
import { cellsOf, flipped, orientationsOf, shapeOf, trimmed, turned } from './shapes.js';
import { thumbnail } from './thumbnail.js';
import { edit, toolOf, toolsOnOffer, zoneOnShow } from './tools.js';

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
    this.#view = new BoardView(
      panel,
      {
        brush: (cell) => this.#brush(cell),
        press: (cell) => this.#press(cell),
        point: (cell) => {
          this.#pointed = cell;
          this.#drawGhost();
        },
      },
      () => (!this.#held && toolOf(panel.store).name === 'zone' ? zoneOnShow(panel.store)?.cells : undefined),
    );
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
    panel.store.watch(() => draw(panel.store.puzzle, panel.store.desk, panel.store.state.level));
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

  /** A click on a placed piece lifts it, and does no more.
   * @param {Cell} start
   * @returns {import('../drag.js').Stroke | undefined}
   */
  #brush(start) {
    const { store } = this.#panel;
    const stroke =
      this.#held || placementAt(store.puzzle.placed, start) ? undefined : toolOf(store).paint?.(store, start);
    const gesture = {};
    return stroke && ((cells) => edit(store, stroke(cells), gesture));
  }

  /** @param {Cell} at */
  #press(at) {
    const { store, work } = this.#panel;
    const { placed } = this.#puzzle;
    const [held, lifted] = [this.#held, placementAt(placed, at)];
    const cells = held && this.#fitAt(held, at);
    if (lifted) {
      edit(store, { placed: placed.filter((each) => each !== lifted) });
      // With a tool in hand it goes back to the tray.
      this.#hold(this.#held && { name: lifted.piece, shape: shapeOf(lifted.cells) });
    } else if (!held) {
      edit(store, toolOf(store).press?.(store, at) ?? {});
    } else if (cells) {
      edit(store, { placed: [...placed, { piece: held.name, cells }] });
      // The next click on a sea is meant as a shot.
      this.#hold(this.#puzzle.battleship ? undefined : store.desk.held);
    } else {
      work.say(
        `${held.name} does not fit there as it lies${this.#puzzle.touching || this.#puzzle.pieces.some(({ zone }) => zone) ? ', or a rule forbids it' : ''}.`,
      );
    }
  }

  /**
   * @param {Held} held
   * @param {Cell} at
   */
  #fitAt({ name, shape }, at) {
    const puzzle = this.#puzzle;
    const taken = cellsUnder(puzzle.placed);
    const piece = /** @type {Piece} */ (puzzle.pieces.find((each) => each.name === name));
    const fits = (/** @type {Cell[]} */ some) => some.every((cell) => isFree(puzzle, taken, cell));
    if (puzzle.battleship) {
      // A ship that has sunk lies on its hits, whichever way it is held.
      const hits = (/** @type {Cell[]} */ some) =>
        some.filter(([row, column]) => puzzle.board[row][column] === OPEN).length;
      return [String(shape), ...orientationsOf(piece)]
        .map((way) => cellsOf(way.split(',')))
        .flatMap((way) => gripsOf(way).map((grip) => moved(way, grip, at)))
        .filter((some) => fits(some) && keepsToZone(piece, some))
        .sort((one, other) => hits(other) - hits(one))
        .at(0);
    }
    const cells = cellsOf(shape);
    // A large piece that does not fit fails at one of its ends, as a rule.
    const ends = [cells[0], cells[cells.length - 1]];
    const grip = gripsOf(cells).find(
      (each) =>
        fits(moved(ends, each, at)) && fits(moved(cells, each, at)) && keepsToZone(piece, moved(cells, each, at)),
    );
    return grip && moved(cells, grip, at);
  }

  #drawGhost() {
    const { board, placed } = this.#puzzle;
    const [held, at] = [this.#held, this.#pointed];
    if (!held || !at || placementAt(placed, at)) {
      this.#view.showGhost([], false);
      return;
    }
    const fit = this.#fitAt(held, at);
    const own = cellsOf(held.shape);
    const cells = fit ?? moved(own, gripsOf(own)[0], at).filter(([row, column]) => board[row]?.[column]);
    this.#view.showGhost(cells, Boolean(fit));
  }

  /**
   * @param {import('./puzzle.js').Puzzle} puzzle
   * @param {unknown[]} _others
   */
  #draw(puzzle, ..._others) {
    const { store } = this.#panel;
    const { pieces } = puzzle;
    const held = this.#held;
    const inHand = pieces.find(({ name }) => name === held?.name);
    enable(this.#panel.part('turn'), Boolean(inHand?.rotate));
    enable(this.#panel.part('flip'), Boolean(inHand?.reflect));
    const tools = toolsOnOffer(store).map(([tool, { label }]) =>
      button(label, () => store.set({ held: undefined, tool }), {
        'aria-pressed': `${!held && tool === toolOf(store).name}`,
        'data-tool': tool,
      }),
    );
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
    this.#tray.fill([...tools, ...copies]);
    this.#tray.reveal([...tools, ...copies].findIndex((each) => each.getAttribute('aria-pressed') === 'true'));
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
 * The cells by which a piece may be held over the pointer, its middle first.
 * @param {Cell[]} cells
 */
function gripsOf(cells) {
  const [row, column] = [0, 1].map((axis) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length);
  const offCentre = (/** @type {Cell} */ cell) => Math.hypot(cell[0] - row, cell[1] - column);
  return [...cells].sort((one, other) => offCentre(one) - offCentre(other));
}

/**
 * @param {Cell[]} cells
 * @param {Cell} grip
 * @param {Cell} at
 * @returns {Cell[]}
 */
const moved = (cells, grip, at) => cells.map(([row, column]) => [at[0] + row - grip[0], at[1] + column - grip[1]]);
