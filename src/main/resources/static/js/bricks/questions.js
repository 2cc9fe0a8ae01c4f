/** @file Asks for the fewest bricks left and for the par, and keeps the best answer to each. */
import { isByHand, lineOf, playOf, replay } from './replay.js';

/**
 * @typedef {import('./panel.js').BricksPanel} Panel
 * @typedef {'solve' | 'clear'} Route
 *
 * @typedef {object} Answer
 * @property {{route: Route}} question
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
 * The answer goes on show with its drops, unless a game by hand has moved on since the question.
 * @param {Panel} panel
 * @param {import('../work.js').Job} job
 * @param {Route} route
 * @param {boolean} [keepsGame]
 */
export async function ask(panel, job, route, keepsGame = false) {
  const { store, work } = panel;
  const lineBefore = lineOf(store.state.play);
  const costOf = (/** @type {Answer} */ each) => (route === 'solve' ? each.remainingBricks : each.drops.length);
  /** @type {Answer} */
  const found = { ...(await job.stream(panel.callOf({ route }))), question: { route }, steps: [] };
  const known = store.known[route];
  const best = known && !found.optimal && costOf(known) <= costOf(found) ? known : found;
  if (best === known) {
    work.say('This search did no better, so the earlier answer stays.');
  }
  const steps = await replay(job.json, store.puzzle.grid, best.drops, panel.limits).catch((failure) => {
    job.signal.throwIfAborted();
    work.fail(failure);
    return [];
  });
  const answer = { ...best, steps };
  const { play } = store.state;
  store.learn({ [route]: answer });
  if (isByHand(play) && (keepsGame || lineOf(play) !== lineBefore)) {
    store.update({ answer });
  } else {
    showAnswer(panel, answer);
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
