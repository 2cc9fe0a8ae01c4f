/** @file The catalogue's pieces and the person's own, to pick one by one or as a set. */
import { button, element, whenChanged } from '../dom.js';
import { Toolbar } from '../toolbar.js';
import { capitalised } from '../words.js';
import { cataloguePieces, inheritedRules, numberInWords, withPiece } from './pieces.js';
import { changed } from './puzzle.js';
import { thumbnail } from './thumbnail.js';

/** @typedef {import('./pieces.js').Piece} Piece */

const LONGEST_NARROW_NAME = 3;

/** A larger set shows its tiles only while one of them is picked. */
const MOST_TILES_OF_A_SET = 12;

/**
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {import('./pieces.js').Catalogue} catalogue
 */
export function offerPieces(panel, catalogue) {
  const { store, work } = panel;
  const pick = (/** @type {Piece[]} */ pieces) => store.edit({ puzzle: changed(store.puzzle, { pieces }) });

  /** @param {Piece} offered */
  function add(offered) {
    try {
      const { pieces, remark } = withPiece(store.puzzle.pieces, offered);
      pick(pieces);
      if (remark) {
        work.say(remark);
      }
    } catch (failure) {
      work.fail(failure);
    }
  }

  /**
   * @param {Piece} offered
   * @param {Piece[]} pieces
   */
  function tile(offered, pieces) {
    const picked = pieces.find(({ name, own }) => name === offered.name && own === offered.own);
    const rules = picked && [numberInWords(picked), !picked.rotate && 'no turning', !picked.reflect && 'no flipping'];
    const label = [offered.name, ...(rules || [])].filter(Boolean).join(', ');
    const attributes = { 'data-piece': offered.name, 'aria-pressed': `${!!picked}`, 'aria-label': label, title: label };
    const control = button(
      '',
      () => (picked ? pick(pieces.filter((each) => each !== picked)) : add(offered)),
      attributes,
    );
    control.classList.toggle('wide', Boolean(offered.own) && offered.name.length > LONGEST_NARROW_NAME);
    control.append(
      thumbnail(offered.shape, [5, 3]),
      element('span', offered.name.length > 2 ? { class: 'long' } : {}, offered.name),
    );
    if (picked && picked.max !== null) {
      control.append(element('small', {}, `${picked.min === picked.max ? '×' : '≤'}${picked.max}`));
    }
    return control;
  }

  const tiles = new Toolbar(panel.part('pieces'));
  const draw = whenChanged((/** @type {Piece[]} */ pieces, /** @type {Piece[]} */ drawn) => {
    const rules = inheritedRules(pieces);
    const hidden = catalogue.sets
      .filter(({ members }) => members.length > MOST_TILES_OF_A_SET)
      .filter(({ members }) => !pieces.some(({ name, own }) => !own && members.includes(name)))
      .flatMap(({ members }) => members);
    const listed = catalogue.pieces
      .filter(({ name }) => !hidden.includes(name))
      .flatMap(({ name }) => cataloguePieces(catalogue, name, rules));
    tiles.fill([...listed, ...drawn.map((piece) => ({ ...piece, ...rules }))].map((piece) => tile(piece, pieces)));
  });
  store.watch(() => draw(store.puzzle.pieces, store.puzzle.drawn));

  const sets = [...catalogue.sets.map(({ name }) => name), 'none'].map((name) =>
    button(capitalised(name), () => pick(cataloguePieces(catalogue, name, inheritedRules(store.puzzle.pieces))), {
      class: 'small',
      'data-set': name,
    }),
  );
  new Toolbar(panel.part('sets')).fill(sets);
}
