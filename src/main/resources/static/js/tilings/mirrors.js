/** @file Pieces that are each other's mirror images. They may not flip, unless they become copies of one piece. */
import { alike } from '../store.js';
import { twinOf } from './pieces.js';
import { changed } from './puzzle.js';

/** @typedef {import('./pieces.js').Piece} Piece */

/**
 * @param {Piece[]} pieces
 * @returns {[Piece, Piece][]}
 */
function mirrorPairs(pieces) {
  const unpaired = pieces.filter(({ reflect }) => !reflect);
  /** @type {[Piece, Piece][]} */
  const pairs = [];
  for (let piece = unpaired.shift(); piece; piece = unpaired.shift()) {
    const mirror = twinOf({ ...piece, reflect: true }, unpaired);
    if (mirror && !twinOf(piece, [mirror])) {
      unpaired.splice(unpaired.indexOf(mirror), 1);
      pairs.push([piece, mirror]);
    }
  }
  return pairs;
}

/** @param {Piece[]} pieces */
export function mirrorsInWords(pieces) {
  const [first, ...more] = mirrorPairs(pieces).map(([one, other]) => `${one.name} and ${other.name}`);
  return first
    ? `${first} are mirror images${more.length ? `, like ${more.join(', ')}` : ''}, so they may not flip.`
    : '';
}

/**
 * Makes each pair one piece that may flip, with the copies of both. Two that differ in more stay two, like two colours.
 * @param {import('./puzzle.js').Puzzle} puzzle
 */
export function withMirrorsMerged(puzzle) {
  let { pieces, placed } = puzzle;
  for (const [one, other] of mirrorPairs(pieces)) {
    if (!alike([one.value, one.cost, one.zone], [other.value, other.cost, other.zone])) {
      pieces = pieces.map((each) => (each === one || each === other ? { ...each, own: true, reflect: true } : each));
      continue;
    }
    const max = one.max === null || other.max === null ? null : one.max + other.max;
    const merged = { ...one, min: one.min + other.min === max ? max : 0, max, reflect: true };
    pieces = pieces.filter((each) => each !== other).map((each) => (each === one ? merged : each));
    placed = placed.map((each) => (each.piece === other.name ? { ...each, piece: one.name } : each));
  }
  return changed(puzzle, { pieces, placed });
}
