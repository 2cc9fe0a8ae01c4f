/** @file The bricks panel: what each control does to the puzzle's state. */
import { onPress } from '../dom.js';
import { offerJudge } from '../judge/dialogs.js';
import { NumberField } from '../number-field.js';
import { Panel } from '../panel.js';
import { showScore } from '../score.js';
import { offerSize, requireDrawable } from '../size.js';
import { Game, setMarbles } from './game.js';
import { readLink, writeLink } from './link.js';
import { Player } from './player.js';
import { answerOnShow, ask, callOf, showAnswer } from './questions.js';
import { isByHand } from './replay.js';
import { handScore, solverScore } from './scores.js';
import { offerTools } from './tools.js';
import { WallView } from './wall-view.js';
import { EXAMPLE, painted, randomWall, resized } from './walls.js';
import { offerWorth, worthOnShow } from './worth.js';

/**
 * @typedef {import('./walls.js').Puzzle} Puzzle
 * @typedef {import('./questions.js').Answer} Answer
 * @typedef {Panel<Puzzle, Answer, import('./questions.js').Known, import('./replay.js').Play>} BricksPanel
 */

/** @param {import('../api.js').Limits} limits */
export function bricksPanel(limits) {
  /** @type {BricksPanel} */
  const panel = new Panel(
    {
      name: 'bricks',
      example: EXAMPLE,
      mainRoute: 'solve',
      writeLink,
      readLink: (query) => readLink(query, limits),
      callOf,
      sideQuestion: () => (worthOnShow(panel.store) ?? answerOnShow(panel.store))?.question,
    },
    limits,
  );
  const { store } = panel;
  const marbles = new NumberField(panel, 'marbles', {
    value: () => store.puzzle.marbles,
    range: () => [0, limits.maxMarbles],
    commit: (number, gesture) => setMarbles(store, number, gesture),
  });
  const player = offerWall(panel, marbles);
  const solve = () =>
    panel.start('solve', 'Solving', async (job) => {
      marbles.requireValid();
      await ask(panel, job, 'solve');
    });
  offerWallChoices(panel, solve);

  onPress(panel.part('solve'), solve);
  onPress(panel.part('par'), () => panel.start('clear', 'Finding the par', (job) => ask(panel, job, 'clear')));
  onPress(panel.part('watch'), () => {
    const setsGameAside = isByHand(store.state.play);
    showAnswer(panel, /** @type {Answer} */ (answerOnShow(store)));
    player.play();
    if (setsGameAside) {
      panel.work.say("These are the solver's drops. Undo brings your own game back.");
    }
  });
  store.watch(() => {
    showScore(panel.part('best'), solverScore(store));
    showScore(panel.part('hand'), handScore(store));
    panel.part('watch').hidden = !answerOnShow(store)?.steps.length;
  });
  return panel;
}

/**
 * @param {BricksPanel} panel
 * @param {NumberField} marbles
 */
function offerWall(panel, marbles) {
  const { store, work } = panel;
  /**
   * Only the wall before any drop can be painted, since a later one's bricks have fallen from elsewhere.
   * @param {number | undefined} power
   * @returns {import('../drag.js').Stroke | undefined}
   */
  function brush(power) {
    const gesture = {};
    return power === undefined || store.state.play?.position
      ? undefined
      : (cells) => store.edit({ puzzle: { ...store.puzzle, grid: painted(store.puzzle.grid, cells, power) } }, gesture);
  }
  function rewindToPaint() {
    player.seek(0);
    work.say('Rewound to the wall before the drops, which is the one to paint on.');
  }
  /** @type {WallView} */
  const view = new WallView(
    {
      brush: () => brush(store.desk.power),
      press: ([, column]) => (store.desk.power === undefined ? game.drop(column) : rewindToPaint()),
      type: (cell, power) => (brush(power) ?? rewindToPaint)([cell]),
    },
    (column) => game.drop(column),
  );
  const player = new Player(panel, view);
  /** @type {Game} */
  const game = new Game(panel, player, marbles);
  offerTools(panel, () => player.seek(0));
  offerWorth(panel, view, player, marbles);
  return player;
}

/**
 * @param {BricksPanel} panel
 * @param {() => unknown} solve
 */
function offerWallChoices(panel, solve) {
  const { store, limits } = panel;
  /** @param {(width: number, height: number) => import('./walls.js').Wall} make */
  function replaceWall(make) {
    const { marbles, grid } = store.puzzle;
    panel.open({ marbles, grid: make(grid[0].length, grid.length) });
  }
  onPress(panel.part('example'), () => panel.open(EXAMPLE));
  onPress(panel.part('random'), () => replaceWall(randomWall));
  onPress(panel.part('clear'), () => replaceWall((width, height) => resized([], width, height)));
  offerSize(
    panel,
    limits.maxWallSide,
    ({ grid }) => grid,
    ({ marbles, grid }, width, height) => ({ marbles, grid: resized(grid, width, height) }),
  );
  offerJudge(panel, {
    name: 'SWEA 5656',
    sample: '1\n2 2 3\n2 0\n1 3\n1 1',
    puzzleOf({ marbles, grid }) {
      requireDrawable(grid, limits.maxWallSide);
      return { marbles, grid };
    },
    textOf: (/** @type {{marbles: number, grid: number[][]}} */ { marbles, grid }) =>
      [[marbles, grid[0].length, grid.length], ...grid].map((row) => row.join(' ')).join('\n'),
    answerOf: ({ remainingBricks }) => remainingBricks,
    ask: solve,
  });
}
