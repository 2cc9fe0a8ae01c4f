/** @file Saves the board on show as an SVG picture. It is drawn here, so it needs no further search. */
import { element, svgElement } from '../dom.js';
import { looksOf, SIDES } from './looks.js';
import { scoreOf } from './scores.js';

const LONGEST_NUMBER_IN_FILE_NAME = 40;
/** A browser may start to read the file some time after the click. */
const KEEP_FILE_MS = 60_000;
const [WIDTH, MARGIN, LINE, LETTER] = [900, 16, 22, 8];
const INK = '#1b1f24';
const GROUNDS = { open: '#fff', optional: '#e9edf2', blocked: '#33383f' };
/** @type {Record<string, string>} each side of a cell, from its top left corner */
const EDGES = { up: 'h1', right: 'm1 0v1', down: 'm0 1h1', left: 'v1' };

/**
 * @param {import('./panel.js').TilingsPanel['store']} store
 * @param {string} caption
 */
export function download(store, caption) {
  const number = store.state.answer?.number;
  const picture = draw(looksOf(store.state, store.known.forced), [scoreOf(store).headline, caption]);
  const file = new Blob([new XMLSerializer().serializeToString(picture), '\n'], { type: 'image/svg+xml' });
  const href = URL.createObjectURL(file);
  const suffix = number ? `-${String(number).slice(0, LONGEST_NUMBER_IN_FILE_NAME)}` : '';
  element('a', { href, download: `tiling${suffix}.svg` }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
}

/**
 * @param {import('./looks.js').Look[][]} looks
 * @param {string[]} headings
 */
function draw(looks, headings) {
  const lines = headings.flatMap((heading) => heading.match(/.{1,100}(?: |$)|.{100}/g) ?? []);
  const cell = Math.max(4, Math.min(40, Math.floor(WIDTH / Math.max(looks.length, looks[0].length))));
  const top = MARGIN + LINE * lines.length;
  const width = 2 * MARGIN + Math.max(cell * looks[0].length, ...lines.map((line) => LETTER * line.length));
  const height = top + cell * looks.length + MARGIN;
  const board = svgElement('g', { transform: `translate(${MARGIN} ${top}) scale(${cell})`, 'text-anchor': 'middle' });
  const cells = looks.flatMap((line, y) => line.map((look, x) => ({ ...look, x, y })));
  const outlines = cells.flatMap(({ cover, x, y }) =>
    Object.keys(SIDES).flatMap((side) => (cover && !cover.joins.includes(side) ? [`M${x} ${y}${EDGES[side]}`] : [])),
  );
  board.append(
    ...cells.map(square),
    svgElement('path', {
      d: outlines.join(''),
      fill: 'none',
      stroke: INK,
      'stroke-width': 2 / cell,
      'stroke-linecap': 'square',
    }),
    ...cells.flatMap((each) => words(each, cell)),
  );
  return svgElement(
    'svg',
    {
      width,
      height,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': 'system-ui, sans-serif',
      'font-size': 14,
      fill: INK,
    },
    svgElement('title', {}, headings[0]),
    svgElement('rect', { width, height, fill: '#fff' }),
    ...lines.map((line, index) => svgElement('text', { x: MARGIN, y: MARGIN + 12 + LINE * index }, line)),
    board,
  );
}

/** @typedef {import('./looks.js').Look & {x: number, y: number}} Placed */

/** @param {Placed} cell */
function square({ state, label, cover, heat, x, y }) {
  const shade = cover ? `--piece-${cover.colour}` : heat ? `--heat-${heat}` : '';
  const fill = shade
    ? getComputedStyle(document.documentElement).getPropertyValue(shade)
    : GROUNDS[label ? 'open' : state];
  const paint = cover
    ? { 'shape-rendering': 'crispEdges', 'fill-opacity': cover.role === 'open' ? 0.35 : 1 }
    : { stroke: '#8a94a0', 'stroke-width': 0.03 };
  return svgElement(
    'rect',
    { x, y, width: 1, height: 1, fill, .../** @type {{}} */ (paint) },
    ...(cover ? [svgElement('title', {}, cover.piece)] : []),
  );
}

/**
 * A cell's label, its piece's name, and the dot of a placed piece.
 * @param {Placed} cell
 * @param {number} pixels of a cell
 */
function words({ label, cover, x, y }, pixels) {
  const { across, down } = cover?.name ?? { across: 1, down: 1 };
  const text = cover ? cover.name && cover.piece : label;
  const [middle, centre] = [x + across / 2, y + down / 2];
  if (!text) {
    return cover?.role === 'placed' ? [svgElement('circle', { cx: middle, cy: centre, r: 0.08 })] : [];
  }
  const size = Math.min(14 / pixels, 0.7 * Math.min(across, down), (1.7 * Math.max(across, down)) / (text.length + 1));
  const place = {
    transform: `translate(${middle} ${centre}) rotate(${down > across ? -90 : 0})`,
    'dominant-baseline': 'central',
  };
  return [
    svgElement(
      'text',
      { ...place, 'font-size': size, stroke: '#fff', 'stroke-width': size / 5, 'paint-order': 'stroke' },
      text,
    ),
  ];
}
