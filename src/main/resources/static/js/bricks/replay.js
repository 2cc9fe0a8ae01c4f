/** @file A line of drops, and what the service says that it does. */

/**
 * @typedef {import('./walls.js').Wall} Wall
 * @typedef {{row: number, column: number, wave: number}} Destroyed
 * @typedef {{column: number, destroyed: Destroyed[], remainingBricks: number, grid: Wall}} Step
 *
 * @typedef {object} Play
 * @property {Step[]} steps
 * @property {number} position how many of the steps are made
 * @property {number} given how many of the first steps are the solver's
 * @property {number[]} waiting the columns of marbles, dropped from that position, that the service has yet to answer
 */

/**
 * @param {Step[]} steps the solver's
 * @returns {Play}
 */
export const playOf = (steps) => ({ steps, position: 0, given: steps.length, waiting: [] });

/** @param {Play} [play] */
export const isByHand = (play) => Boolean(play && (play.waiting.length > 0 || play.steps.length > play.given));

/**
 * A line too long for one replay goes in parts, each starting from the wall that the last one left.
 * @param {(call: import('../api.js').Call) => Promise<any>} send
 * @param {Wall} wall
 * @param {number[]} drops
 * @param {import('../api.js').Limits} limits
 */
export async function replay(send, wall, drops, limits) {
  const dropsWithinCells = Math.floor(limits.maxReplayCells / (wall.length * wall[0].length));
  const dropsPerCall = Math.max(1, Math.min(limits.maxMarbles, dropsWithinCells));
  /** @type {Step[]} */
  const steps = [];
  for (let done = 0; done < drops.length; done += dropsPerCall) {
    const body = { grid: steps.at(-1)?.grid ?? wall, drops: drops.slice(done, done + dropsPerCall) };
    steps.push(...(await send({ route: 'bricks/replay', body })).steps);
  }
  return steps;
}

/**
 * The wall on show.
 * @param {Wall} wall
 * @param {Play} [play]
 */
export const wallAfter = (wall, play) => play?.steps[play.position - 1]?.grid ?? wall;
