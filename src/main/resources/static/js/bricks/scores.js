/** @file Words for the solver's answer, and for how a game by hand compares with it. */
import { checked } from '../judge/cases.js';
import { counted, duration, grouped } from '../words.js';
import { answerOnShow, isForPar } from './questions.js';

/**
 * @typedef {import('./panel.js').BricksPanel['store']} Store
 * @typedef {import('../score.js').Score} Score
 */

/**
 * @param {Store} store
 * @returns {Score}
 */
export function solverScore(store) {
  const { state } = store;
  const best = answerOnShow(store);
  if (!best) {
    const note = 'Solve: fewest bricks left. Par: fewest marbles that clear it.';
    return { tone: 'waiting', headline: 'Not solved yet', note };
  }
  if (best.initialBricks === 0) {
    return checked(
      { tone: 'exact', headline: 'The wall is empty', note: 'No brick is left, and no marble is needed.' },
      0,
      state.judgeCase,
    );
  }
  const time = duration(best.elapsedMs);
  if (isForPar(state)) {
    const headline = `Par: ${counted(best.drops.length, 'marble')}`;
    return best.optimal
      ? { tone: 'exact', headline, note: `No fewer clear the wall. Proven in ${time}.` }
      : { tone: 'warning', headline, note: `Best found, not proven: it takes at least ${best.lowerBound}.` };
  }
  const headline = `${grouped(best.remainingBricks)} of ${counted(best.initialBricks, 'brick')} left`;
  return best.optimal
    ? checked({ tone: 'exact', headline, note: `Proven best in ${time}.` }, best.remainingBricks, state.judgeCase)
    : { tone: 'warning', headline, note: 'Best found, not proven: a limit ended the search.' };
}

/**
 * @param {Store} store
 * @returns {Score}
 */
export function handScore({ known: { solve: best, clear: par }, state }) {
  const { puzzle, play } = state;
  if (!play || play.position <= play.given) {
    return { tone: 'waiting', headline: 'Your turn', note: 'Pick Marble and click a column.' };
  }
  const { remainingBricks } = play.steps[play.position - 1];
  const marblesLeft = puzzle.marbles - play.position;
  const headline = `${play.given ? 'With help you' : 'You'} leave ${grouped(remainingBricks)}`;
  const help = play.given ? ` The solver dropped ${grouped(play.given)} of them.` : '';
  if (par && (isForPar(state) || marblesLeft < 0)) {
    const used = `${remainingBricks === 0 ? 'Cleared with' : 'You have used'} ${counted(play.position, 'marble')}`;
    const goal = `${par.optimal ? 'par' : 'the best found'} is ${par.drops.length}`;
    return { tone: 'plain', headline, note: `${used}; ${goal}.${help}` };
  }
  const mark = best?.optimal ? 'the best possible' : 'the best found';
  if (marblesLeft > 0 && remainingBricks > 0) {
    const goal = best ? `; ${mark} leaves ${grouped(best.remainingBricks)}` : '';
    return { tone: 'plain', headline, note: `${counted(marblesLeft, 'marble')} to go${goal}.` };
  }
  const note = best
    ? `Game over: ${comparison(remainingBricks - best.remainingBricks)} ${mark}.`
    : 'Game over. Press Solve to compare it with the best.';
  return { tone: 'plain', headline, note };
}

/** @param {number} excess */
function comparison(excess) {
  return excess === 0 ? 'you match' : `${grouped(Math.abs(excess))} ${excess > 0 ? 'more' : 'fewer'} than`;
}
