/** @file On request, what a marble in each column of the wall on show is worth. */
import { enable, onPress, setText, whenChanged } from '../dom.js';
import { counted } from '../words.js';
import { isForPar } from './questions.js';
import { wallAfter } from './replay.js';

/**
 * @typedef {import('./panel.js').BricksPanel} Panel
 * @typedef {{column: number, remainingBricks: number}} Move
 * @typedef {{question: {route: string, grid: import('./walls.js').Wall, marbles: number, timeLimitMs?: number}, moves: Move[]}} Worth
 */

/**
 * In a game for par, the marbles are those that par allows.
 * @param {Panel['store']['state']} state
 */
function questionOf(state) {
  const { puzzle, answer, play } = state;
  const marbles = answer && isForPar(state) ? answer.drops.length : puzzle.marbles;
  return { route: 'moves', grid: wallAfter(puzzle.grid, play), marbles: marbles - (play?.position ?? 0) };
}

/**
 * It shows only above the wall, and for the marbles, that it was asked of.
 * @param {Panel['store']} store
 */
export function worthOnShow({ known: { worth }, state }) {
  const { grid, marbles } = questionOf(state);
  return worth?.question.grid === grid && worth.question.marbles === marbles ? worth : undefined;
}

/**
 * @param {Panel} panel
 * @param {import('./wall-view.js').WallView} view
 * @param {import('./player.js').Player} player
 * @param {import('../number-field.js').NumberField} marbles
 */
export function offerWorth(panel, view, player, marbles) {
  const { store, work } = panel;
  const rule = panel.part('rule').textContent ?? '';

  /** @param {import('../work.js').Job} job */
  async function weigh(job) {
    marbles.requireValid();
    player.pause();
    const question = questionOf(store.state);
    if (!question.grid.flat().some(Boolean)) {
      work.say('The wall is clear, so no column is worth anything.');
    } else if (question.marbles < 1) {
      work.say('No marble is left to weigh the columns for. Go back first.');
    } else if (question.marbles > panel.limits.maxMarbles) {
      work.say(`Column worth looks up to ${panel.limits.maxMarbles} marbles ahead, but ${question.marbles} are to go.`);
    } else {
      const { moves } = await job.stream(panel.callOf(question));
      store.learn({ worth: { question: { ...question, timeLimitMs: job.timeLimitMs }, moves } });
    }
  }

  onPress(panel.part('worth'), () =>
    worthOnShow(store) ? store.learn({ worth: undefined }) : work.run('Weighing the columns', weigh),
  );
  const draw = whenChanged((/** @type {Worth | undefined} */ worth) => {
    view.showWorth(worth?.moves ?? []);
    panel.part('worth').setAttribute('aria-pressed', String(Boolean(worth)));
    setText(panel.part('rule'), worth ? legendOf(worth) : rule);
  });
  store.watch(() => {
    draw(worthOnShow(store));
    enable(panel.part('worth'), !store.state.play?.waiting.length);
  });
}

/**
 * It names the best column too, since a large wall has no room for the numbers.
 * @param {Worth} worth
 */
function legendOf({ question, moves }) {
  const { column, remainingBricks } = moves.reduce((best, move) =>
    move.remainingBricks < best.remainingBricks ? move : best,
  );
  const toGo = counted(question.marbles, 'marble');
  return `Above each column: the fewest bricks left after it, with ${toGo} to go. Best: column ${column}, with ${remainingBricks}.`;
}
