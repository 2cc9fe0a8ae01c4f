/** @file Words for the answer on show. */
import { checked } from '../judge/cases.js';
import { counted, duration, grouped, sentence } from '../words.js';
import { marksOn, OPEN, OPTIONAL, openCellsOf } from './boards.js';
import { bestShot, percent } from './chances.js';
import { restOfLevel, statusOf } from './level.js';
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
export function scoreOf({ state, known }) {
  const { puzzle, answer, judgeCase } = state;
  if (!answer) {
    const rest = restOfLevel(state);
    return rest ? statusOf(puzzle, rest, known.forced) : progressScore(puzzle, state.isHinted);
  } else if (answer.count && answer.question.route === 'coverage') {
    return chancesScore(puzzle, answer, answer.count.tilings);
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
  const covered = counted(areaOf([...puzzle.placed, ...(answer.added ?? [])]), 'cell');
  const way =
    answer.elapsedMs === undefined
      ? 'The level is a solution.'
      : `One way to cover ${covered}, found in ${duration(answer.elapsedMs)}.`;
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
 * @param {Answer} answer
 * @param {bigint} tilings
 * @returns {Score}
 */
function chancesScore(puzzle, { question, chances }, tilings) {
  if (!puzzle.battleship) {
    const isFlat = !question.piece && marksOn(puzzle.board, OPTIONAL) === 0;
    const note = isFlat
      ? 'Every tiling covers every cell. Choose one piece under "Chances of", or paint optional cells.'
      : `Each cell shows in what percent of them ${question.piece ?? 'a piece'} covers it.`;
    return tilings > 0n ? exact(counted(tilings, 'tiling'), note) : exact('No tiling', 'Solve tells why.');
  }
  const best = bestShot(puzzle, chances);
  const note = `The fleet can lie in ${counted(tilings, 'way')}. Each cell shows its chance of ${question.piece ?? 'a ship'}, in percent.`;
  return tilings === 0n
    ? {
        tone: 'warning',
        headline: 'No fleet fits these shots',
        note: 'Undo a shot, or check the ships and how they may touch.',
      }
    : exact(
        best
          ? `Best shot: row ${best.row}, column ${best.column}, ${percent(best.chance)}%`
          : 'Nothing is left to find',
        note,
      );
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} [isHinted]
 * @returns {Score}
 */
function progressScore({ board, pieces, placed }, isHinted) {
  const covered = placed.flatMap(({ cells }) => cells).filter(([row, column]) => board[row][column] === OPEN);
  const open = marksOn(board, OPEN) - covered.length;
  if (placed.length === 0) {
    const note = 'Solve finds one tiling, Count counts them all, and Pack covers the most that it can.';
    return { tone: 'waiting', headline: counted(openCellsOf(board), 'open cell'), note };
  }
  if (open > 0) {
    const note = 'Hint places one more piece, and Solve finishes the board.';
    return { tone: 'plain', headline: `${counted(open, 'cell')} to go`, note };
  }
  const unused = pieces.find((piece) => copiesIn(placed, piece) < piece.min);
  return unused
    ? {
        tone: 'plain',
        headline: marksOn(board, OPTIONAL) > 0 ? 'Pieces to go' : 'The board is full',
        note: `The puzzle asks for more of ${unused.name}.`,
      }
    : exact(isHinted ? 'Finished, with hints' : 'You solved it', 'Every cell that must be covered is covered.');
}
