/** @file Turns a tilings puzzle into a link's query, and back. Every query that a release wrote still reads. */
import { decoded, parameters } from '../link.js';
import { MAX_DRAWN_CELLS, requireDrawable } from '../size.js';
import { grouped } from '../words.js';
import { hasCalendarOutline, looksLikeCalendar } from './calendar.js';
import { cataloguePieces, MAX_PRICE, ownPiece, PRICES, RECTANGLE_NAME, rectanglePiece } from './pieces.js';
import { changed, newPuzzle } from './puzzle.js';
import { cellsOf, isRectangle } from './shapes.js';

/**
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 * @typedef {import('./pieces.js').Piece} Piece
 * @typedef {import('./pieces.js').Rules} Rules
 * @typedef {Map<string, string>} Values
 */

const KNOWN = [
  'board',
  'pieces',
  'rotate',
  'reflect',
  'once',
  'copies',
  ...PRICES,
  'symmetry',
  'placed',
  'calendar',
  'touching',
  'zones',
  'battleship',
];
/** A larger rectangle with a name is written as its sides. */
const MOST_LETTERS_OF_A_RECTANGLE = 24;
const LETTERS = /^[ox]+(\/[ox]+)*$/;

/** @param {Puzzle} puzzle */
export function writeLink(puzzle) {
  const { board, pieces, placed, symmetry, calendar, touching, battleship } = puzzle;
  const perPiece = (/** @type {(piece: Piece) => string | number} */ write) =>
    new Set(pieces.map(write)).size === 1 ? String(write(pieces[0])) : pieces.map(write).join();
  const copies = perPiece(({ min, max }) => (max === null ? 'any' : min === max ? max : `0-${max}`));
  const entries = pieces.map(
    ({ name, shape, own }) => encodeURIComponent(name) + (own ? `:${shapeInLink(shape)}` : ''),
  );
  const places = placed.map(({ piece, cells }) => `${encodeURIComponent(piece)}:${cellsInLink(cells)}`);
  const zones = pieces.flatMap(({ name, zone }) =>
    zone ? [`${encodeURIComponent(name)}:${zone.rule}:${cellsInLink(zone.cells)}`] : [],
  );
  const optional = [
    ['rotate', perPiece(({ rotate }) => Number(rotate)), '1'],
    ['reflect', perPiece(({ reflect }) => Number(reflect)), '1'],
    copies === '1' ? ['once', '1'] : ['copies', copies, 'any'],
    ...PRICES.map((price) => [price, perPiece((piece) => piece[price] ?? 'auto'), 'auto']),
    ['symmetry', `${Number(symmetry)}`, '0'],
    ['calendar', `${Number(calendar)}`, `${Number(looksLikeCalendar(puzzle))}`],
    ['touching', touching],
    ['zones', zones.join()],
    ['battleship', battleship && '1'],
    ['placed', places.join()],
  ].flatMap(([name, value, byDefault]) => (value && value !== byDefault ? [`&${name}=${value}`] : []));
  return `board=${lettersOf(board, '.')}&pieces=${entries.join()}${optional.join('')}`;
}

/**
 * @param {string} query
 * @param {import('./pieces.js').Catalogue} catalogue
 * @param {import('../api.js').Limits} limits
 * @returns {Puzzle}
 */
