/**
 * @file A puzzle's one state, with its history. Everything on the page is drawn from it.
 *
 * One rule holds: what a person has made changes only by their own edit, can be undone, and outlasts Back and a reload.
 * So all of it lies in the state, and a snapshot holds the whole store.
 */

/**
 * One step of the history. All of it belongs to its puzzle.
 * @template Puzzle, Answer, Play
 * @typedef {object} State
 * @property {Puzzle} puzzle never changed in place
 * @property {Answer} [answer] the one on show
 * @property {Play} [play]
 * @property {import('./judge/cases.js').JudgeCase} [judgeCase] the judge's case that the puzzle still is
 * @property {import('./tilings/puzzle.js').Placement[]} [level] a solution that stays in view while its clues change
 * @property {boolean} [isHinted] whether a hint has placed one of the pieces
 * @property {Puzzle} [uncropped] the puzzle before a series of resizes, so that growing restores what shrinking cut
 */

/**
 * What lies around the puzzle. Neither an edit nor Undo changes it.
 * @typedef {object} Desk
 * @property {number} timeLimitMs
 * @property {string} route of the last main question
 * @property {string} [input] pasted judge text
 * @property {string} [output] a program's pasted output
 * @property {import('./judge/cases.js').Report} [report]
 * @property {number} [power] that a click on a wall paints; without one it drops a marble
 * @property {import('./tilings/hand.js').Held} [held]
 * @property {string} [tool] what a click on a board does while no piece is held
 * @property {string} [mapped] the piece whose chances are asked for; without one, any piece's
 * @property {string} [target] the piece whose rules are on show; without one, every piece's
 * @property {string} [dialog] the id of the one that is open
 */

/**
 * @typedef {State<any, any, any>} AnyState
 * @typedef {object} Snapshot
 * @property {AnyState[]} past ends with the state on show
 * @property {AnyState[]} [future]
 * @property {Record<string, AnyState>} [parked]
 * @property {object} [known]
 * @property {Partial<Desk>} [desk]
 */

const LONGEST_HISTORY = 200;
const MOST_PARKED = 20;

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export const alike = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @template {object} Puzzle
 * @template Answer, Known, Play
 */
export class Store {
  /** @type {State<Puzzle, Answer, Play>[]} */
  #past = [];
  /** @type {State<Puzzle, Answer, Play>[]} */
  #future = [];
  /**
   * What was found out about a puzzle, on show or not. It leaves with an edit and returns with its undo.
   * @type {WeakMap<Puzzle, Partial<Known>>}
   */
  #known = new WeakMap();
  /** @type {Record<string, State<Puzzle, Answer, Play>>} the work that was left for a link, by its origin */
  #parked = {};
  #carry;
  /** @type {(() => void)[]} */
  #watchers = [];
  /** @type {object | undefined} the drag or the typing that made the last edit */
  gesture;
  /** @type {State<Puzzle, Answer, Play>} */
  state;

  /**
   * @param {Puzzle} puzzle
   * @param {Desk} desk
   * @param {(earlier: AnyState, puzzle: any) => object} [carry] what outlasts an edit
   */
  constructor(puzzle, desk, carry) {
    this.#carry = carry;
    this.state = { puzzle };
    this.desk = desk;
  }

  get puzzle() {
    return this.state.puzzle;
  }

