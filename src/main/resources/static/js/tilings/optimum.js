/** @file Asks for the best packing or the cheapest tiling, and keeps the best so far on show. */
import { inRounds } from '../work.js';
import { answerOf, present } from './answer.js';

/** @typedef {import('./answer.js').Answer} Answer */

/**
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {import('../work.js').Job} job
 * @param {'pack' | 'cheapest'} route
 */
export async function optimise(panel, job, route) {
  const { store, work } = panel;
  const earlier = store.known[route];
  for await (const reply of inRounds(job, (timeLimitMs) => panel.callOf({ route, timeLimitMs }))) {
    const { value, cost, coveredCells, upperBound, lowerBound, optimal } = reply;
    const optimum = { total: value ?? cost ?? coveredCells, bound: upperBound ?? lowerBound, optimal };
    const answer = better(store.known[route], {
      ...answerOf(store.puzzle, { route }, reply),
      ...(reply.found && { optimum }),
    });
    store.learn({ [route]: answer });
    present(panel, job, answer);
  }
  if (store.known[route] === earlier) {
    work.say('This search did no better, so the earlier answer stays.');
  }
}

/**
 * Of two that are as good, the one on show stays, unless the other is proven.
 * @param {Answer | undefined} known
 * @param {Answer} found
 */
function better(known, found) {
  if (!known?.optimum || !found.optimum || found.optimum.optimal) {
    return found;
  }
  const gain = found.optimum.total - known.optimum.total;
  return (found.question.route === 'pack' ? gain : -gain) > 0 ? found : known;
}
