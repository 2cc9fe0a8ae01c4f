/** @file Saves the board on show as an SVG picture. It runs beside any search, so no later press can drop it. */
import { patience, post } from '../api.js';
import { element, svgElement } from '../dom.js';
import { BLOCKED, openCellsOf } from './boards.js';
import { LABELS } from './calendar.js';
import { areaOf, copiesIn } from './puzzle.js';

const LONGEST_NUMBER_IN_FILE_NAME = 40;
/** A browser may start to read the file some time after the click. */
const KEEP_FILE_MS = 60_000;

/**
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {bigint} [number] of the tiling, which need not have been drawn yet
 */
export async function download(panel, number) {
  const { puzzle, state, known } = panel.store;
  if (number && known.total !== undefined && number > known.total) {
    return;
  }
  const call = number
    ? panel.callOf({ route: 'list', offset: String(number - 1n) })
    : callForExactly(panel, [...puzzle.placed, ...(state.answer?.added ?? [])]);
  const picture = await post({ ...call, accept: 'image/svg+xml' }, patience(panel.limits), (got) => got.text());
  const file = new Blob([puzzle.calendar ? dated(picture, puzzle.board) : picture], { type: 'image/svg+xml' });
  const href = URL.createObjectURL(file);
  const suffix = number ? `-${String(number).slice(0, LONGEST_NUMBER_IN_FILE_NAME)}` : '';
  element('a', { href, download: `tiling${suffix}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/**
 * A second search might give another answer, so these pieces are placed, and none is left to add.
 * @param {import('./panel.js').TilingsPanel} panel
 * @param {import('./puzzle.js').Placement[]} placed
 */
function callForExactly(panel, placed) {
  const { puzzle } = panel.store;
  const pieces = puzzle.pieces.map((piece) => ({ ...piece, min: 0, max: copiesIn(placed, piece) }));
  const route = areaOf(placed) === openCellsOf(puzzle.board) ? 'find' : 'pack';
  return panel.callOf({ route }, { ...puzzle, pieces, placed });
}

/**
 * Writes the month and the day on their cells, which to the service are only blocked.
 * @param {string} picture
 * @param {string[]} board
 */
function dated(picture, board) {
  const drawing = new DOMParser().parseFromString(picture, 'image/svg+xml');
  const inCells = drawing.querySelector('g[transform^="scale"]');
  for (const [row, labels] of LABELS.entries()) {
    for (const [column, label] of labels.entries()) {
      if (board[row][column] === BLOCKED) {
        const place = { x: column + 0.5, y: row + 0.63, 'text-anchor': 'middle' };
        inCells?.append(
          svgElement('rect', { x: column, y: row, width: 1, height: 1, fill: '#fff' }),
          svgElement('text', { ...place, 'font-size': 0.38, 'font-weight': 'bold', stroke: 'none' }, label),
        );
      }
    }
  }
  return new XMLSerializer().serializeToString(drawing);
}
