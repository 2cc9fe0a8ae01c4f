/** @file Asks the service what a line of drops does. */

/**
 * @typedef {import('./walls.js').Wall} Wall
 * @typedef {{row: number, column: number, wave: number}} Destroyed
 * @typedef {{column: number, destroyed: Destroyed[], remainingBricks: number, grid: Wall}} Step
 */

/**
 * A line too long for one replay goes in parts, each starting from the wall that the last one left.
 * @param {import('../job.js').Job} job
 * @param {Wall} wall
 * @param {number[]} drops
 * @param {import('../api.js').Limits} limits
 */
export async function replay(job, wall, drops, limits) {
  const dropsPerCall = Math.max(1, Math.floor(limits.maxReplayCells / (wall.length * wall[0].length)));
  /** @type {Step[]} */
  const steps = [];
  for (let done = 0; done < drops.length; done += dropsPerCall) {
    const body = { grid: steps.at(-1)?.grid ?? wall, drops: drops.slice(done, done + dropsPerCall) };
    steps.push(...(await job.json({ route: 'bricks/replay', body })).steps);
  }
  return steps;
}
