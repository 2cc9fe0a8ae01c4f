/** @file Play by hand: a marble goes on from the wall on show. */
import { patience, post } from '../api.js';
import { whenChanged } from '../dom.js';
import { ask } from './questions.js';
import { replay, wallAfter } from './replay.js';

export class Game {
  /** Quick clicks wait here, since each needs the wall that the one before it leaves. */
  #queue = Promise.resolve();
  #wasRefused = false;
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
    const forgetRefusal = whenChanged((/** @type {import('./replay.js').Play | undefined} */ _play) => {
      if (this.#wasRefused) {
        this.#wasRefused = false;
        panel.work.say('');
      }
    });
    panel.store.watch(() => forgetRefusal(panel.store.state.play));
  }

  /** @param {number} column */
  drop(column) {
    const { store, work } = this.#panel;
    const { puzzle } = store;
    this.#queue = this.#queue
      .then(() => (store.puzzle === puzzle ? this.#dropNow(column) : undefined))
      .catch((failure) => work.fail(failure));
  }

  /** @param {number} column */
  async #dropNow(column) {
    const { store, work, limits } = this.#panel;
    const { puzzle, play } = store.state;
    const made = play?.steps.slice(0, play.position) ?? [];
    const wall = wallAfter(puzzle.grid, play);
    const isForPar = store.answers.asked === 'clear';
    const marbles = isForPar ? limits.maxMarbles : puzzle.marbles;
    this.#marbles.requireValid();
    if (!wall.flat().some(Boolean)) {
      this.#refuse('The wall is clear. Go back, or pick a power and paint some bricks.');
      return;
    }
    if (made.length >= marbles) {
      this.#refuse(`No marble is left. Go back${isForPar ? ' or rewind' : ', rewind, or add marbles'}.`);
      return;
    }
    work.say('');
    const send = (/** @type {import('../api.js').Call} */ call) => post(call, patience(limits), (got) => got.json());
    const [step] = await replay(send, wall, [column], limits);
    if (store.puzzle !== puzzle) {
      return;
    }
    store.move({ byHand: true, steps: [...made, step], position: made.length + 1 });
    this.#player.animate();
    const isOver = made.length + 1 === marbles || step.remainingBricks === 0;
    if (isOver && !isForPar && !store.answers.solve && !work.isBusy) {
      work.run('Solving', (job) => ask(this.#panel, job, 'solve', false));
    }
  }

  /** @param {string} reason holds until the wall on show changes */
  #refuse(reason) {
    this.#panel.work.say(reason);
    this.#wasRefused = true;
  }
}
