/** @file Asks for one tiling, a hint or the count, and puts the answers in the state. */
import { CallError } from '../api.js';
import { explain } from '../problems.js';
import { answerOf, showUnlessPacked } from './answer.js';
import { optimise } from './optimum.js';
import { addedTo, changed } from './puzzle.js';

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
  const { store, work } = panel;
  const answer = answerOf(store.puzzle, FIND, await job.stream(panel.callOf(FIND)));
  store.update({ answer });
  if (answer.added) {
    job.label = 'Looking for another';
    const two = await job.attempt(panel.callOf({ ...FIND, limit: 2 }));
    two
      ? store.update({ answer: { ...answer, isOnly: two.tilings.length === 1 } })
      : work.say('The search for a second tiling ended without an answer, so this may or may not be the only one.');
  }
}

/**
 * Places one more piece: one that every tiling has, or else one that some tiling has.
 * @param {Panel} panel
 * @param {Job} job
 */
export async function hint(panel, job) {
  const { store, work, timeLimitMs } = panel;
  const { puzzle } = store;
  const proof = await job.attempt(panel.callOf({ route: 'forced', timeLimitMs: Math.ceil(timeLimitMs / 2) }));
  const [forced] = addedTo(puzzle, proof?.forced?.placements ?? []);
  const answer = forced
    ? undefined
    : answerOf(puzzle, FIND, proof?.reason ? proof : await job.stream(panel.callOf(FIND)));
  const next = forced ?? answer?.added?.[0];
  if (next) {
    work.finish();
    store.edit({ puzzle: changed(puzzle, { placed: [...puzzle.placed, next] }) });
    const doubt = proof ? 'No piece is forced, so this is one choice of several' : 'It may not be forced';
    const kind = forced ? 'It is forced: every tiling has it there' : `${doubt}. The board can be finished from here`;
    work.say(`Placed ${next.piece}. ${kind}.`);
  } else if (answer) {
    showUnlessPacked(panel, answer);
  }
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
    throw isTooHard ? new Error(`${explain(failure, panel, timeLimitMs)} Solve may still find one`) : failure;
  });
  const tilings = BigInt(reply.count);
  const upToSymmetry = puzzle.symmetry && puzzle.placed.length === 0;
  const counted = { tilings, elapsedMs: reply.elapsedMs, upToSymmetry };
  store.learn({ count: counted, total: upToSymmetry && tilings > 0n ? store.known.total : tilings });
  store.update({ answer: { question, count: counted } });

  job.label = tilings > 0n ? 'Drawing one' : 'Looking for the reason';
  const firstPage = panel.callOf({ route: 'list', timeLimitMs: Math.min(FIRST_PAGE_MS, timeLimitMs) });
  const page = tilings > 0n && reply.elapsedMs < QUICK_COUNT_MS ? await job.attempt(firstPage) : undefined;
  const picture = page ?? (await job.attempt(panel.callOf(FIND)));
  if (page) {
    store.learn({ total: BigInt(page.count) });
  }
  if (picture) {
    store.update({ answer: { ...answerOf(puzzle, question, picture), count: counted, number: page && 1n } });
  } else {
    work.say(`The count is exact, though no ${tilings > 0n ? 'picture' : 'reason'} came with it.`);
  }
}
