/** @file How many of a piece are used, whether it turns and flips, and where it may lie: for one piece, or for all at once. */
import { element, whenChanged } from '../dom.js';
import { NumberField } from '../number-field.js';
import { MAX_DRAWN_CELLS } from '../size.js';
import { sharedRules } from './pieces.js';
import { changed } from './puzzle.js';

/** @typedef {import('./pieces.js').Piece} Piece */

/** @param {import('./panel.js').TilingsPanel['store']} store */
export const targetOf = ({ puzzle, desk }) => puzzle.pieces.find(({ name }) => name === desk.target);

/** @param {import('./panel.js').TilingsPanel['store']} store */
export const targetsOf = (store) => store.puzzle.pieces.filter((piece) => piece === (targetOf(store) ?? piece));

/** @param {import('./pieces.js').Rules} rules */
export const useOf = ({ min, max }) => (max === null ? 'any' : min === max ? 'exactly' : 'most');

/**
 * @param {string} use
 * @param {number | null} copies
 */
export const numberFor = (use, copies) =>
  use === 'any' ? { min: 0, max: null } : { min: use === 'exactly' ? copies || 1 : 0, max: copies || 1 };

/** @param {import('./panel.js').TilingsPanel} panel */
export function offerRules(panel) {
  const { store } = panel;
  const [target, use, copies, where] = ['target', 'use', 'copies', 'where'].map((name) => panel.field(name));
  const isTarget = (/** @type {Piece} */ { name }) => name === (targetOf(store)?.name ?? name);
  const targets = () => targetsOf(store);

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
    const uses = new Set(targets().map(useOf));
    use.value = uses.size > 1 ? 'mixed' : ([...uses][0] ?? 'any');
    copies.disabled = ['any', 'mixed'].includes(use.value);
    for (const rule of /** @type {const} */ (['rotate', 'reflect'])) {
      panel.field(rule).checked = rules[rule] ?? false;
      panel.field(rule).indeterminate = rules[rule] === undefined;
    }
    const zones = new Set(targets().map(({ zone }) => zone?.rule ?? ''));
    where.value = zones.size > 1 ? 'mixed' : ([...zones][0] ?? '');
  });
  new NumberField(panel, 'copies', {
    value: () => sharedRules(targets()).max ?? undefined,
    range: () => [1, MAX_DRAWN_CELLS],
    commit: (max, gesture) => apply(() => numberFor(use.value, max), gesture),
  });
  where.addEventListener('change', () => {
    const rule = /** @type {import('./pieces.js').Zone['rule']} */ (where.value);
    apply(({ zone }) => ({ zone: rule ? { rule, cells: zone?.cells ?? [] } : undefined }));
    store.set({ held: undefined, tool: 'zone' });
  });
  target.addEventListener('change', () => store.set({ target: target.value }));
  use.addEventListener('change', () => apply(({ max }) => numberFor(use.value, max)));
  for (const rule of ['rotate', 'reflect']) {
    panel.field(rule).addEventListener('change', () => apply(() => ({ [rule]: panel.field(rule).checked })));
  }
}
