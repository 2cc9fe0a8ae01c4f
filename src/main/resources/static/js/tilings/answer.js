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
 * @property {bigint} [number] from 1, for a tiling that was turned to
 * @property {{total: number, bound: number, optimal: boolean}} [optimum] of a packing, or of the cheapest tiling
 *
 * @typedef {object} Known
 * @property {Count} count
 * @property {bigint} total every tiling, symmetric ones too
 * @property {boolean} isSlowToSample
 * @property {Answer} pack the best so far, like `cheapest`
 * @property {Answer} cheapest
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
 * "No tiling" is no news to a person who looks at a packing, and must not take it away.
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {Answer} answer
 */
export function showUnlessPacked({ store, work }, answer) {
  const shown = store.state.answer;
  if (!answer.added && shown?.added && shown.question.route === 'pack') {
    work.say('No tiling covers the whole board, so the packing stays.');
  } else {
    store.update({ answer });
  }
}
