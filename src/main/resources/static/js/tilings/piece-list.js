/** @file The chosen pieces as a plain list, each with its own name, copies, value and cost in sight. */
import { element, whenChanged } from '../dom.js';
import { NumberField } from '../number-field.js';
import { explain } from '../problems.js';
import { MAX_DRAWN_CELLS } from '../size.js';
import { numberFor, useOf } from './piece-rules.js';
import { MAX_PRICE, PRICES } from './pieces.js';
import { changed } from './puzzle.js';
import { cellsOf } from './shapes.js';
import { thumbnail } from './thumbnail.js';

/**
 * @typedef {import('./panel.js').TilingsPanel} Panel
 * @typedef {import('./pieces.js').Piece} Piece
 */

const USES = { any: 'any', exactly: 'exactly', most: 'at most' };

/** @param {Panel} panel */
export function offerList(panel) {
  let rows = 0;
  panel.store.watch(() => {
    panel.part('chosen').hidden = panel.store.puzzle.pieces.length === 0;
    while (rows < panel.store.puzzle.pieces.length) {
      addRow(panel, rows++);
    }
  });
}

/**
 * A row shows whichever piece has its index, so its fields and their focus outlast every edit.
 * @param {Panel} panel
 * @param {number} index
 */
function addRow(panel, index) {
  const { store } = panel;
  const idOf = (/** @type {string} */ part) => `tilings-${part}-${index}`;
  const picture = element('span');
  const name = element('input', { id: idOf('name'), autocomplete: 'off' });
  const use = element(
    'select',
    { id: idOf('use') },
    ...Object.entries(USES).map(([value, words]) => element('option', { value }, words)),
  );
  const [copies, value, cost] = ['copies', ...PRICES].map((part) =>
    element('input', { id: idOf(part), type: 'number' }),
  );
  const row = element('div', {}, picture, name, use, copies, value, cost);
  panel.part('chosen').append(row);

  /**
   * @param {Partial<Piece>} change
   * @param {object} [gesture]
   */
  function apply(change, gesture) {
    const { puzzle } = store.before(gesture);
    const pieces = puzzle.pieces.map((piece, at) => (at === index ? { ...piece, ...change } : piece));
    store.edit({ puzzle: changed(puzzle, { pieces }) }, gesture);
  }

  const draw = whenChanged((/** @type {Piece | undefined} */ piece) => {
    row.hidden = !piece;
    if (piece) {
      picture.replaceChildren(thumbnail(piece.shape, [3, 3]));
      name.value = piece.name;
      use.value = useOf(piece);
      copies.disabled = piece.max === null;
      value.placeholder = String(cellsOf(piece.shape).length);
      cost.placeholder = '1';
      for (const [label, field] of Object.entries({
        Name: name,
        Number: use,
        Copies: copies,
        Value: value,
        Cost: cost,
      })) {
        field.setAttribute('aria-label', `${label}, ${piece.name}`);
      }
    }
  });
  store.watch(() => draw(store.puzzle.pieces[index]));
  use.addEventListener('change', () => apply(numberFor(use.value, store.puzzle.pieces[index].max)));
  name.addEventListener('change', () => {
    try {
      rename(panel, index, name.value.trim());
    } catch (failure) {
      panel.part('unpicked').textContent = explain(failure);
    }
    name.value = store.puzzle.pieces[index].name;
  });
  new NumberField(panel, `copies-${index}`, {
    value: () => store.puzzle.pieces[index]?.max ?? undefined,
    range: () => [1, MAX_DRAWN_CELLS],
    commit: (number, gesture) => apply(numberFor(use.value, number), gesture),
  });
  for (const price of PRICES) {
    new NumberField(panel, `${price}-${index}`, {
      value: () => store.puzzle.pieces[index]?.[price],
      range: () => [0, MAX_PRICE],
      commit: (number, gesture) => apply({ [price]: number }, gesture),
      clear: (gesture) => apply({ [price]: undefined }, gesture),
    });
  }
}

/**
 * The piece becomes one of the person's own. Its copies on the board and in the level keep their places.
 * @param {Panel} panel
 * @param {number} index
 * @param {string} name
 */
function rename({ store, limits }, index, name) {
  const { puzzle, level } = store.state;
  const old = puzzle.pieces[index];
  if (!name || [...name].length > limits.maxLabelLength) {
    throw new RangeError(`a name has 1 to ${limits.maxLabelLength} characters`);
  } else if (
    [...puzzle.pieces, ...puzzle.shelf.filter(({ own }) => own)].some((piece) => piece !== old && piece.name === name)
  ) {
    throw new RangeError(`you already have a piece called ${name}`);
  }
  const renamed = (/** @type {import('./puzzle.js').Placement} */ each) =>
    each.piece === old.name ? { ...each, piece: name } : each;
  const pieces = puzzle.pieces.map((piece) => (piece === old ? { ...old, name, own: true } : piece));
  store.edit({ puzzle: { ...puzzle, pieces, placed: puzzle.placed.map(renamed) }, level: level?.map(renamed) });
  store.set({ target: name });
}
