/** @file Words for the answer on show. */
import { checked } from '../judge/cases.js';
import { counted, duration, grouped, sentence } from '../words.js';
import { openCellsOf } from './boards.js';
import { areaOf, copiesIn } from './puzzle.js';

/**
 * @typedef {import('../score.js').Score} Score
 * @typedef {import('./puzzle.js').Puzzle} Puzzle
 * @typedef {import('./answer.js').Answer} Answer
 */

/**
 * @param {import('./panel.js').TilingsPanel['store']} store
 * @returns {Score}
 */
export function scoreOf({ state: { puzzle, answer, judgeCase } }) {
  if (!answer) {
    return progressScore(puzzle);
  }
  const { question, count, reason, optimum } = answer;
  const fromHere = puzzle.placed.length > 0 ? ' from here' : '';
  const why = reason ? sentence(reason.detail) + (reason.cells?.length ? ' See the marked cells.' : '') : '';
  if (count) {
    const score =
      count.tilings === 0n
        ? exact(`No tiling${fromHere}`, why || 'Solve tells why.')
        : exact(counted(count.tilings, 'tiling') + fromHere, countNote(count, puzzle));
    return checked(score, count.tilings, judgeCase);
  }
  if (reason) {
    return exact((question.route === 'pack' ? 'The pieces do not all fit' : 'No tiling') + fromHere, why);
  }
  if (optimum) {
    return optimumScore(answer, optimum, puzzle, fromHere);
  }
  const way = `One way to cover ${counted(openCellsOf(puzzle.board), 'cell')}, found in ${duration(answer.elapsedMs ?? 0)}.`;
  if ('seed' in question) {
    return exact('A random tiling', `${way} It is well mixed, but not drawn uniformly.`);
  }
  const others = answer.isOnly ? ` It is the only one${fromHere}.` : ' There are others.';
  return exact('Solved', way + (answer.isOnly === undefined ? '' : others));
}

/**
 * @param {string} headline
 * @param {string} note
 * @returns {Score}
 */
const exact = (headline, note) => ({ tone: 'exact', headline, note });

/**
 * @param {import('./answer.js').Count} count
 * @param {Puzzle} puzzle
 */
function countNote({ elapsedMs, upToSymmetry }, { board, symmetry }) {
  const time = elapsedMs === undefined ? '' : `, counted in ${duration(elapsedMs)}`;
  const copies = symmetry ? ` Turned or mirrored tilings count ${upToSymmetry ? 'as one' : 'apart here'}.` : '';
  return `Of ${counted(openCellsOf(board), 'open cell')}${time}.${copies}`;
}

/**
 * @param {Answer} answer
 * @param {NonNullable<Answer['optimum']>} optimum
 * @param {Puzzle} puzzle
 * @param {string} fromHere
 * @returns {Score}
 */
function optimumScore({ question, added = [], elapsedMs = 0 }, { total, bound, optimal }, puzzle, fromHere) {
  const isPacking = question.route === 'pack';
  const laid = [...puzzle.placed, ...added];
  const size = isPacking
    ? `${grouped(areaOf(laid))} of ${counted(openCellsOf(puzzle.board), 'cell')} covered by ${counted(laid.length, 'piece')}`
    : counted(laid.length, 'piece');
  const isPriced = puzzle.pieces.some((piece) => piece[isPacking ? 'value' : 'cost'] !== undefined);
  const headline = isPriced ? `${isPacking ? 'Value' : 'Cost'} ${grouped(total)}, with ${size}` : size;
  const claims = isPacking
    ? ['No more can be', 'No packing is worth more']
    : ['No tiling has fewer', 'No tiling costs less'];
  const hope = `${isPacking ? 'up to' : 'as low as'} ${grouped(bound)} may be possible`;
  return optimal
    ? exact(headline, `${claims[Number(isPriced)]}${fromHere}. Proven in ${duration(elapsedMs)}.`)
    : { tone: 'warning', headline, note: `Best found, not proven: ${hope}.` };
}

/**
 * @param {Puzzle} puzzle
 * @returns {Score}
 */
function progressScore({ board, pieces, placed }) {
  const open = openCellsOf(board) - areaOf(placed);
  if (placed.length === 0) {
    const note = 'Solve finds one tiling, Count counts them all, and Pack covers the most that it can.';
    return { tone: 'waiting', headline: counted(open, 'open cell'), note };
  }
  if (open > 0) {
    const note = 'Hint places one more piece, and Solve finishes the board.';
    return { tone: 'plain', headline: `${counted(open, 'cell')} to go`, note };
  }
  const unused = pieces.find((piece) => copiesIn(placed, piece) < piece.min);
  return unused
    ? { tone: 'plain', headline: 'The board is full', note: `But the puzzle asks for more of ${unused.name}.` }
    : exact('You solved it', 'Every open cell is covered.');
}
