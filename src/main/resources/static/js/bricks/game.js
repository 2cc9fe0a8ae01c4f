/** @file Play by hand. A marble is in the state from its click on, so whatever is pressed next comes after it. */
import { patience, post } from '../api.js';
import { whenChanged } from '../dom.js';
import { ask, isForPar } from './questions.js';
import { isByHand, playOf, replay, wallAfter } from './replay.js';

/** @typedef {import('./replay.js').Play} Play */

export class Game {
  #panel;
  #player;
  #marbles;

  /**
   * @param {import('./panel.js').BricksPanel} panel
   * @param {import('./player.js').Player} player
   * @param {import('../number-field.js').NumberField} marbles
   */
  constructor(panel, player, marbles) {
    this.#panel = panel;
    this.#player = player;
    this.#marbles = marbles;
    const follow = whenChanged((/** @type {Play | undefined} */ play) => {
      if (play?.waiting.length) {
        this.#land(play);
      }
    });
    panel.store.watch(() => follow(panel.store.state.play));
  }

  /** @param {number} column */
  drop(column) {
    const { store, work } = this.#panel;
    const { puzzle, play = playOf([]) } = store.state;
    try {
      this.#marbles.requireValid();
    } catch (failure) {
      work.fail(failure);
      return;
    }
    if (!wallAfter(puzzle.grid, play).flat().some(Boolean)) {
      work.say('The wall is clear. Go back, or pick a power and paint some bricks.');
    } else if (!isForPar(store.state) && play.position + play.waiting.length >= puzzle.marbles) {
      work.say('No marble is left. Go back, rewind, or raise Marbles.');
    } else {
      work.say('');
      store.move({ play: { ...play, waiting: [...play.waiting, column] } });
    }
  }

  /** @param {Play} play its waiting marbles become steps, unless another play is on show by then */
  async #land(play) {
    const { store, work, limits } = this.#panel;
    const send = (/** @type {import('../api.js').Call} */ call) => post(call, patience(limits), (got) => got.json());
    const landed = await replay(send, wallAfter(store.puzzle.grid, play), play.waiting, limits).catch((failure) => {
      if (store.state.play === play) {
        this.#player.seek(play.position);
        work.fail(failure);
      }
    });
    if (!landed || store.state.play !== play) {
      return;
    }
    const metBricks = landed.filter((_, index) => landed[index - 1]?.remainingBricks !== 0);
    const steps = [...play.steps.slice(0, play.position), ...metBricks];
    store.update({ play: { steps, position: steps.length, given: Math.min(play.given, play.position), waiting: [] } });
    this.#player.animate();
    const isOver = steps.length === store.puzzle.marbles || steps.at(-1)?.remainingBricks === 0;
    if (isOver && !isForPar(store.state) && !store.known.solve && !work.isBusy) {
      work.run('Solving', (job) => ask(this.#panel, job, 'solve'));
    }
  }
}

/**
 * Another number of marbles leaves the wall as it is, so the par stays, and so does a game as far as they reach.
 * @param {import('./panel.js').BricksPanel['store']} store
 * @param {number} marbles
 * @param {object} gesture
 */
export function setMarbles(store, marbles, gesture) {
  const start = store.before(gesture);
  const { clear } = store.known;
  const puzzle = { ...start.puzzle, marbles };
  const cut = start.play && {
    ...start.play,
    steps: start.play.steps.slice(0, marbles),
    position: Math.min(start.play.position, marbles),
    waiting: start.play.waiting.filter((_, index) => index < marbles - (start.play?.position ?? 0)),
  };
  const kept = isForPar(start) ? { answer: start.answer, play: start.play } : isByHand(cut) ? { play: cut } : {};
  store.edit({ puzzle, ...kept }, gesture);
  store.learn({ clear });
}
