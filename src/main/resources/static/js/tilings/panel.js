/** @file The tilings panel: what each control does to the puzzle's state. */
import { button, enable, onPress, setText } from '../dom.js';
import { offerJudge } from '../judge/dialogs.js';
import { Panel } from '../panel.js';
import { showScore } from '../score.js';
import { offerSize, requireDrawable } from '../size.js';
import { OPEN, OPTIONAL, resized } from './boards.js';
import { offerChances } from './chances.js';
import { offerDate } from './date-field.js';
import { Gallery } from './gallery.js';
import { offerGuide } from './guide.js';
import { Hand } from './hand.js';
import { carry, offerLevel } from './level.js';
import { readLink, writeLink } from './link.js';
import { PieceEditor } from './piece-editor.js';
import { offerList } from './piece-list.js';
import { offerPieces } from './piece-picker.js';
import { offerRules } from './piece-rules.js';
import { presetsOf, withTrominoes } from './presets.js';
import { callOf, changed, inherit } from './puzzle.js';
import { ask, hint, QUESTIONS } from './questions.js';
import { scoreOf } from './scores.js';

/**
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 * @typedef {import('./pieces.js').Catalogue} Catalogue
 * @typedef {Panel<Puzzle, import('./answer.js').Answer, import('./answer.js').Known, never>} TilingsPanel
 */

/**
 * @param {import('../api.js').Limits} limits
 * @param {Catalogue} catalogue
 */
export function tilingsPanel(limits, catalogue) {
  const example = presetsOf(catalogue)[0].make();
  /** @type {TilingsPanel} */
  const panel = new Panel(
    {
      name: 'tilings',
      example,
      mainRoute: 'find',
      writeLink,
      readLink: (query) => readLink(query, catalogue, limits),
      callOf,
      inherit,
      carry,
    },
    limits,
  );
  const { store } = panel;
  offerBoardChoices(panel, catalogue);
  offerPieces(panel, catalogue);
  offerList(panel);
  offerRules(panel);
  offerLevel(panel);
  offerChances(panel, () => ask(panel, 'coverage'));
  new PieceEditor(panel);
  new Hand(panel);
  new Gallery(panel);
  offerGuide(panel);

  for (const [route, { control }] of Object.entries(QUESTIONS)) {
    onPress(panel.part(control), () => ask(panel, route));
  }
  // On a sea the hint is the best shot, since a ship that was placed would pass for a sunk one.
  onPress(panel.part('hint'), () =>
    store.puzzle.battleship ? ask(panel, 'coverage') : panel.work.run('Looking for a hint', (job) => hint(panel, job)),
  );
  const symmetry = panel.field('symmetry');
  symmetry.addEventListener('change', () => store.edit({ puzzle: { ...store.puzzle, symmetry: symmetry.checked } }));
  const touching = panel.field('touching');
  touching.addEventListener('change', () =>
    store.edit({
      puzzle: changed(store.puzzle, { touching: /** @type {Puzzle['touching']} */ (touching.value || undefined) }),
    }),
  );
  store.watch(() => {
    touching.value = store.puzzle.touching ?? '';
    symmetry.checked = store.puzzle.symmetry;
    const hasCosts = store.puzzle.pieces.some(({ cost }) => cost !== undefined);
    setText(panel.part('least'), hasCosts ? 'Cheapest' : 'Fewest');
    panel.part('least-of').hidden = hasCosts;
    showScore(panel.part('answer'), scoreOf(store));
  });
  return panel;
}

/**
 * @param {TilingsPanel} panel
 * @param {Catalogue} catalogue
 */
function offerBoardChoices(panel, catalogue) {
  const { store, limits } = panel;
  /** @param {Puzzle} puzzle */
  function start(puzzle) {
    // A hint follows the last question, which for a new puzzle is not yet a packing or a cost.
    store.set({
      route: store.desk.route === 'count' ? 'count' : 'find',
      held: undefined,
      tool: undefined,
      target: undefined,
    });
    panel.open(puzzle);
  }

  /** @type {(board: string[], width: number, height: number) => string[]} a sea grows by cells that have not been shot at */
  const sized = (board, width, height) => resized(board, width, height, store.puzzle.battleship ? OPTIONAL : OPEN);

  for (const { id, label, make } of presetsOf(catalogue)) {
    const preset = button(label, () => start(make()), { id: `preset-${id}`, class: 'small' });
    panel.part('presets').append(preset);
  }
  onPress(panel.part('clear'), () => {
    const board = sized([], store.puzzle.board[0].length, store.puzzle.board.length);
    store.open({ puzzle: { ...store.puzzle, board, placed: [], calendar: false } });
  });
  onPress(panel.part('lift'), () => store.edit({ puzzle: { ...store.puzzle, placed: [] } }));
  store.watch(() => enable(panel.part('lift'), store.puzzle.placed.length > 0));
  offerDate(panel);
  offerSize(
    panel,
    limits.maxBoardSide,
    ({ board }) => board,
    (puzzle, width, height) => changed(puzzle, { board: sized(puzzle.board, width, height) }),
  );
  offerJudge(panel, {
    name: 'BOARDCOVER',
    sample: '1\n2 4\n#...\n#...',
    puzzleOf({ board }) {
      requireDrawable(board, limits.maxBoardSide);
      return withTrominoes(catalogue, board);
    },
    textOf: ({ board }) => [`${board.length} ${board[0].length}`, ...board].join('\n'),
    answerOf: ({ count }) => count,
    ask: () => ask(panel, 'count'),
  });
}
