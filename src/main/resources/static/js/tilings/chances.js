/** @file The heat map: how likely each cell is to be covered. On a sea it follows every shot. */
import { element, whenChanged } from '../dom.js';
import { present } from './answer.js';
import { OPTIONAL } from './boards.js';
import { cellsUnder } from './puzzle.js';

/** @typedef {import('./panel.js').TilingsPanel} Panel */

const PRECISION = 10n ** 12n;

/** @param {Panel['store']} store */
const mappedPiece = ({ puzzle, desk }) => puzzle.pieces.find(({ name }) => name === desk.mapped)?.name;

/**
 * @param {Panel} panel
 * @param {import('../work.js').Job} job
 */
export async function mapChances(panel, job) {
  const question = { route: 'coverage', piece: mappedPiece(panel.store) };
  /** @type {{count: string, covered: string[][], elapsedMs: number}} */
  const { count, covered, elapsedMs } = await job.stream(panel.callOf(question));
  const tilings = BigInt(count);
  // Rounding toward a half keeps 0 and 1 for what is certain.
  const chanceOf = (/** @type {bigint} */ some) =>
    Number((some * PRECISION + (2n * some < tilings ? tilings - 1n : 0n)) / tilings) / Number(PRECISION);
  const chances = tilings > 0n ? covered.map((row) => row.map((some) => chanceOf(BigInt(some)))) : undefined;
  panel.store.learn({ total: tilings });
  present(panel, job, { question, count: { tilings, elapsedMs }, chances });
}

/**
 * @param {Panel} panel
 * @param {() => unknown} ask asks for the map
 */
export function offerChances(panel, ask) {
  const { store } = panel;
  const choice = panel.field('mapped');
  const drawChoice = whenChanged((/** @type {import('./pieces.js').Piece[]} */ pieces) =>
    choice.replaceChildren(
      element('option', { value: '' }, 'any piece'),
      ...pieces.map(({ name }) => element('option', { value: name }, name)),
    ),
  );
  store.watch(() => {
    drawChoice(store.puzzle.pieces);
    choice.value = mappedPiece(store) ?? '';
  });
  choice.addEventListener('change', () => {
    store.set({ mapped: choice.value });
    ask();
  });
  store.onEdit(() =>
    queueMicrotask(() => store.puzzle.battleship && !store.state.answer && !choice.closest('[hidden]') && ask()),
  );
}

/**
 * The likeliest of the cells that may stay empty and have no piece, unless none can be covered.
 * @param {import('./puzzle.js').Puzzle} puzzle
 * @param {number[][]} [chances]
 */
export function bestShot({ board, placed }, chances = []) {
  const taken = cellsUnder(placed);
  return chances
    .flatMap((line, row) => line.map((chance, column) => ({ row, column, chance })))
    .filter(
      ({ row, column, chance }) => chance > 0 && board[row][column] === OPTIONAL && !taken.has(`${row},${column}`),
    )
    .sort((one, other) => other.chance - one.chance)
    .at(0);
}

/** @param {number} chance */
export function percent(chance) {
  const rounded = Math.round(100 * chance);
  return chance > 0 && rounded === 0 ? '<1' : chance < 1 && rounded === 100 ? '>99' : String(rounded);
}
