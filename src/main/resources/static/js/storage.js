/** @file What a browser's tab keeps over a reload. */

/**
 * @typedef {import('./store.js').Snapshot} Snapshot
 * @typedef {import('./store.js').AnyState} State
 * @typedef {object} Kept
 * @property {Record<string, number>} origins of each panel's puzzle
 * @property {string} replaced the address that was last written over
 * @property {Snapshot[]} snapshots of the wall, the board, and the sketch of a piece
 */

/** The number changes whenever the form of what is kept does. */
const KEY = 'grid-solver 3';
const [KEY_OF_110, KEY_OF_120, DESKS_OF_120] = ['grid-solver 1', 'grid-solver 2', 'grid-solver 2 desks'];

/** Where the storage is too small for all, the history gives way first. */
const STEPS_TO_TRY = [50, 10, 2, 0];

/** @param {Kept} kept */
export function keep(kept) {
  const shortened = STEPS_TO_TRY.map((steps) => (/** @type {Snapshot} */ whole) => ({
    ...whole,
    past: whole.past.slice(-steps - 1),
    future: steps ? whole.future?.slice(-steps) : [],
    parked: steps ? whole.parked : {},
  }));
  const bare = (/** @type {Snapshot} */ { past }) => ({ past: past.slice(-1).map(({ puzzle }) => ({ puzzle })) });
  for (const shorten of [...shortened, bare]) {
    try {
      sessionStorage.setItem(KEY, packed({ ...kept, snapshots: kept.snapshots.map(shorten) }));
      return;
    } catch {
      // Where storage is barred, the address still holds the puzzle on show.
    }
  }
}

/** @returns {Kept | undefined} */
export function recall() {
  try {
    const [first, second, desks] = [KEY_OF_110, KEY_OF_120, DESKS_OF_120].map((key) => {
      const text = sessionStorage.getItem(key);
      sessionStorage.removeItem(key);
      return JSON.parse(text ?? 'null');
    });
    const old = first ? from110(first) : second;
    const text = sessionStorage.getItem(KEY);
    return old ? from120(old, desks ?? []) : text ? unpacked(text) : undefined;
  } catch {
    return undefined;
  }
}

/** Steps of the history share these, so each is written once, and is one object again when it is read. */
const SHARED = ['puzzle', 'uncropped', 'answer', 'level', 'steps', 'added'];

/**
 * A line for each shared object, and a last one for the whole. A line refers to earlier ones by their numbers.
 * @param {Kept} kept
 */
function packed(kept) {
  /** @type {Map<object, number>} */
  const numbers = new Map();
  /** @type {string[]} */
  const lines = [];
  /** @type {(key: string, value: any) => unknown} */
  const replace = (key, value) => {
    if (typeof value === 'bigint') {
      return { bigint: String(value) };
    } else if (!value || !SHARED.includes(key)) {
      return value;
    } else if (!numbers.has(value)) {
      numbers.set(value, lines.push(JSON.stringify(value, replace)) - 1);
    }
    return numbers.get(value);
  };
  lines.push(JSON.stringify(kept, replace));
  return lines.join('\n');
}

/**
 * @param {string} text
 * @returns {Kept}
 */
function unpacked(text) {
  /** @type {any[]} */
  const values = [];
  for (const line of text.split('\n')) {
    values.push(
      JSON.parse(line, (key, value) =>
        SHARED.includes(key) ? values[value] : value?.bigint ? BigInt(value.bigint) : value,
      ),
    );
  }
  return values.at(-1);
}

/**
 * Release 1.1.0 kept bare puzzles, and with a board the person's own pieces, picked or not, as `drawn`.
 * @param {{trails: [object[], {pieces: Piece[], drawn: Piece[]}[]]}} old
 * @typedef {import('./tilings/pieces.js').Piece} Piece
 */
function from110({ trails: [walls, boards], ...rest }) {
  const shelved = boards.map(({ drawn, ...puzzle }) => ({
    ...puzzle,
    shelf: drawn.filter(({ name }) => !puzzle.pieces.some((picked) => picked.own && picked.name === name)),
  }));
  return { ...rest, trails: [walls, shelved].map((puzzles) => puzzles.map((puzzle) => ({ puzzle }))) };
}

/**
 * Release 1.2.0 kept the past alone, and apart from it the desks, where the board's held the sketch.
 * @param {Omit<Kept, 'snapshots'> & {trails: State[][]}} old
 * @param {{draft?: {original?: Piece}}[]} desks
 * @returns {Kept}
 */
function from120({ trails, ...rest }, desks) {
  const { draft, ...boardsDesk } = desks[1] ?? {};
  const sketches = draft ? [{ puzzle: { ...draft, label: draft.original?.own ? draft.original.name : '' } }] : [];
  return {
    ...rest,
    snapshots: [
      { past: trails[0], desk: /** @type {object} */ (desks[0]) },
      { past: trails[1], desk: boardsDesk },
      { past: sketches },
    ],
  };
}
