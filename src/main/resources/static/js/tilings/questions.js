/** @file Asks for one tiling, a hint or the count, and puts the answers in the state. */
import { CallError } from '../api.js';
import { explain } from '../problems.js';
import { answerOf, present } from './answer.js';
import { mapChances } from './chances.js';
import { restOfLevel } from './level.js';
import { optimise } from './optimum.js';
import { addedTo, changed, isUpToSymmetry } from './puzzle.js';

/**
 * @typedef {import('./panel.js').TilingsPanel} Panel
 * @typedef {import('../work.js').Job} Job
 */

/** Turning to a tiling costs a few counts, so only a count this quick is followed by its first page. */
const QUICK_COUNT_MS = 1000;
const FIRST_PAGE_MS = 3000;

const FIND = { route: 'find' };

/**
 * The main questions, by their routes.
 * @type {Record<string, {control: string, label: string, task: (panel: Panel, job: Job) => Promise<void>}>}
 */
export const QUESTIONS = {
  find: { control: 'solve', label: 'Solving', task: solve },
  count: { control: 'count', label: 'Counting', task: count },
  pack: { control: 'pack', label: 'Packing', task: (panel, job) => optimise(panel, job, 'pack') },
  cheapest: { control: 'cheapest', label: 'Searching', task: (panel, job) => optimise(panel, job, 'cheapest') },
  coverage: { control: 'chances', label: 'Working out the chances', task: mapChances },
};

/**
 * @param {Panel} panel
 * @param {string} route
 */
export function ask(panel, route) {
  const { label, task } = QUESTIONS[route];
  return panel.start(route, label, (job) => task(panel, job));
}

/**
 * The tiling shows at once, since ruling out a second may take far longer.
 * @param {Panel} panel
 * @param {Job} job
 */
async function solve(panel, job) {
  const { work } = panel;
  const answer = await anyTiling(panel, job);
  if (present(panel, job, answer) && answer.added) {
    job.label = 'Looking for another';
    const two = await job.attempt(panel.callOf({ ...FIND, limit: 2 }));
    two
      ? present(panel, job, { ...answer, isOnly: two.tilings.length === 1 })
      : work.say('The search for a second tiling ended without an answer, so this may or may not be the only one.');
  }
}

/**
 * The level, if there is one that has the placed pieces.
 * @param {Panel} panel
 * @param {Job} job
 * @returns {Promise<import('./answer.js').Answer>}
 */
async function anyTiling(panel, job) {
  const added = restOfLevel(panel.store.state);
  return added
    ? { question: FIND, added, isLevel: true }
    : answerOf(panel.store.puzzle, FIND, await job.stream(panel.callOf(FIND)));
}

/**
 * Places one more piece, toward what was last asked for.
 * @param {Panel} panel
 * @param {Job} job
 */
export async function hint(panel, job) {
  const { store, work } = panel;
  const { puzzle, desk } = store;
  const { answer, why } = await (['pack', 'cheapest'].includes(desk.route) && !restOfLevel(store.state)
    ? towardTheBest
    : towardATiling)(panel, job);
  const next = answer.added?.[0];
  if (next) {
    work.finish();
    store.edit({ puzzle: changed(puzzle, { placed: [...puzzle.placed, next] }), isHinted: true });
    work.say(`Placed ${next.piece}. ${why}.`);
  } else {
    answer.added ? work.say('No further piece is needed.') : present(panel, job, answer);
  }
}

/**
 * @param {Panel} panel
 * @param {Job} job
 */
async function towardTheBest(panel, job) {
  const question = { route: panel.store.desk.route };
  const reply = await job.stream(panel.callOf(question));
  const best = `${reply.optimal ? 'best' : 'best found'} ${question.route === 'pack' ? 'packing' : 'tiling for the cost'}`;
  return { answer: answerOf(panel.store.puzzle, question, reply), why: `The ${best} from here has it there` };
}

/**
 * A piece that every tiling has, or else one that some tiling has.
 * @param {Panel} panel
 * @param {Job} job
 */
async function towardATiling(panel, job) {
  const { puzzle } = panel.store;
  const proof = await job.attempt(panel.callOf({ route: 'forced', timeLimitMs: Math.ceil(job.timeLimitMs / 2) }));
  const forced = addedTo(puzzle, proof?.forced?.placements ?? []);
  if (forced.length > 0) {
    return { answer: { question: FIND, added: forced }, why: 'It is forced: every tiling has it there' };
  }
  const answer = proof?.reason ? answerOf(puzzle, FIND, proof) : await anyTiling(panel, job);
  const doubt = proof ? 'No piece is forced, so this is one choice of several' : 'It may not be forced';
  return {
    answer,
    why: `${doubt}. ${answer.isLevel ? 'The level has it there' : 'The board can be finished from here'}`,
  };
}

/**
 * @param {Panel} panel
 * @param {Job} job
 */
async function count(panel, job) {
  const { store, work, timeLimitMs } = panel;
  const { puzzle } = store;
  const question = { route: 'count' };
  const reply = await job.stream(panel.callOf(question)).catch((failure) => {
    const isTooHard = failure instanceof CallError && failure.problem.type?.endsWith('-limit');
    throw isTooHard && !store.state.answer?.added && !store.state.level
      ? new Error(`${explain(failure, panel, timeLimitMs)} Solve may still find one`)
      : failure;
  });
  const tilings = BigInt(reply.count);
  const upToSymmetry = isUpToSymmetry(puzzle);
  const counted = { tilings, elapsedMs: reply.elapsedMs, upToSymmetry };
  store.learn({ count: counted, total: upToSymmetry && tilings > 0n ? store.known.total : tilings });
  const added = restOfLevel(store.state);
  if (!present(panel, job, { question, count: counted, added, isLevel: Boolean(added) }) || added) {
    return;
  }

  job.label = tilings > 0n ? 'Drawing one' : 'Looking for the reason';
  const firstPage = panel.callOf({ route: 'list', timeLimitMs: Math.min(FIRST_PAGE_MS, timeLimitMs) });
  const page = tilings > 0n && reply.elapsedMs < QUICK_COUNT_MS ? await job.attempt(firstPage) : undefined;
  const picture = page ?? (await job.attempt(panel.callOf(FIND)));
  if (page) {
    store.learn({ total: BigInt(page.count) });
  }
  if (picture) {
    present(panel, job, { ...answerOf(puzzle, question, picture), count: counted, number: page && 1n });
  } else {
    work.say(`The count is exact, though no ${tilings > 0n ? 'picture' : 'reason'} came with it.`);
  }
}
