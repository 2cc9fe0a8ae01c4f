/** @file The line under the answer: a way on from an answer of "none", or else what a click on the board does. */
import { onPress, setText, whenChanged } from '../dom.js';
import { dayOf, isRealDate } from './calendar.js';
import { heldOf } from './hand.js';
import { mirrorsInWords, withMirrorsMerged } from './mirrors.js';
import { ask, QUESTIONS } from './questions.js';
import { toolOf } from './tools.js';

/**
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 * @typedef {import('./answer.js').Answer} Answer
 * @typedef {{words: string, action: string, eased: () => Puzzle}} Advice the puzzle that the person may have meant
 */

/** @param {import('./panel.js').TilingsPanel} panel */
export function offerGuide(panel) {
  const { store } = panel;
  /** @type {Advice | undefined} */
  let advice;
  const consider = whenChanged((/** @type {Puzzle} */ puzzle, /** @type {Answer | undefined} */ answer) => {
    advice = answer && adviceOf(puzzle, answer);
  });
  store.watch(() => {
    consider(store.puzzle, store.state.answer);
    setText(panel.part('rule'), advice?.words ?? instructions(store));
    setText(panel.part('ease'), advice?.action ?? '');
    panel.part('ease').hidden = !advice;
  });
  onPress(panel.part('ease'), () => {
    const asked = store.state.answer?.question.route ?? '';
    const route = asked in QUESTIONS ? asked : 'find';
    store.edit({ puzzle: /** @type {Advice} */ (advice).eased() });
    panel.part(QUESTIONS[route].control).focus();
    ask(panel, route);
  });
}

/**
 * @param {Puzzle} puzzle
 * @param {Answer} answer
 * @returns {Advice | undefined}
 */
function adviceOf(puzzle, { question, reason, count }) {
  if (!reason && count?.tilings !== 0n) {
    return undefined;
  }
  if (question.route === 'pack') {
    const eased = () => ({ ...puzzle, pieces: puzzle.pieces.map((piece) => ({ ...piece, min: 0 })) });
    return { words: 'With "at most" in place of "exactly", some may stay out.', action: 'Pack what fits', eased };
  }
  if (question.route === 'cheapest' && puzzle.pieces.some(({ max }) => max !== null)) {
    const eased = () => ({ ...puzzle, pieces: puzzle.pieces.map((piece) => ({ ...piece, min: 0, max: null })) });
    return { words: 'The pieces have set numbers of copies.', action: 'Allow any number', eased };
  }
  const words = mirrorsInWords(puzzle.pieces);
  return words ? { words, action: 'Let them flip', eased: () => withMirrorsMerged(puzzle) } : undefined;
}

/** @param {import('./panel.js').TilingsPanel['store']} store */
function instructions(store) {
  const { board, calendar } = store.puzzle;
  const held = heldOf(store);
  if (held) {
    return `Click the board to place ${held.name}. Click a placed piece to lift it.`;
  }
  const date = dayOf(board);
  if (calendar && date.month && date.day && !isRealDate(date)) {
    return 'That month has no such day, but the board can still be solved.';
  }
  return toolOf(store).words;
}
