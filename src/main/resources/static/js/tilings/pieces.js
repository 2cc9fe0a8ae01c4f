/** @file A puzzle's pieces, and the rules that each is used by. */
import { orientationsOf, rectangle } from './shapes.js';

/**
 * @typedef {object} Rules
 * @property {number} min
 * @property {number | null} max null for no limit
 * @property {boolean} rotate
 * @property {boolean} reflect
 * @property {number} [value]
 * @property {number} [cost]
 * @property {Zone} [zone]
 *
 * @typedef {{rule: 'within' | 'on' | 'off', cells: import('./shapes.js').Cell[]}} Zone with no cells it is no rule yet
 * @typedef {{name: string, shape: string[], own: boolean} & Rules} Piece the API knows any but an own one by its name
 * @typedef {{pieces: {name: string, shape: string[]}[], sets: {name: string, members: string[]}[]}} Catalogue
 */

/** @type {Rules} */
export const FREE = { min: 0, max: null, rotate: true, reflect: true };
export const ONCE = { ...FREE, min: 1, max: 1 };
export const PRICES = /** @type {const} */ (['value', 'cost']);
export const MAX_PRICE = 1_000_000;

const FOR_TWO = 'For two, raise its copies in the list of pieces, or give each a name of your own';
/** The ships of Battleship, each with its length and copies. */
export const FLEET = { Carrier: [5, 1], Battleship: [4, 1], Cruiser: [3, 2], Destroyer: [2, 1] };
/** Rows by columns. */
export const RECTANGLE_NAME = /^([1-9]\d*)x([1-9]\d*)$/i;

/**
 * @param {string} name
 * @param {string[]} shape
 * @param {Rules} rules
 * @returns {Piece}
 */
export const ownPiece = (name, shape, rules) => ({ name, shape, own: true, ...rules });

/**
 * @param {number} rows
 * @param {number} columns
 * @param {Rules} rules
 * @returns {Piece}
 */
export function rectanglePiece(rows, columns, rules) {
  return { name: `${rows}x${columns}`, shape: rectangle(rows, columns), own: false, ...rules };
}

/**
 * The catalogue's piece of a name, or the members of its set, in any letter case.
 * @param {Catalogue} catalogue
 * @param {string} name
 * @param {Rules} rules
 * @returns {Piece[]} empty for an unknown name
 */
export function cataloguePieces({ pieces, sets }, name, rules) {
  const isNamed = (/** @type {{name: string}} */ entry) => entry.name.toLowerCase() === name.toLowerCase();
  const members = sets.find(isNamed)?.members ?? [];
  return pieces
    .filter((piece) => isNamed(piece) || members.includes(piece.name))
    .map((piece) => ({ name: piece.name, shape: piece.shape, own: false, ...rules }));
}

/** @param {Piece} piece whether a person made it, so that the catalogue cannot bring it back */
export const isHomemade = ({ own, name }) => own || RECTANGLE_NAME.test(name);

/**
 * Whether they differ only in their rules.
 * @param {Piece} one
 * @param {Piece} other
 */
export function isSamePiece(one, other) {
  return one.name === other.name && one.own === other.own && String(one.shape) === String(other.shape);
}

/**
 * The rules on which all the pieces agree.
 * @param {Piece[]} pieces
 * @returns {Partial<Rules>}
 */
export function sharedRules(pieces) {
  const [first = FREE] = pieces;
  const isShared = (/** @type {keyof Rules} */ rule) => pieces.every((piece) => piece[rule] === first[rule]);
  const others = /** @type {const} */ (['rotate', 'reflect']).filter(isShared);
  return {
    ...(isShared('min') && isShared('max') && { min: first.min, max: first.max }),
    ...Object.fromEntries(others.map((rule) => [rule, first[rule]])),
  };
}

/**
 * A piece that joins these takes their number if they share one, and is not the first to be unlimited.
 * @param {Piece[]} pieces
 * @returns {Rules}
 */
export function rulesBeside(pieces) {
  const { min, max } = { ...(pieces.some((piece) => piece.max === null) ? FREE : ONCE), ...sharedRules(pieces) };
  return { ...FREE, min, max };
}

/**
 * The other piece, if any, that can lie just as this one does. Two of a person's own may: they are two colours.
 * @param {Piece} piece
 * @param {Piece[]} others
 */
export function twinOf(piece, others) {
  const ways = orientationsOf(piece);
  return others.find((other) => !(piece.own && other.own) && [...orientationsOf(other)].some((way) => ways.has(way)));
}

/**
 * Adds a piece. One that is the mirror image of another is only a new piece if neither may be flipped.
 * @param {Piece[]} pieces
 * @param {Piece} piece
 */
export function withPiece(pieces, piece) {
  if (pieces.some(({ name }) => name === piece.name)) {
    throw new RangeError(`the puzzle already has a piece called ${piece.name}. ${FOR_TWO}`);
  }
  const twin = twinOf(piece, pieces);
  if (!twin) {
    return [...pieces, piece];
  }
  const others = pieces.map((each) => (each === twin ? { ...twin, reflect: false } : each));
  const oneSided = { ...piece, reflect: false };
  if (twinOf(oneSided, others)) {
    throw new RangeError(`that is the shape of ${twin.name}, which the puzzle already has. ${FOR_TWO}`);
  }
  return [...others, oneSided];
}

/** @param {Rules} rules */
export function numberInWords({ min, max }) {
  return max === null ? 'any number' : `${min === max ? 'exactly' : 'at most'} ${max}`;
}

/**
 * @param {Piece} piece
 * @param {import('./shapes.js').Cell[]} cells whether a copy on these keeps to the piece's zone
 */
export function keepsToZone({ zone }, cells) {
  if (!zone?.cells.length) {
    return true;
  }
  const painted = new Set(zone.cells.map(String));
  const inside = cells.filter((cell) => painted.has(String(cell))).length;
  return { within: inside === cells.length, on: inside > 0, off: inside === 0 }[zone.rule];
}
