/** @file How many of a piece are used, whether it turns and flips, and its prices: for one piece, or for all at once. */
import { element, whenChanged } from '../dom.js';
import { NumberField } from '../number-field.js';
import { MAX_DRAWN_CELLS } from '../size.js';
import { MAX_PRICE, PRICES, sharedRules } from './pieces.js';
import { changed } from './puzzle.js';

/** @typedef {import('./pieces.js').Piece} Piece */

/** @param {import('./panel.js').TilingsPanel['store']} store */
export const targetOf = ({ puzzle, desk }) => puzzle.pieces.find(({ name }) => name === desk.target);

/** @param {import('./panel.js').TilingsPanel} panel */
export function offerRules(panel) {
  const { store } = panel;
  const [target, use, copies] = ['target', 'use', 'copies'].map((name) => panel.field(name));
  const isTarget = (/** @type {Piece} */ { name }) => name === (targetOf(store)?.name ?? name);
  const targets = () => store.puzzle.pieces.filter(isTarget);
  const numberOf = (/** @type {number} */ max) => ({ min: use.value === 'exactly' ? max : 0, max });

  /**
   * @param {(piece: Piece) => Partial<Piece>} rulesFor
   * @param {object} [gesture]
   */
  function apply(rulesFor, gesture) {
    const { puzzle } = store.before(gesture);
    const pieces = puzzle.pieces.map((each) => (isTarget(each) ? { ...each, ...rulesFor(each) } : each));
    store.edit({ puzzle: changed(puzzle, { pieces }) }, gesture);
  }

  const drawTargets = whenChanged((/** @type {Piece[]} */ pieces) => {
    const options = pieces.map(({ name }) => element('option', { value: name }, name));
    target.replaceChildren(element('option', { value: '' }, 'every piece'), ...options);
  });
  store.watch(() => {
    drawTargets(store.puzzle.pieces);
    target.value = targetOf(store)?.name ?? '';
    const rules = sharedRules(targets());
    const uses = new Set(targets().map(({ min, max }) => (max === null ? 'any' : min === max ? 'exactly' : 'most')));
    use.value = uses.size > 1 ? 'mixed' : ([...uses][0] ?? 'any');
    copies.disabled = ['any', 'mixed'].includes(use.value);
    for (const rule of /** @type {const} */ (['rotate', 'reflect'])) {
      panel.field(rule).checked = rules[rule] ?? false;
      panel.field(rule).indeterminate = rules[rule] === undefined;
    }
    for (const [price, byDefault] of Object.entries({ value: 'its cells', cost: '1' })) {
      panel.field(price).placeholder = price in rules ? byDefault : 'mixed';
    }
  });
  new NumberField(panel, 'copies', {
    value: () => sharedRules(targets()).max ?? undefined,
    range: () => [1, MAX_DRAWN_CELLS],
    commit: (max, gesture) => apply(() => numberOf(max), gesture),
  });
  for (const price of PRICES) {
    new NumberField(panel, price, {
      value: () => sharedRules(targets())[price],
      range: () => [0, MAX_PRICE],
      commit: (number, gesture) => apply(() => ({ [price]: number }), gesture),
      clear: (gesture) => apply(() => ({ [price]: undefined }), gesture),
    });
  }
  target.addEventListener('change', () => store.set({ target: target.value }));
  use.addEventListener('change', () =>
    apply(({ max }) => (use.value === 'any' ? { min: 0, max: null } : numberOf(max || 1))),
  );
  for (const rule of ['rotate', 'reflect']) {
    panel.field(rule).addEventListener('change', () => apply(() => ({ [rule]: panel.field(rule).checked })));
  }
}
