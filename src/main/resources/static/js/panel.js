/** @file What both puzzles' panels have: the state, Undo and Redo, the time limit, the running work and sharing. */
import { byId, enable, isListening, onPress } from './dom.js';
import { NumberField } from './number-field.js';
import { offerSharing } from './share.js';
import { Store } from './store.js';
import { Work } from './work.js';

/**
 * @typedef {{route: string, [field: string]: unknown}} Question a route, and the fields that the puzzle does not give
 * @typedef {Panel<any, any, any, any>} AnyPanel
 * @typedef {import('./work.js').Job} Job
 */

/**
 * @template Puzzle
 * @typedef {object} Kind
 * @property {string} name starts the ids of the panel's elements, its routes and its links
 * @property {Puzzle} example
 * @property {string} mainRoute
 * @property {(puzzle: Puzzle) => string} writeLink gives the link's query
 * @property {(query: string) => Puzzle} readLink
 * @property {(puzzle: Puzzle, question: Question) => import('./api.js').Call} callOf
 * @property {(puzzle: Puzzle, earlier: Puzzle) => Puzzle} [inherit] adds what outlasts a change of puzzle
 * @property {(earlier: import('./store.js').AnyState, puzzle: Puzzle) => object} [carry] what of a state outlasts an edit
 * @property {() => Question | undefined} [sideQuestion] one whose answer is on show beside the main one
 */

/**
 * @template {object} Puzzle
 * @template {{question: Question}} Answer
 * @template Known, Play
 */
export class Panel {
  #kind;

  /**
   * @param {Kind<Puzzle>} kind
   * @param {import('./api.js').Limits} limits
   */
  constructor(kind, limits) {
    this.#kind = kind;
    this.name = kind.name;
    this.limits = limits;
    /** @type {Store<Puzzle, Answer, Known, Play>} */
    this.store = new Store(kind.example, { timeLimitMs: limits.defaultTimeLimitMs, route: kind.mainRoute }, kind.carry);
    /** @type {Store<any, any, any, any>[]} all that are kept over a reload */
    this.stores = [this.store];
    /** @type {Work} */
    this.work = new Work(this);
    this.#offerHistory();
    new NumberField(this, 'time', {
      value: () => this.timeLimitMs / 1000,
      range: () => [0.001, limits.maxTimeLimitMs / 1000],
      commit: (seconds) => this.store.set({ timeLimitMs: Math.round(seconds * 1000) }),
    });
    offerSharing(this);
  }

  get timeLimitMs() {
    return this.store.desk.timeLimitMs;
  }

  get hash() {
    return `#${this.name}?${this.#kind.writeLink(this.store.puzzle)}`;
  }

  /** The call that gives the answer on show. While there is none, it asks the last question of the puzzle on show. */
  get callOnShow() {
    const { state, desk } = this.store;
    return this.callOf(this.#kind.sideQuestion?.() ?? state.answer?.question ?? { route: desk.route });
  }

  /**
   * @param {Question} question
   * @param {Puzzle} [puzzle]
   */
  callOf(question, puzzle = this.store.puzzle) {
    return this.#kind.callOf(puzzle, { timeLimitMs: this.timeLimitMs, ...question });
  }

  /**
   * Starts work on one of the panel's main questions.
   * @param {string} route
   * @param {string} label
   * @param {(job: Job) => Promise<unknown>} task
   */
  start(route, label, task) {
    this.store.set({ route });
    return this.work.run(label, task);
  }

  /**
   * Starts afresh from a preset, a link or a judge's case.
   * @param {Puzzle} puzzle
   * @param {import('./judge/cases.js').JudgeCase} [judgeCase]
   */
  open(puzzle, judgeCase) {
    this.store.open({ puzzle: this.#inheriting(puzzle), judgeCase });
  }

  /**
   * If the link was open before, the work that began with it comes back instead.
   * @param {string} query
   * @param {number} origin
   * @param {number} earlierOrigin that of the work on show
   */
  openLink(query, origin, earlierOrigin) {
    this.store.park(earlierOrigin);
    if (!this.store.unpark(origin, (puzzle) => this.#inheriting(puzzle))) {
      this.open(this.#kind.readLink(query));
    }
  }

  /** @param {Puzzle} puzzle */
  #inheriting(puzzle) {
    return this.#kind.inherit?.(puzzle, this.store.puzzle) ?? puzzle;
  }

  /**
   * It stays open over a reload.
   * @param {HTMLDialogElement} dialog
   */
  showDialog(dialog) {
    dialog.addEventListener('close', () => dialog.open || this.store.set({ dialog: undefined }), { once: true });
    this.store.set({ dialog: dialog.id });
    dialog.showModal();
  }

  reopenDialog() {
    const { dialog } = this.store.desk;
    if (dialog) {
      this.showDialog(/** @type {HTMLDialogElement} */ (byId(dialog)));
    }
  }

  /** @param {string} name */
  part(name) {
    return byId(`${this.name}-${name}`);
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.part(name));
  }

  #offerHistory() {
    const { store } = this;
    onPress(this.part('undo'), () => store.undo());
    onPress(this.part('redo'), () => store.redo());
    store.watch(() => {
      enable(this.part('undo'), store.canUndo);
      enable(this.part('redo'), store.canRedo);
    });
    document.addEventListener('keydown', (event) => {
      const key = event.key?.toLowerCase();
      const isTyping = document.activeElement?.matches('textarea, #tilings-number, .chosen input:not([type])');
      if ((event.ctrlKey || event.metaKey) && ['z', 'y'].includes(key) && !isTyping && isListening(byId(this.name))) {
        event.preventDefault();
        key === 'y' || event.shiftKey ? store.redo() : store.undo();
      }
    });
  }
}