export function readLink(query, catalogue, limits) {
  const values = parameters(query, KNOWN);
  const board = rowsOf(
    decoded(values, 'board', /^[oqx]+(\/[oqx]+)*$/, 'rows of o and x, with q for an optional cell, as in oox/ooq'),
    '.',
    '#',
  );
  requireDrawable(board, limits.maxBoardSide);
  const entries = entriesOf(values.get('pieces') ?? 'L3');
  const rules = readRules(values, entries.length);
  const pieces = entries.flatMap((entry, index) => readPiece(entry, rules[index], catalogue, limits));
  const repeated = pieces.find(({ name }, index) => pieces.findIndex((each) => each.name === name) < index);
  if (repeated) {
    throw new SyntaxError(`two pieces are called "${repeated.name}"`);
  }
  const placed = entriesOf(values.get('placed') ?? '').map(readPlacement);
  const touching = /** @type {Puzzle['touching'] | 'any'} */ (
    decoded(values, 'touching', /^(any|corners|none)$/, 'any, corners or none', 'any')
  );
  const bare = {
    ...newPuzzle(
      board,
      entriesOf(values.get('zones') ?? '').reduce((all, entry) => withZone(all, entry, board), pieces),
    ),
    ...(touching !== 'any' && { touching }),
    ...(flag(values, 'battleship') && { battleship: true }),
  };
  const calendar = flag(values, 'calendar', looksLikeCalendar(bare)) && hasCalendarOutline(board);
  const puzzle = changed(bare, { placed, symmetry: flag(values, 'symmetry'), calendar });
  const misfit = placed.find((placement) => !puzzle.placed.includes(placement));
  if (misfit) {
    throw new SyntaxError(`"${misfit.piece}" cannot lie where it is placed`);
  }
  return puzzle;
}

/**
 * A program may have encoded the commas and colons of a whole list. In a list that has plain ones, an encoded one is
 * part of a label.
 * @param {string} list
 * @returns {{name: string, rest?: string}[]}
 */
function entriesOf(list) {
  const plain = list.split(',').map((part) => (part.includes(':') ? part : decodeURIComponent(part)));
  return plain
    .join()
    .split(',')
    .filter(Boolean)
    .map((entry) => {
      const [name, ...rest] = entry.split(':').map(decodeURIComponent);
      return { name, rest: rest.length ? rest.join(':') : undefined };
    });
}

/**
 * @param {Values} values
 * @param {number} entries
 * @returns {Rules[]}
 */
function readRules(values, entries) {
  /** @type {(name: string, form: RegExp, formInWords: string, byDefault: string) => string[]} */
  const perEntry = (name, form, formInWords, byDefault) => {
    const list = decoded(values, name, form, formInWords, byDefault).split(',');
    if (list.length !== 1 && list.length !== entries) {
      throw new SyntaxError(`"${name}" must have one value, or one for each piece`);
    }
    return Array.from({ length: entries }, (_, index) => list[index] ?? list[0]);
  };
  const [rotate, reflect] = ['rotate', 'reflect'].map((name) => perEntry(name, /^[01](,[01])*$/, '0 or 1', '1'));
  const [value, cost] = PRICES.map((name) =>
    perEntry(name, /^(auto|\d+)(,(auto|\d+))*$/, 'a whole number or auto', 'auto').map((price) => {
      if (Number(price) > MAX_PRICE) {
        throw new SyntaxError(`"${name}" may be ${grouped(MAX_PRICE)} at most`);
      }
      return price === 'auto' ? undefined : Number(price);
    }),
  );
  const form = /^(any|(0-)?\d{1,5})(,(any|(0-)?\d{1,5}))*$/;
  return perEntry('copies', form, 'as in 2, 0-2 or any', flag(values, 'once') ? '1' : 'any').map((copies, index) => ({
    min: Number(copies) || 0,
    max: copies === 'any' ? null : Number(copies.split('-').at(-1)),
    rotate: rotate[index] === '1',
    reflect: reflect[index] === '1',
    value: value[index],
    cost: cost[index],
  }));
}

/**
 * @param {{name: string, rest?: string}} entry
 * @param {Rules} rules
 * @param {import('./pieces.js').Catalogue} catalogue
 * @param {import('../api.js').Limits} limits
 */
