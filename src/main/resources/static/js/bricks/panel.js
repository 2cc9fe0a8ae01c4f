/** @file The bricks puzzle: its state, and what each control does to it. */
import { byId, inputById, onPress } from '../dom.js';
import { fieldPlace } from '../faults.js';
import { offerJudgeText } from '../judge-text.js';
import { bricksHash, readBricks } from '../link.js';
import { showScore } from '../score.js';
import { Share } from '../share.js';
import { SizeFields } from '../size.js';
import { TimeLimit } from '../time-limit.js';
import { Work } from '../work.js';
import { Player } from './player.js';
import { replay } from './replay.js';
import { handScore, solverScore } from './scores.js';
import { Tools } from './tools.js';
import { WallView } from './wall-view.js';
import { EXAMPLE, randomWall, resized } from './walls.js';

/** @typedef {import('../link.js').BricksPuzzle} Puzzle */

export class BricksPanel {
  #puzzle = EXAMPLE;
  /** @type {import('./scores.js').Solution | undefined} */
  #best;
  /** @type {import('./scores.js').Game | undefined} */
  #game;
  /** @type {number[] | undefined} drops still on their way to the service, which a quick next click must follow */
  #sentDrops;
  #marbles = inputById('bricks-marbles');
  #tools = new Tools(() => this.#player.seek(0));
  #view = new WallView(
    {
      press: (row, column) => (this.#tools.power === undefined ? this.#drop(column) : this.#paint(row, column)),
      drag: (row, column) => this.#paint(row, column),
      type: (row, column, power) => this.#paint(row, column, power),
    },
    (column) => this.#drop(column),
  );
  #player = new Player(this.#view, () => this.#sentDrops && this.#work.reset());
  #work = new Work(byId('bricks-work'), new Share(byId('bricks-share'), () => this.hash), (path) => this.#locate(path));
  #limits;
  #onEdit;
  #size;
  #timeLimit;

  /**
   * @param {import('../api.js').Limits} limits
   * @param {() => void} onEdit
   */
  constructor(limits, onEdit) {
    this.#limits = limits;
    this.#onEdit = onEdit;
    this.#timeLimit = new TimeLimit('bricks', limits);
    this.#size = new SizeFields('bricks', limits.maxWallSide, this.#work.faults, (width, height) =>
      this.#edit({ grid: resized(this.#puzzle.grid, width, height) }),
    );
    this.#marbles.max = String(limits.maxMarbles);
    this.#marbles.addEventListener('change', () => this.#edit({ marbles: this.#marbles.valueAsNumber }));
    const size = () => /** @type {const} */ ([this.#puzzle.grid[0].length, this.#puzzle.grid.length]);
    onPress(byId('bricks-example'), () => this.#edit(EXAMPLE));
    onPress(byId('bricks-random'), () => this.#edit({ grid: randomWall(...size()) }));
    onPress(byId('bricks-clear'), () => this.#edit({ grid: resized([], ...size()) }));
    onPress(byId('bricks-solve'), () => this.#solve());
    offerJudgeText('bricks', this.#work, (request) => this.#open(request));
    this.#edit(EXAMPLE);
  }

  get hash() {
    return bricksHash(this.#puzzle);
  }

  /** @param {string} query */
  openLink(query) {
    this.#open(readBricks(query));
  }

  /** @param {Puzzle} puzzle */
  #open({ grid, marbles }) {
    this.#size.requireDrawable(grid);
    this.#edit({ grid, marbles });
  }

  /** @param {Partial<Puzzle>} change */
  #edit(change) {
    this.#work.reset();
    this.#puzzle = { ...this.#puzzle, ...change };
    this.#best = this.#game = this.#sentDrops = undefined;
    this.#marbles.valueAsNumber = this.#puzzle.marbles;
    this.#size.show(this.#puzzle.grid);
    this.#player.load(this.#puzzle.grid);
    this.#showScores();
    this.#onEdit();
  }

  /**
   * @param {number} row
   * @param {number} column
   * @param {number} [power]
   */
  #paint(row, column, power = this.#tools.power) {
    if (power !== undefined) {
      const grid = this.#puzzle.grid.map((powers) => [...powers]);
      grid[row][column] = power;
      this.#edit({ grid });
    }
  }

  #solve() {
    this.#work.run('Solving', async (job) => {
      const { grid } = this.#puzzle;
      const { drops } = await this.#findBest(job);
      this.#player.load(grid, await replay(job, grid, drops, this.#limits), "The solver's");
    });
  }

  /** @param {import('../job.js').Job} job */
  async #findBest(job) {
    const body = { ...this.#puzzle, timeLimitMs: this.#timeLimit.ms, acceptBestFound: true };
    /** @type {import('./scores.js').Solution} */
    const best = await job.stream({ route: 'bricks/solve', body });
    this.#best = best;
    this.#showScores();
    return best;
  }

  /** @param {number} column */
  #drop(column) {
    const { grid, marbles } = this.#puzzle;
    const drops = [...(this.#sentDrops ?? this.#player.dropsMade), column];
    if (!(drops.length <= marbles)) {
      this.#work.faults.say('No marble is left. Go back, rewind, or add marbles.');
      return;
    }
    this.#sentDrops = drops;
    this.#work.run('Playing', async (job) => {
      const steps = await replay(job, grid, drops, this.#limits).finally(() => {
        this.#sentDrops = this.#sentDrops === drops ? undefined : this.#sentDrops;
      });
      const { remainingBricks } = steps[drops.length - 1];
      const marblesLeft = marbles - drops.length;
      this.#game = { remainingBricks, marblesLeft, over: marblesLeft === 0 || remainingBricks === 0 };
      this.#player.load(grid, steps, 'Your');
      this.#player.showDrop(drops.length - 1);
      this.#showScores();
      if (this.#game.over && !this.#best) {
        job.label = 'Solving';
        await this.#findBest(job);
      }
    });
  }

  #showScores() {
    showScore(byId('bricks-best'), solverScore(this.#best));
    showScore(byId('bricks-hand'), handScore(this.#game, this.#best));
  }

  /** @param {string[]} path */
  #locate([field, ...rest]) {
    if (field === 'grid') {
      return this.#view.grid.placeOf(rest);
    }
    const control = { marbles: this.#marbles, timeLimitMs: this.#timeLimit.field }[field];
    return control && fieldPlace(control);
  }
}
