/** @file Pages through a puzzle's tilings, draws random ones, and downloads the one on show. */
import { byId, element, enable, inputById, onPress } from '../dom.js';
import { fieldPlace } from '../faults.js';
import { abridged } from '../words.js';

/**
 * @typedef {import('../job.js').Job} Job
 * @typedef {import('./covers.js').Placement} Placement
 * @typedef {object} Shown
 * @property {import('../api.js').Call} call the call that gives this tiling again
 * @property {string} fileName
 * @property {bigint} [number] from 1; a random tiling has none
 */

const LONGEST_NUMBER_IN_FILE_NAME = 40;

export class Gallery {
  numberField = inputById('tilings-number');
  /** @type {Shown | undefined} */
  #shown;
  #work;
  #request;
  #draw;

  /**
   * @param {import('../work.js').Work} work
   * @param {() => object} request the puzzle, as the API takes it
   * @param {(placements: Placement[]) => void} draw
   */
  constructor(work, request, draw) {
    this.#work = work;
    this.#request = request;
    this.#draw = draw;
    onPress(byId('tilings-previous'), () => this.#turnTo((this.#shown?.number ?? 0n) - 1n));
    onPress(byId('tilings-next'), () => this.#turnTo((this.#shown?.number ?? 0n) + 1n));
    onPress(byId('tilings-random'), () => work.run('Drawing', (job) => this.#showRandom(job)));
    onPress(byId('tilings-download'), () => work.run('Downloading', (job) => this.#download(job)));
    this.numberField.addEventListener('change', () => this.#turnToTyped());
  }

  clear() {
    this.#show('', []);
  }

  showNone() {
    this.#show('This board has no tiling.', [], 0n);
  }

  /**
   * @param {Job} job
   * @param {bigint} number
   */
  async showNumber(job, number) {
    const call = { route: 'tilings/list', body: { ...this.#request(), offset: String(number - 1n) } };
    const { count, tilings } = await job.stream(call);
    const total = BigInt(count);
    if (total === 0n) {
      this.showNone();
    } else if (number > total) {
      this.#work.faults.mark(fieldPlace(this.numberField), `the last tiling is ${abridged(total)}`);
    } else {
      const fileName = `tiling-${String(number).slice(0, LONGEST_NUMBER_IN_FILE_NAME)}.svg`;
      const caption = `Tiling ${abridged(number)} of ${abridged(total)}`;
      this.#show(caption, tilings[0].placements, total, { call, fileName, number });
    }
  }

  /** @param {Job} job */
  async #showRandom(job) {
    // With the seed in the request, the download and the curl command give the same tiling.
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const call = { route: 'tilings/sample', body: { ...this.#request(), seed } };
    const { count, tilings } = await job.stream(call);
    const total = BigInt(count);
    if (total === 0n) {
      this.showNone();
    } else {
      const caption = `A random tiling of ${abridged(total)}, seed ${seed}`;
      this.#show(caption, tilings[0].placements, total, { call, fileName: `tiling-seed-${seed}.svg` });
    }
  }

  /** @param {bigint} number */
  #turnTo(number) {
    this.#work.run('Drawing', (job) => this.showNumber(job, number));
  }

  #turnToTyped() {
    const digits = this.numberField.value.replace(/[,\s]/g, '');
    if (/^0*[1-9]\d*$/.test(digits)) {
      this.#turnTo(BigInt(digits));
    } else {
      this.#work.faults.clear();
      this.#work.faults.mark(fieldPlace(this.numberField), 'must be a whole number from 1');
    }
  }

  /**
   * @param {string} caption
   * @param {Placement[]} placements
   * @param {bigint} [total] every tiling, symmetric ones too
   * @param {Shown} [shown]
   */
  #show(caption, placements, total, shown) {
    const number = shown?.number ?? 0n;
    this.#shown = shown;
    this.#draw(placements);
    this.numberField.value = String(number || '');
    byId('tilings-caption').textContent = caption;
    enable(byId('tilings-previous'), number > 1n);
    enable(byId('tilings-next'), number !== total);
    enable(byId('tilings-random'), total !== 0n);
    enable(byId('tilings-download'), Boolean(shown));
  }

  /** @param {Job} job */
  async #download(job) {
    if (this.#shown) {
      const { call, fileName } = this.#shown;
      const href = URL.createObjectURL(await job.blob({ ...call, accept: 'image/svg+xml' }));
      element('a', { href, download: fileName }).click();
      URL.revokeObjectURL(href);
    }
  }
}
