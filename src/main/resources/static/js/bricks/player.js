/** @file Draws the wall that the state's drops lead to, and steps and plays through them. */
import { button, enable, markCurrent, onPress, setText, whenChanged } from '../dom.js';
import { Toolbar } from '../toolbar.js';
import { counted, grouped } from '../words.js';
import { isByHand, wallAfter } from './replay.js';

/** @typedef {import('./replay.js').Play} Play */

const WAVE_MS = 260;
const LONGEST_BLAST_MS = 2600;
const BETWEEN_DROPS_MS = 600;

export class Player {
  #playing = false;
  #timer = 0;
  #panel;
  #view;

  /**
   * @param {import('./panel.js').BricksPanel} panel
   * @param {import('./wall-view.js').WallView} view
   */
  constructor(panel, view) {
    this.#panel = panel;
    this.#view = view;
    onPress(panel.part('rewind'), () => this.seek(0));
    onPress(panel.part('back'), () => this.#back());
    onPress(panel.part('step'), () => this.#showDrop(this.#position));
    onPress(panel.part('play'), () => (this.#playing ? this.pause() : this.play()));
    const chips = new Toolbar(panel.part('drops'));
    const drawChips = whenChanged((/** @type {Play['steps'] | undefined} */ steps) =>
      chips.fill((steps ?? []).map(({ column }, index) => this.#chip(column, index))),
    );
    const draw = whenChanged((/** @type {import('./walls.js').Wall} */ wall, /** @type {Play | undefined} */ play) => {
      clearTimeout(this.#timer);
      this.#playing = false;
      view.show(wallAfter(wall, play), play?.waiting[0]);
      drawChips(play?.steps);
      chips.reveal(this.#position - 1);
      this.#drawControls();
    });
    panel.store.watch(() => draw(panel.store.puzzle.grid, panel.store.state.play));
  }

  /** @param {number} position marbles that are still on their way are taken back */
  seek(position) {
    const { store } = this.#panel;
    if (store.state.play) {
      store.update({ play: { ...store.state.play, position, waiting: [] } });
    }
  }

  /** Also ends a blast that is being shown. */
  pause() {
    this.seek(this.#position);
  }

  play() {
    this.#showDrop(this.#position % this.#steps.length, true);
  }

  /** Shows the last drop made as it happens. Any change of the wall on show ends that. */
  animate() {
    const step = this.#steps[this.#position - 1];
    const before = this.#steps[this.#position - 2]?.grid ?? this.#panel.store.puzzle.grid;
    const waves = step.destroyed.reduce((most, brick) => Math.max(most, brick.wave + 1), 0);
    const pause = Math.min(WAVE_MS, LONGEST_BLAST_MS / waves);
    const settle = () => {
      this.#view.showFall(before, step);
      this.#playing &&= this.#position < this.#steps.length;
      if (this.#playing) {
        this.#timer = setTimeout(() => this.#showDrop(this.#position, true), BETWEEN_DROPS_MS);
      }
      this.#drawControls();
    };
    const spread = (/** @type {number} */ wave) => {
      this.#view.spreadBlast(step.destroyed.filter((brick) => brick.wave === wave));
      this.#timer = setTimeout(() => (wave < waves ? spread(wave + 1) : settle()), pause);
    };
    this.#view.show(before, step.column);
    spread(0);
  }

  #back() {
    const { store } = this.#panel;
    const { play } = store.state;
    if (play?.waiting.length) {
      store.update({ play: { ...play, waiting: play.waiting.slice(0, -1) } });
    } else {
      this.seek(this.#position - 1);
    }
  }

  get #steps() {
    return this.#panel.store.state.play?.steps ?? [];
  }

  get #position() {
    return this.#panel.store.state.play?.position ?? 0;
  }

  /**
   * @param {number} index
   * @param {boolean} [goOn]
   */
  #showDrop(index, goOn = false) {
    this.seek(index + 1);
    this.#playing = goOn;
    this.#drawControls();
    this.animate();
  }

  /**
   * @param {number} column
   * @param {number} index
   */
  #chip(column, index) {
    const attributes = { class: 'small', 'aria-label': `Drop ${index + 1}, column ${column}` };
    return button(String(column), () => this.#showDrop(index), attributes);
  }

  #drawControls() {
    const panel = this.#panel;
    const hasBegun = this.#position > 0 || Boolean(panel.store.state.play?.waiting.length);
    enable(panel.part('rewind'), hasBegun);
    enable(panel.part('back'), hasBegun);
    enable(panel.part('step'), this.#position < this.#steps.length);
    enable(panel.part('play'), this.#steps.length > 0);
    setText(panel.part('play'), this.#playing ? 'Pause' : 'Play');
    markCurrent(panel.part('drops'), this.#position - 1);
    setText(panel.part('position'), caption(panel.store.state.play));
  }
}

/** @param {Play} [play] */
function caption(play) {
  if (!play?.steps.length) {
    return "Your drops, or the solver's, will show here.";
  }
  const owner = isByHand(play) && (play.position === 0 || play.position > play.given) ? 'Your' : "The solver's";
  const step = play.steps[play.position - 1];
  const ofAll = isByHand(play) ? '' : ` of ${play.steps.length}`;
  return step
    ? `${owner} drop ${play.position}${ofAll} destroys ${counted(step.destroyed.length, 'brick')} and leaves ${grouped(step.remainingBricks)}.`
    : `${owner} drops, by column. Play shows them.`;
}
