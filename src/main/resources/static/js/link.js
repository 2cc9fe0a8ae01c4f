/** @file Turns puzzles into the address's hash and back. Only the form is checked: the rules are the service's. */

/**
 * @typedef {{grid: number[][], marbles: number}} BricksPuzzle
 * @typedef {{name: string, shape?: string[]}} Piece
 * @typedef {{board: string[], pieces: Piece[], rotate: boolean, reflect: boolean, once: boolean, symmetry: boolean}}
 *   TilingsPuzzle
 */

const FLAG_DEFAULTS = { rotate: true, reflect: true, once: false, symmetry: false };
export const FLAGS = /** @type {(keyof typeof FLAG_DEFAULTS)[]} */ (Object.keys(FLAG_DEFAULTS));

/** @param {string} hash */
export function splitHash(hash) {
  const [name, ...query] = hash.slice(1).split('?');
  return { name, query: query.join('?') };
}

/** @param {BricksPuzzle} puzzle */
export function bricksHash({ grid, marbles }) {
  return `#bricks?marbles=${Number.isNaN(marbles) ? 0 : marbles}&grid=${grid.join('/')}`;
}

/**
 * @param {string} query
 * @returns {BricksPuzzle}
 */
export function readBricks(query) {
  const values = parameters(query, ['marbles', 'grid']);
  const marbles = required(values, 'marbles', /^-?\d+(\.\d+)?$/, 'a number');
  const grid = required(values, 'grid', /^\d{1,3}([,/]\d{1,3})*$/, 'rows of numbers, as in 2,0/1,3');
  return { marbles: Number(marbles), grid: grid.split('/').map((row) => row.split(',').map(Number)) };
}

/** @param {TilingsPuzzle} puzzle */
export function tilingsHash(puzzle) {
  const pieces = puzzle.pieces.map(
    ({ name, shape }) => encodeURIComponent(name) + (shape ? `:${lettersOf(shape, '#')}` : ''),
  );
  const flags = FLAGS.filter((flag) => puzzle[flag] !== FLAG_DEFAULTS[flag]).map(
    (flag) => `&${flag}=${Number(puzzle[flag])}`,
  );
  return `#tilings?board=${lettersOf(puzzle.board, '.')}&pieces=${pieces.join(',')}${flags.join('')}`;
}

/**
 * @param {string} query
 * @returns {TilingsPuzzle}
 */
export function readTilings(query) {
  const values = parameters(query, ['board', 'pieces', ...FLAGS]);
  const board = required(values, 'board', /^[ox]+(\/[ox]+)*$/, 'rows of o and x, as in oox/ooo');
  const pieces = (values.get('pieces') ?? 'L3').split(',').filter(Boolean).map(readPiece);
  const puzzle = { board: rowsOf(board, '.', '#'), pieces, ...FLAG_DEFAULTS };
  for (const flag of FLAGS.filter((name) => values.has(name))) {
    puzzle[flag] = required(values, flag, /^[01]$/, '0 or 1') === '1';
  }
  return puzzle;
}

/**
 * @param {string} entry
 * @returns {Piece}
 */
function readPiece(entry) {
  const parts = /^([^:]+)(?::([ox]+(?:\/[ox]+)*))?$/.exec(entry);
  if (!parts) {
    throw new SyntaxError('a piece must be a name, or a label and its shape, as in bar:ooo');
  }
  const name = decodeURIComponent(parts[1]);
  return parts[2] ? { name, shape: rowsOf(parts[2], '#', '.') } : { name };
}

/**
 * Values stay percent-encoded, so that a label may hold a comma or a colon.
 * @param {string} query
 * @param {string[]} known
 */
function parameters(query, known) {
  /** @type {Map<string, string>} */
  const values = new Map();
  for (const pair of query.split('&').filter(Boolean)) {
    const [name, ...value] = pair.split('=');
    if (!known.includes(name)) {
      throw new SyntaxError(`"${name.slice(0, 40)}" is none of ${known.join(', ')}`);
    }
    values.set(name, value.join('='));
  }
  return values;
}

/**
 * @param {Map<string, string>} values
 * @param {string} name
 * @param {RegExp} form
 * @param {string} formInWords
 */
function required(values, name, form, formInWords) {
  const value = decodeURIComponent(values.get(name) ?? '');
  if (!form.test(value)) {
    throw new SyntaxError(`"${name}" must be ${formInWords}`);
  }
  return value;
}

/**
 * Letters stand in for `.` and `#`, at which chat programs cut a link short.
 * @param {string[]} rows
 * @param {string} present
 */
const lettersOf = (rows, present) => rows.map((row) => row.replace(/./g, (c) => (c === present ? 'o' : 'x'))).join('/');

/**
 * @param {string} letters
 * @param {string} present
 * @param {string} absent
 */
const rowsOf = (letters, present, absent) => letters.replaceAll('o', present).replaceAll('x', absent).split('/');
