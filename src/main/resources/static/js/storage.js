/** @file What a browser's tab keeps over a reload. */

/**
 * @typedef {object} Kept
 * @property {Record<string, number>} origins of each panel's puzzle
 * @property {string} replaced the address that was last written over
 * @property {import('./store.js').State<any, any, any>[][]} trails
 * @property {import('./store.js').Desk[]} [desks]
 */

/** The number changes whenever the form of what is kept does. */
const KEY = 'grid-solver 2';
const KEY_OF_110 = 'grid-solver 1';
/** Desks lie apart, since a huge judge text may not fit, and must not take the puzzles with it. */
const DESKS_KEY = `${KEY} desks`;

/** @param {Kept} kept */
export function keep({ desks, ...rest }) {
  try {
    sessionStorage.removeItem(DESKS_KEY);
    sessionStorage.setItem(KEY, JSON.stringify(rest));
    sessionStorage.setItem(DESKS_KEY, JSON.stringify(desks));
  } catch {
    // Where storage is barred or full, the address still holds the puzzle on show.
  }
}

/** @returns {Kept | undefined} */
export function recall() {
  try {
    const [old, kept, desks] = [KEY_OF_110, KEY, DESKS_KEY].map((key) =>
      JSON.parse(sessionStorage.getItem(key) ?? 'null'),
    );
    sessionStorage.removeItem(KEY_OF_110);
    return old ? migrated(old) : kept ? { ...kept, desks } : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Release 1.1.0 kept bare puzzles, and with a board the person's own pieces, picked or not, as `drawn`.
 * @param {Omit<Kept, 'trails'> & {trails: [object[], {pieces: Piece[], drawn: Piece[]}[]]}} old
 * @typedef {import('./tilings/pieces.js').Piece} Piece
 * @returns {Kept}
 */
function migrated({ trails: [walls, boards], ...rest }) {
  const shelved = boards.map(({ drawn, ...puzzle }) => ({
    ...puzzle,
    shelf: drawn.filter(({ name }) => !puzzle.pieces.some((picked) => picked.own && picked.name === name)),
  }));
  return { ...rest, trails: [walls, shelved].map((puzzles) => puzzles.map((puzzle) => ({ puzzle }))) };
}
