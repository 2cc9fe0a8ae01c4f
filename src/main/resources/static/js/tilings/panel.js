/** @file The tilings puzzle: its state, and what each control does to it. */
import { Problem } from '../api.js';
import { button, byId, inputById, onPress } from '../dom.js';
import { fieldPlace } from '../faults.js';
import { offerJudgeText } from '../judge-text.js';
import { FLAGS, readTilings, tilingsHash } from '../link.js';
import { showScore } from '../score.js';
import { Share } from '../share.js';
import { SizeFields } from '../size.js';
import { TimeLimit } from '../time-limit.js';
import { counted, duration } from '../words.js';
import { Work } from '../work.js';
import { BoardView } from './board-view.js';
import { BLOCKED, OPEN, resized, withCell } from './boards.js';
import { Gallery } from './gallery.js';
import { PiecePicker } from './piece-picker.js';
import { PRESETS, withTrominoes } from './presets.js';

/** @typedef {import('../link.js').TilingsPuzzle} Puzzle */

export class TilingsPanel {
  #puzzle = PRESETS[0].make();
  /** What a drag paints: whatever its first cell became. */
  #stroke = BLOCKED;
  #view = new BoardView({
    press: (row, column) => {
      this.#stroke = this.#puzzle.board[row][column] === OPEN ? BLOCKED : OPEN;
      this.#paint(row, column);
    },
    drag: (row, column) => this.#paint(row, column),
  });
  #share = new Share(byId('tilings-share'), () => this.hash);
  #work = new Work(byId('tilings-work'), this.#share, (path) => this.#locate(path));
  #gallery = new Gallery(
    this.#work,
    () => this.#request(),
    (placements) => this.#view.show(this.#puzzle.board, placements),
  );
  #onEdit;
  #picker;
  #size;
  #timeLimit;

  /**
   * @param {import('../api.js').Limits} limits
   * @param {import('./piece-picker.js').Catalogue} catalogue
   * @param {() => void} onEdit
   */
  constructor(limits, catalogue, onEdit) {
    this.#onEdit = onEdit;
    this.#timeLimit = new TimeLimit('tilings', limits);
    this.#picker = new PiecePicker(catalogue, (pieces) => this.#edit({ pieces }));
    this.#size = new SizeFields('tilings', limits.maxBoardSide, this.#work.faults, (width, height) =>
      this.#edit({ board: resized(this.#puzzle.board, width, height) }),
    );
    for (const flag of FLAGS) {
      const box = inputById(`tilings-${flag}`);
      box.addEventListener('change', () => this.#edit({ [flag]: box.checked }));
    }
    for (const { id, label, make } of PRESETS) {
      byId('tilings-presets').append(button(label, () => this.#open(make()), { id: `preset-${id}` }));
    }
    onPress(byId('tilings-count'), () => this.#work.run('Counting', (job) => this.#count(job)));
    offerJudgeText('tilings', this.#work, ({ board }) => this.#open(withTrominoes(board)));
    this.#edit({});
  }

  get hash() {
    return tilingsHash(this.#puzzle);
  }

  /** @param {string} query */
  openLink(query) {
    this.#open(readTilings(query));
  }

  /** @param {Puzzle} puzzle */
  #open(puzzle) {
    this.#size.requireDrawable(puzzle.board);
    this.#picker.forgetExtras();
    this.#edit(puzzle);
  }

  /** @param {Partial<Puzzle>} change */
  #edit(change) {
    this.#work.reset();
    const puzzle = { ...this.#puzzle, ...change };
    puzzle.pieces = this.#picker.expand(puzzle.pieces);
    this.#puzzle = puzzle;
    this.#size.show(puzzle.board);
    this.#picker.show(puzzle.pieces);
    for (const flag of FLAGS) {
      inputById(`tilings-${flag}`).checked = puzzle[flag];
    }
    this.#gallery.clear();
    const note = `${counted(puzzle.board.join('').split(OPEN).length - 1, 'open cell')}.`;
    showScore(byId('tilings-total'), { tone: 'waiting', headline: 'Not counted yet', note });
    this.#onEdit();
  }

  /**
   * @param {number} row
   * @param {number} column
   */
  #paint(row, column) {
    this.#edit({ board: withCell(this.#puzzle.board, row, column, this.#stroke) });
  }

  /** Leaves out what the API assumes, which keeps the curl command short. */
  #request() {
    const { board, pieces, rotate, reflect, once } = this.#puzzle;
    if (pieces.length === 0) {
      // The API would take an empty list to mean its default piece.
      throw new Problem({ detail: '', errors: [{ pointer: '/pieces', detail: 'pick at least one' }] });
    }
    const usage = { ...(!rotate && { rotate }), ...(!reflect && { reflect }), ...(once && { min: 1, max: 1 }) };
    return { board, pieces: pieces.map((piece) => ({ ...piece, ...usage })), timeLimitMs: this.#timeLimit.ms };
  }

  /** @param {import('../job.js').Job} job */
  async #count(job) {
    const { symmetry } = this.#puzzle;
    const body = { ...this.#request(), upToSymmetry: symmetry || undefined };
    const { count, openCells, elapsedMs } = await job.stream({ route: 'tilings/count', body });
    const scope = `${counted(openCells, 'open cell')}${symmetry ? ', up to symmetry' : ''}`;
    const note = `Of ${scope}. Counted in ${duration(elapsedMs)}.`;
    showScore(byId('tilings-total'), { tone: 'exact', headline: counted(BigInt(count), 'tiling'), note });
    if (count === '0') {
      this.#gallery.showNone();
    } else {
      job.label = 'Drawing';
      await this.#gallery.showNumber(job, 1n);
    }
  }

  /** @param {string[]} path */
  #locate([field, ...rest]) {
    if (field === 'board') {
      return this.#view.grid.placeOf(rest);
    }
    if (field === 'pieces') {
      return this.#picker.placeOf(rest);
    }
    const control = { offset: this.#gallery.numberField, timeLimitMs: this.#timeLimit.field }[field];
    return control && fieldPlace(control);
  }
}
