/** @file Steps and plays through a line of drops. */
import { button, byId, enable, markCurrent, onPress } from '../dom.js';
import { counted } from '../words.js';

const WAVE_MS = 260;
const LONGEST_BLAST_MS = 2600;
const BETWEEN_DROPS_MS = 600;

export class Player {
  /** @type {import('./walls.js').Wall} */
  #wall = [];
  /** @type {import('./replay.js').Step[]} */
  #steps = [];
  #owner = '';
  /** Drops made, counting one whose blast is still spreading. */
  #position = 0;
  #playing = false;
  #timer = 0;
  #view;

  /**
   * @param {import('./wall-view.js').WallView} view
   * @param {() => void} onSeek hears of each use of the controls
   */
  constructor(view, onSeek) {
    this.#view = view;
    onPress(byId('bricks-rewind'), () => this.seek(0));
    onPress(byId('bricks-back'), () => this.seek(this.#position - 1));
    onPress(byId('bricks-step'), () => this.showDrop(this.#position));
    onPress(byId('bricks-play'), () => (this.#playing ? this.seek(this.#position) : this.#play()));
    for (const controls of [byId('bricks-rewind').parentElement, byId('bricks-drops')]) {
      controls?.addEventListener('click', (event) => event.target instanceof HTMLButtonElement && onSeek());
    }
  }

  /** The columns that lead to the wall on show. */
  get dropsMade() {
    return this.#steps.slice(0, this.#position).map((step) => step.column);
  }

  /**
   * @param {import('./walls.js').Wall} wall
   * @param {import('./replay.js').Step[]} [steps]
   * @param {string} [owner] whose drops they are, as the start of a sentence
   */
  load(wall, steps = [], owner = '') {
    this.#wall = wall;
    this.#steps = steps;
    this.#owner = owner;
    const chips = steps.map(({ column }, index) =>
      button(String(column), () => this.showDrop(index), {
        class: 'small',
        'aria-label': `Drop ${index + 1}, column ${column}`,
      }),
    );
    byId('bricks-drops').replaceChildren(...chips);
    this.seek(0);
  }

  /** @param {number} position */
  seek(position) {
    clearTimeout(this.#timer);
    this.#playing = false;
    this.#position = position;
    this.#view.show(this.#wallAfter(position));
    this.#showControls();
  }

  /** @param {number} index */
  showDrop(index) {
    this.#playing = false;
    this.#animate(index);
  }

  #play() {
    this.#playing = true;
    this.#animate(this.#position % this.#steps.length);
  }

  /** @param {number} index */
  #animate(index) {
    clearTimeout(this.#timer);
    const { column, destroyed } = this.#steps[index];
    const waves = destroyed.reduce((most, brick) => Math.max(most, brick.wave + 1), 0);
    const pause = Math.min(WAVE_MS, LONGEST_BLAST_MS / waves);
    const spread = (/** @type {number} */ wave) => {
      this.#view.spreadBlast(destroyed.filter((brick) => brick.wave === wave));
      this.#timer = setTimeout(() => (wave < waves ? spread(wave + 1) : this.#settle()), pause);
    };
    this.#position = index + 1;
    this.#view.show(this.#wallAfter(index), column);
    this.#showControls();
    spread(0);
  }

  #settle() {
    this.#view.showFall(this.#wallAfter(this.#position - 1), this.#steps[this.#position - 1]);
    if (this.#playing && this.#position < this.#steps.length) {
      this.#timer = setTimeout(() => this.#animate(this.#position), BETWEEN_DROPS_MS);
    } else {
      this.seek(this.#position);
    }
  }

  /** @param {number} drops */
  #wallAfter(drops) {
    return drops === 0 ? this.#wall : this.#steps[drops - 1].grid;
  }

  #showControls() {
    enable(byId('bricks-rewind'), this.#position > 0);
    enable(byId('bricks-back'), this.#position > 0);
    enable(byId('bricks-step'), this.#position < this.#steps.length);
    enable(byId('bricks-play'), this.#steps.length > 0);
    byId('bricks-play').textContent = this.#playing ? 'Pause' : 'Play';
    markCurrent(byId('bricks-drops'), this.#position - 1);
    const caption = this.#caption();
    if (byId('bricks-position').textContent !== caption) {
      byId('bricks-position').textContent = caption;
    }
  }

  #caption() {
    const step = this.#steps[this.#position - 1];
    if (!step) {
      return this.#steps.length ? `${this.#owner} drops, by column:` : '';
    }
    const effect = `destroys ${counted(step.destroyed.length, 'brick')} and leaves ${step.remainingBricks}`;
    return `${this.#owner} drop ${this.#position} of ${this.#steps.length}, in column ${step.column}, ${effect}.`;
  }
}
