/** @file Asks for the fewest bricks left and for the par, and keeps the best answer to each. */
import { inRounds } from '../work.js';
import { isByHand, playOf, replay } from './replay.js';

/**
 * @typedef {import('./panel.js').BricksPanel} Panel
 * @typedef {'solve' | 'clear'} Route
 *
 * @typedef {object} Answer
 * @property {{route: Route, timeLimitMs?: number}} question
 * @property {number[]} drops
 * @property {import('./replay.js').Step[]} steps none if the replay failed
 * @property {number} remainingBricks
 * @property {number} initialBricks
 * @property {boolean} optimal
 * @property {number} elapsedMs
 * @property {number} [lowerBound] of a par
 *
 * @typedef {{solve: Answer, clear: Answer, worth: import('./worth.js').Worth}} Known
 */

/**
 * @param {import('./walls.js').Puzzle} puzzle
 * @param {import('../panel.js').Question} question
 */
export function callOf({ grid, marbles }, { route, ...more }) {
  const body = {
    ...(route !== 'clear' && { marbles }),
    grid,
    ...more,
    ...(route !== 'moves' && { acceptBestFound: true }),
  };
  return { route: `bricks/${route}`, body };
}

/**
 * With the par on show, a game goes on until the wall is clear.
 * @param {Panel['store']['state']} state
 */
export const isForPar = ({ answer }) => answer?.question.route === 'clear';

/**
 * Undo may have gone back to before the wall was solved, but its best is known all the same.
 * @param {Panel['store']} store
 */
export const answerOnShow = ({ state, known }) => state.answer ?? known.solve;

/**
 * The answer goes on show with its drops; but a game by hand stays, with the answer beside it.
 * @param {Panel} panel
 * @param {import('../work.js').Job} job
 * @param {Route} route
 */
export async function ask(panel, job, route) {
  const { store, work } = panel;
  const earlier = store.known[route];
  const costOf = (/** @type {Answer} */ each) => (route === 'solve' ? each.remainingBricks : each.drops.length);
  for await (const found of inRounds(job, (timeLimitMs) => panel.callOf({ route, timeLimitMs }))) {
    let answer = store.known[route];
    if (!answer || found.optimal || costOf(found) < costOf(answer)) {
      const steps = await replay(job.json, store.puzzle.grid, found.drops, panel.limits).catch((failure) => {
        job.signal.throwIfAborted();
        work.fail(failure);
        return [];
      });
      answer = /** @type {Answer} */ ({ ...found, question: { route, timeLimitMs: job.timeLimitMs }, steps });
      store.learn({ [route]: answer });
    }
    if (answer !== store.state.answer) {
      isByHand(store.state.play) ? store.update({ answer }) : showAnswer(panel, answer);
    }
  }
  if (store.known[route] === earlier) {
    work.say('This search did no better, so the earlier answer stays.');
  }
}

/**
 * A game by hand that this replaces is one Undo away.
 * @param {Panel} panel
 * @param {Answer} answer
 */
export function showAnswer({ store }, answer) {
  const change = { answer, play: playOf(answer.steps) };
  isByHand(store.state.play) ? store.move(change) : store.update(change);
  store.learn({ worth: undefined });
}