  /** @returns {Partial<Known>} */
  get known() {
    return this.#known.get(this.puzzle) ?? {};
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** @returns {Snapshot} */
  get snapshot() {
    return {
      past: [...this.#past, this.state],
      future: this.#future,
      parked: this.#parked,
      known: this.known,
      desk: this.desk,
    };
  }

  set snapshot({ past, future = [], parked = {}, known = {}, desk }) {
    this.#past = past.slice(0, -1);
    this.#future = future;
    this.#parked = parked;
    this.desk = { ...this.desk, ...desk };
    const state = past.at(-1) ?? this.state;
    this.#known.set(state.puzzle, known);
    this.#show(state);
  }

  /** @param {number} origin of the work on show, which is about to be left */
  park(origin) {
    this.#parked = Object.fromEntries(Object.entries({ ...this.#parked, [origin]: this.state }).slice(-MOST_PARKED));
  }

  /**
   * Goes back to work that was left, and tells whether there is any.
   * @param {number} origin
   * @param {(puzzle: Puzzle) => Puzzle} withLaterWork
   */
  unpark(origin, withLaterWork) {
    const state = this.#parked[origin];
    if (state) {
      this.#advance({ ...state, puzzle: withLaterWork(state.puzzle) });
    }
    return Boolean(state);
  }

  /** @param {() => void} draw called now, and after every change */
  watch(draw) {
    this.#watchers.push(draw);
    draw();
  }

  /** @param {() => void} forget called whenever the puzzle becomes another */
  onEdit(forget) {
    let known = this.puzzle;
    this.watch(() => {
      if (known !== this.puzzle) {
        known = this.puzzle;
        forget();
      }
    });
  }

  /**
   * The state that a gesture began in. Typing starts from it at each key, so that the 1 of a 12 leaves no trace.
   * @param {object} [gesture]
   */
  before(gesture) {
    return (gesture && gesture === this.gesture && this.#past.at(-1)) || this.state;
  }

  /**
   * Moves to another puzzle. The edits of one gesture are one step of the history.
   * @param {State<Puzzle, Answer, Play>} change
   * @param {object} [gesture]
   */
  edit(change, gesture) {
    const start = this.before(gesture);
    const state = { ...this.#carry?.(start, change.puzzle), ...change };
    if (alike(state.puzzle, this.puzzle)) {
      this.update({});
    } else if (start === this.state) {
      this.#advance(state, gesture);
    } else if (alike(state.puzzle, start.puzzle)) {
      this.#past.pop();
      this.#show(start);
    } else {
      this.#show(state, gesture);
    }
  }

  /**
   * Starts afresh, even where the puzzle is the one on show.
   * @param {State<Puzzle, Answer, Play>} state
   */
  open({ puzzle, judgeCase }) {
    if (alike(puzzle, this.puzzle) && !this.state.answer && !this.state.play && !this.state.level) {
      this.update(judgeCase ? { judgeCase } : {});
    } else {
      this.#advance({ puzzle: { ...puzzle }, judgeCase });
    }
  }

  /** @param {Partial<State<Puzzle, Answer, Play>>} change a move on the same puzzle, which can be undone */
  move(change) {
    this.#advance({ ...this.state, ...change });
  }

  /** @param {Partial<State<Puzzle, Answer, Play>>} change no step of the history */
  update(change) {
    this.#show({ ...this.state, ...change }, this.gesture);
  }

  /** @param {Partial<Known>} facts */
  learn(facts) {
    this.#known.set(this.puzzle, { ...this.known, ...facts });
    this.update({});
  }

  /** @param {Partial<Desk>} change */
  set(change) {
    this.desk = { ...this.desk, ...change };
    this.update({});
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  /**
   * @param {State<Puzzle, Answer, Play>[]} from
   * @param {State<Puzzle, Answer, Play>[]} to
   */
  #travel(from, to) {
    const state = from.pop();
    if (state) {
      to.push(this.state);
      this.#show(state);
    }
  }

  /**
   * @param {State<Puzzle, Answer, Play>} state
   * @param {object} [gesture]
   */
  #advance(state, gesture) {
    this.#past = [...this.#past, this.state].slice(-LONGEST_HISTORY);
    this.#future = [];
    this.#show(state, gesture);
  }

  /**
   * @param {State<Puzzle, Answer, Play>} state
   * @param {object} [gesture]
   */
  #show(state, gesture) {
    this.state = state;
    this.gesture = gesture;
    for (const draw of this.#watchers) {
      draw();
    }
  }
}
