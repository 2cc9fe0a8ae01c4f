/** @file Words for the solver's answer, and for how a game by hand compares with it. */
import { counted, duration } from '../words.js';

/**
 * @typedef {{remainingBricks: number, initialBricks: number, drops: number[], optimal: boolean, elapsedMs: number}}
 *   Solution
 * @typedef {{remainingBricks: number, marblesLeft: number, over: boolean}} Game
 * @typedef {import('../score.js').Score} Score
 */

/**
 * @param {Solution} [best]
 * @returns {Score}
 */
export function solverScore(best) {
  if (!best) {
    return { tone: 'waiting', headline: 'Not solved yet', note: 'Solve finds the fewest bricks that can remain.' };
  }
  const headline = `${best.remainingBricks} of ${counted(best.initialBricks, 'brick')} left`;
  return best.optimal
    ? { tone: 'exact', headline, note: `Proven optimal in ${duration(best.elapsedMs)}.` }
    : { tone: 'unproven', headline, note: 'Best found, not proven optimal: a limit ended the search.' };
}

/**
 * @param {Game} [game]
 * @param {Solution} [best]
 * @returns {Score}
 */
export function handScore(game, best) {
  if (!game) {
    return { tone: 'waiting', headline: 'Your turn', note: 'Click a column to drop a marble.' };
  }
  const state = game.over ? 'Game over' : `${counted(game.marblesLeft, 'marble')} to go`;
  const note = best
    ? `${state}: ${comparison(game.remainingBricks - best.remainingBricks, best.optimal)}.`
    : `${state}.`;
  return { tone: 'plain', headline: `You leave ${game.remainingBricks}`, note };
}

/**
 * @param {number} excess
 * @param {boolean} proven
 */
function comparison(excess, proven) {
  const mark = proven ? 'the optimum' : 'the best found';
  return excess === 0 ? `you match ${mark}` : `${Math.abs(excess)} ${excess > 0 ? 'more' : 'fewer'} than ${mark}`;
}
