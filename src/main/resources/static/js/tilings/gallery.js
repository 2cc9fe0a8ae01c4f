/** @file Pages through the service's pictures of a puzzle's tilings. */
import { byId, element, enable, inputById, onPress } from '../dom.js';
import { fieldPlace } from '../faults.js';
import { abridged } from '../words.js';

/** @typedef {import('../work.js').Job} Job */

/** A picture wider than this would shrink past reading, so it scrolls. */
const WIDEST_FITTED_PIXELS = 1000;

export class Gallery {
  numberField = inputById('tilings-number');
  /** @type {bigint | undefined} every tiling, symmetric ones too */
  #total;
  /** @type {bigint | undefined} from 1 */
  #number;
  /** @type {{url: string, fileName: string} | undefined} */
  #picture;
  #work;
  #request;

  /**
   * @param {import('../work.js').Work} work
   * @param {() => object} request the puzzle, as the API takes it
   */
  constructor(work, request) {
    this.#work = work;
    this.#request = request;
    onPress(byId('tilings-previous'), () => this.#turnTo((this.#number ?? 0n) - 1n));
    onPress(byId('tilings-next'), () => this.#turnTo((this.#number ?? 0n) + 1n));
    onPress(byId('tilings-random'), () => work.run('Drawing', (job) => this.#showRandom(job)));
    onPress(byId('tilings-download'), () => this.#download());
    this.numberField.addEventListener('change', () => this.#turnToTyped());
  }

  clear() {
    this.#total = undefined;
    this.#show('');
  }

  /**
   * @param {Job} job
   * @param {bigint} number
   */
  async showNumber(job, number) {
    const body = { ...this.#request(), offset: String(number - 1n) };
    const total = await this.#learnTotal(job, { route: 'tilings/list', body });
    if (total === 0n) {
      this.#show('This board has no tiling.');
    } else if (number > total) {
      this.#work.faults.mark(fieldPlace(this.numberField), `the last tiling is ${abridged(total)}`);
    } else {
      const svg = await job.blob({ route: 'tilings/list', body, accept: 'image/svg+xml' });
      const fileName = `tiling-${String(number).slice(0, 40)}.svg`;
      this.#show(`Tiling ${abridged(number)} of ${abridged(total)}`, { svg, fileName }, number);
    }
  }

  /** @param {Job} job */
  async #showRandom(job) {
    // With the seed in the request, its curl command draws the same tiling.
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const call = { route: 'tilings/sample', body: { ...this.#request(), seed } };
    const total = await this.#learnTotal(job, call);
    if (total === 0n) {
      this.#show('This board has no tiling.');
    } else {
      const svg = await job.blob({ ...call, accept: 'image/svg+xml' });
      this.#show(`A random tiling of ${abridged(total)}, seed ${seed}`, { svg, fileName: `tiling-seed-${seed}.svg` });
    }
  }

  /**
   * Only a stream reports progress and can be stopped, so no picture is asked for until a stream has ended in time.
   * @param {Job} job
   * @param {import('../api.js').Call} call
   */
  async #learnTotal(job, call) {
    this.#total ??= BigInt((await job.stream(call)).count);
    return this.#total;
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
   * @param {{svg: Blob, fileName: string}} [drawing]
   * @param {bigint} [number]
   */
  #show(caption, drawing, number) {
    const old = this.#picture;
    this.#picture = drawing && { url: URL.createObjectURL(drawing.svg), fileName: drawing.fileName };
    this.#number = number;
    this.numberField.value = String(number ?? '');
    byId('tilings-caption').textContent = caption;
    byId('tilings-picture').replaceChildren(...(this.#picture ? [image(this.#picture.url, caption)] : []));
    if (old) {
      URL.revokeObjectURL(old.url);
    }
    enable(byId('tilings-previous'), (number ?? 0n) > 1n);
    enable(byId('tilings-next'), (number ?? 0n) !== this.#total);
    enable(byId('tilings-random'), this.#total !== 0n);
    enable(byId('tilings-download'), Boolean(drawing));
  }

  #download() {
    if (this.#picture) {
      element('a', { href: this.#picture.url, download: this.#picture.fileName }).click();
    }
  }
}

/**
 * @param {string} src
 * @param {string} alt
 */
function image(src, alt) {
  const made = element('img', { src, alt });
  made.addEventListener('load', () => made.classList.toggle('long', made.naturalWidth > WIDEST_FITTED_PIXELS));
  return made;
}
