/** @file The catalogue's pieces and the person's own, to pick one by one or as a set. */
import { button, element, onPress, setText, whenChanged } from '../dom.js';
import { explain } from '../problems.js';
import { Toolbar } from '../toolbar.js';
import { capitalised } from '../words.js';
import { mirrorsInWords, withMirrorsMerged } from './mirrors.js';
import { cataloguePieces, isHomemade, isSamePiece, numberInWords, PRICES, rulesBeside, withPiece } from './pieces.js';
import { homemadePieces, repicked } from './puzzle.js';
import { thumbnail } from './thumbnail.js';

/**
 * @typedef {import('./pieces.js').Piece} Piece
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 */

/** A person's name for a piece may be all capitals. */
const LONGEST_NARROW_NAME = { own: 4, catalogue: 6 };

/** A larger set shows its tiles only while one of them is picked. */
const MOST_TILES_OF_A_SET = 12;

/**
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {import('./pieces.js').Catalogue} catalogue
 */
export function offerPieces(panel, catalogue) {
  const { store } = panel;
  const refusal = panel.part('unpicked');

  /** @param {Piece} piece */
  function toggle(piece) {
    const { pieces } = store.puzzle;
    try {
      const next = pieces.includes(piece) ? pieces.filter((each) => each !== piece) : withPiece(pieces, piece);
      store.edit({ puzzle: repicked(store.puzzle, next) });
      // A rule that is set next is meant for this piece, and would otherwise overwrite those of all.
      store.set({ target: next.length > pieces.length ? piece.name : store.desk.target });
    } catch (failure) {
      refusal.textContent = explain(failure);
      refusal.scrollIntoView({ block: 'nearest' });
    }
  }

  const tiles = new Toolbar(panel.part('pieces'));
  const draw = whenChanged((/** @type {Piece[]} */ pieces, /** @type {Piece[]} */ _shelf) => {
    tiles.fill(onOffer(store.puzzle, catalogue).map((piece) => tile(piece, pieces.includes(piece), toggle)));
    const remark = mirrorsInWords(pieces);
    setText(panel.part('mirrors-remark'), remark);
    panel.part('mirrors').hidden = !remark;
  });
  store.watch(() => draw(store.puzzle.pieces, store.puzzle.shelf));
  store.onEdit(() => setText(refusal, ''));
  onPress(panel.part('merge'), () => {
    store.edit({ puzzle: withMirrorsMerged(store.puzzle) });
    panel.part('target').focus();
  });

  /** @param {string} name */
  function pickSet(name) {
    const pieces = cataloguePieces(catalogue, name, rulesBeside(store.puzzle.pieces));
    store.edit({ puzzle: repicked(store.puzzle, pieces, isWorthKeeping) });
    store.set({ target: undefined });
  }
  const sets = catalogue.sets.map(({ name }) =>
    button(capitalised(name), () => pickSet(name), { class: 'small', 'data-set': name }),
  );
  new Toolbar(panel.part('sets')).fill(sets);
  onPress(panel.part('none'), () => pickSet(''));
}

/** @param {Piece} piece whether the catalogue could not bring it back as it is */
const isWorthKeeping = (piece) =>
  isHomemade(piece) || Boolean(piece.zone) || PRICES.some((price) => piece[price] !== undefined);

/**
 * Each piece with the rules that it has, last had, or would start with.
 * @param {Puzzle} puzzle
 * @param {import('./pieces.js').Catalogue} catalogue
 */
function onOffer(puzzle, catalogue) {
  const { pieces, shelf } = puzzle;
  const rules = rulesBeside(pieces);
  const hidden = catalogue.sets
    .filter(({ members }) => members.length > MOST_TILES_OF_A_SET)
    .filter(({ members }) => !pieces.some(({ name, own }) => !own && members.includes(name)))
    .flatMap(({ members }) => members);
  const listed = catalogue.pieces
    .filter(({ name }) => !hidden.includes(name))
    .flatMap(({ name }) => cataloguePieces(catalogue, name, rules))
    .map((piece) => [...pieces, ...shelf].find((each) => isSamePiece(each, piece)) ?? piece);
  return [...listed, ...homemadePieces(puzzle)];
}

/**
 * @param {Piece} piece
 * @param {boolean} isPicked
 * @param {(piece: Piece) => void} toggle
 */
function tile(piece, isPicked, toggle) {
  const { name, min, max, rotate, reflect } = piece;
  const prices = PRICES.map((price) => piece[price] !== undefined && `${price} ${piece[price]}`);
  const rules = [numberInWords(piece), !rotate && 'no turning', !reflect && 'no flipping', ...prices];
  const label = [name, ...(isPicked ? rules : [])].filter(Boolean).join(', ');
  const attributes = { 'data-piece': name, 'aria-pressed': `${isPicked}`, 'aria-label': label, title: label };
  const control = button('', () => toggle(piece), attributes);
  control.classList.toggle('broad', name.length > LONGEST_NARROW_NAME[piece.own ? 'own' : 'catalogue']);
  control.append(thumbnail(piece.shape, [5, 3]), element('span', {}, name));
  if (isPicked && max !== null) {
    control.append(element('small', {}, `${min === max ? '×' : '≤'}${max}`));
  }
  return control;
}
