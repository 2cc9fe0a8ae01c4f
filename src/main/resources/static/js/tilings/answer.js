/** @file The answer on show: its question, its figures and its picture, which come and go together. */
import { addedTo } from './puzzle.js';

/**
 * @typedef {{placements: import('./puzzle.js').Placement[]}} Tiling
 * @typedef {{tilings: bigint, elapsedMs?: number, upToSymmetry?: boolean}} Count
 *
 * @typedef {object} Answer
 * @property {import('../panel.js').Question} question
 * @property {Tiling['placements']} [added] what the solver lays beside the placed pieces
 * @property {{detail: string, cells?: import('./shapes.js').Cell[]}} [reason] why the answer is "none"
 * @property {number} [elapsedMs]
 * @property {boolean} [isOnly] whether it is the only tiling, once that is settled
 * @property {Count} [count]
 * @property {number[][]} [chances] for each cell, from 0 to 1, and either of those only if it is certain
 * @property {boolean} [isLevel] whether `added` is the rest of the level
 * @property {bigint} [number] from 1, for a tiling that was turned to
 * @property {{total: number, bound: number, optimal: boolean}} [optimum] of a packing, or of the cheapest tiling
 *
 * @typedef {object} Known
 * @property {Count} count
 * @property {bigint} total every tiling, symmetric ones too
 * @property {boolean} isSlowToSample
 * @property {Answer} pack the best so far, like `cheapest`
 * @property {Answer} cheapest
 * @property {import('./level.js').Forced} forced
 */

/**
 * @param {import('./puzzle.js').Puzzle} puzzle
 * @param {Answer['question']} question
 * @param {{tiling?: Tiling, tilings?: Tiling[], reason?: Answer['reason'], elapsedMs?: number}} reply
 * @returns {Answer}
 */
export function answerOf(puzzle, question, { tilings, tiling = tilings?.[0], reason, elapsedMs }) {
  return { question, added: tiling && addedTo(puzzle, tiling.placements), reason, elapsedMs };
}

/**
 * Puts a search's answer on show. A picture that it replaces is one Undo away, unless that has a number to turn to. "No
 * tiling" is no news to a person who looks at a packing, and so leaves that where it is.
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {import('../work.js').Job} job
 * @param {Answer} found
 * @param {Tiling['placements']} [level] one that comes with it
 * @returns {boolean} whether it is on show
 */
export function present({ store, work }, job, found, level) {
  const shown = store.state.answer;
  const isNone = Boolean(found.reason) || found.count?.tilings === 0n;
  if (isNone && shown?.added && shown.question.route === 'pack' && found.question.route !== 'pack') {
    work.say('No tiling covers the whole board, so the packing stays.');
    return false;
  }
  const change = {
    answer: { ...found, question: { ...found.question, timeLimitMs: job.timeLimitMs } },
    ...(level && { level }),
  };
  const replacesWork = level || (shown?.added && !shown.number && !shown.isLevel);
  replacesWork && !job.hasAnswered ? store.move(change) : store.update(change);
  job.hasAnswered = true;
  return true;
}
