/** @file Asks for the best packing or the cheapest tiling, and keeps the best so far on show. */
import { answerOf } from './answer.js';

/** @typedef {import('./answer.js').Answer} Answer */

const FIRST_ROUND_MS = 400;
const GROWTH = 4;

/**
 * Progress events bring no picture, so the time is spent in ever longer rounds. Each that ends leaves one to keep.
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {import('../work.js').Job} job
 * @param {'pack' | 'cheapest'} route
 */
export async function optimise(panel, job, route) {
  const { store, work } = panel;
  const earlier = store.known[route];
  const rounds = roundsOf(panel.timeLimitMs);
  for (const [index, timeLimitMs] of rounds.entries()) {
    const call = panel.callOf({ route, timeLimitMs });
    const reply = await (index === rounds.length - 1 ? job.stream(call) : job.attempt(call));
    if (reply) {
      const { value, cost, coveredCells, upperBound, lowerBound, optimal } = reply;
      const optimum = { total: value ?? cost ?? coveredCells, bound: upperBound ?? lowerBound, optimal };
      const found = { ...answerOf(store.puzzle, { route }, reply), ...(reply.found && { optimum }) };
      const answer = better(store.known[route], found);
      store.learn({ [route]: answer });
      store.update({ answer });
      if (!answer.optimum || answer.optimum.optimal) {
        break;
      }
    }
  }
  if (store.known[route] === earlier) {
    work.say('This search did no better, so the earlier answer stays.');
  }
}

/**
 * They add up to the limit, and the last has most of it.
 * @param {number} limitMs
 */
function roundsOf(limitMs) {
  const rounds = [];
  let left = limitMs;
  for (let round = FIRST_ROUND_MS; round * (1 + GROWTH) <= left; round *= GROWTH) {
    rounds.push(round);
    left -= round;
  }
  return [...rounds, left];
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