function readPiece({ name, rest }, rules, catalogue, limits) {
  const [rows, columns] =
    RECTANGLE_NAME.exec(rest ?? name)
      ?.slice(1)
      .map(Number) ?? [];
  if (rows) {
    if (rows * columns > MAX_DRAWN_CELLS) {
      const most = grouped(MAX_DRAWN_CELLS);
      throw new SyntaxError(
        `"${name.slice(0, limits.maxLabelLength)}" has more cells than the ${most} that a piece may have`,
      );
    }
    return [{ ...rectanglePiece(rows, columns, rules), ...(rest && name && { name, own: true }) }];
  }
  if (rest === undefined) {
    const pieces = cataloguePieces(catalogue, name, rules);
    if (pieces.length === 0) {
      throw new SyntaxError(`there is no piece called "${name.slice(0, limits.maxLabelLength)}"`);
    }
    return pieces;
  }
  const shape = rowsOf(rest, '#', '.');
  if (!name || !LETTERS.test(rest) || !rest.includes('o') || shape.some((row) => row.length !== shape[0].length)) {
    throw new SyntaxError('a piece of your own must be a label and equal rows of o and x, as in hook:ooo/oxx');
  }
  return [ownPiece(name, shape, rules)];
}

/**
 * @param {{name: string, rest?: string}} entry
 * @returns {import('./puzzle.js').Placement}
 */
function readPlacement({ name, rest = '' }) {
  const cells = cellsOfLink(rest);
  if (!cells?.length) {
    throw new SyntaxError('a placed piece must be a name and its cells, as in domino:0-0/0-1');
  }
  return { piece: name, cells };
}

/**
 * @param {Piece[]} pieces
 * @param {{name: string, rest?: string}} entry
 * @param {string[]} board
 * @returns {Piece[]}
 */
function withZone(pieces, { name, rest = '' }, board) {
  const [, rule, places] = /^(within|on|off):(.*)$/.exec(rest) ?? [];
  const cells = rule ? cellsOfLink(places) : undefined;
  if (!cells?.every(([row, column]) => board[row]?.[column]) || !pieces.some((piece) => piece.name === name)) {
    throw new SyntaxError('a zone must be a piece, within, on or off, and cells of the board, as in domino:on:0-0/0-1');
  }
  const zone = /** @type {import('./pieces.js').Zone} */ ({ rule, cells });
  return pieces.map((piece) => (piece.name === name ? { ...piece, zone } : piece));
}

/** @param {import('./shapes.js').Cell[]} cells */
const cellsInLink = (cells) => cells.map((cell) => cell.join('-')).join('/');

/** @param {string} text gives nothing unless it is a list of different cells */
function cellsOfLink(text) {
  const cells = (text ? text.split('/') : []).map(
    (cell) => /** @type {[number, number]} */ (cell.split('-').map(Number)),
  );
  return /^(\d+-\d+(\/\d+-\d+)*)?$/.test(text) && new Set(cells.map(String)).size === cells.length ? cells : undefined;
}

/** @param {string[]} shape */
const shapeInLink = (shape) =>
  isRectangle(shape) && cellsOf(shape).length > MOST_LETTERS_OF_A_RECTANGLE
    ? `${shape.length}x${shape[0].length}`
    : lettersOf(shape, '#');

/**
 * @param {Values} values
 * @param {string} name
 * @param {boolean} [byDefault]
 */
function flag(values, name, byDefault = false) {
  return decoded(values, name, /^[01]$/, '0 or 1', `${Number(byDefault)}`) === '1';
}

/**
 * Letters stand in for `.`, `?` and `#`, at which chat programs cut a link short.
 * @param {string[]} rows
 * @param {string} present
 */
const lettersOf = (rows, present) =>
  rows.map((row) => row.replace(/./g, (c) => (c === present ? 'o' : c === '?' ? 'q' : 'x'))).join('/');

/**
 * @param {string} letters
 * @param {string} present
 * @param {string} absent
 */
const rowsOf = (letters, present, absent) =>
  letters.replaceAll('o', present).replaceAll('x', absent).replaceAll('q', '?').split('/');
