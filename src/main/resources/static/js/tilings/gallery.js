/** @file Pages through a puzzle's tilings, and draws random ones. */
import { enable, onPress, setText, whenChanged } from '../dom.js';
import { abridged } from '../words.js';
import { answerOf, present } from './answer.js';
import { download } from './download.js';
import { copiesIn } from './puzzle.js';

/**
 * @typedef {import('./panel.js').TilingsPanel} Panel
 * @typedef {import('../work.js').Job} Job
 */

/** A uniform draw needs a count. Where that takes longer than this, a seeded search serves instead. */
const QUICK_SAMPLE_MS = 1500;
const SEEDS = 1_000_000_000;

/**
 * @param {Panel} panel
 * @param {Job} job
 * @param {bigint} number
 */
async function turnTo(panel, job, number) {
  const question = { route: 'list', offset: String(number - 1n) };
  showPage(panel, job, question, await job.stream(panel.callOf(question)), number);
}

/**
 * The seed is chosen here, so that Copy as curl can ask for the very same tiling.
 * @param {Panel} panel
 * @param {Job} job
 */
async function showRandom(panel, job) {
  const { store } = panel;
  const seed = Math.floor(Math.random() * SEEDS);
  const sample = { route: 'sample', seed };
  const timeLimitMs = Math.min(panel.timeLimitMs, store.known.total === undefined ? QUICK_SAMPLE_MS : Infinity);
  const page = !store.known.isSlowToSample && (await job.attempt(panel.callOf({ ...sample, timeLimitMs })));
  if (page) {
    showPage(panel, job, sample, page);
  } else {
    const find = { route: 'find', seed };
    const answer = answerOf(store.puzzle, find, await job.stream(panel.callOf(find)));
    store.learn({ isSlowToSample: store.known.total === undefined });
    presentAsLevel(panel, job, answer);
  }
}

/**
 * A random tiling cannot be asked for again, so it becomes the level, which outlasts its clues.
 * @param {Panel} panel
 * @param {Job} job
 * @param {import('./answer.js').Answer} answer
 */
function presentAsLevel(panel, job, answer) {
  const level = answer.added && [...panel.store.puzzle.placed, ...answer.added];
  if (present(panel, job, { ...answer, isLevel: Boolean(level) }, level) && level) {
    panel.store.set({ tool: 'clue' });
  }
}

/**
 * @param {Panel} panel
 * @param {Job} job
 * @param {import('../panel.js').Question} question
 * @param {{count: string, tilings: import('./answer.js').Tiling[]}} page
 * @param {bigint} [number]
 */
function showPage(panel, job, question, page, number) {
  const { store, work } = panel;
  const total = BigInt(page.count);
  const answer = answerOf(store.puzzle, question, page);
  store.learn({ total, isSlowToSample: false });
  if (!answer.added && total > 0n) {
    work.warn(`The last tiling is number ${abridged(total)}.`);
  } else {
    (number ? present : presentAsLevel)(panel, job, {
      ...answer,
      count: store.known.count ?? { tilings: total },
      number: answer.added && number,
    });
  }
}

export class Gallery {
  /** @type {{number: bigint} | undefined} a tiling still on its way, which a quick next press goes on from */
  #wanted;
  /** Whether the field holds a number that has not been turned to yet. */
  #isTyped = false;
  #panel;
  #field;
  #drawNumber = whenChanged((/** @type {bigint | undefined} */ _) => this.#resetField());

  /** @param {Panel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#field = panel.field('number');
    this.#field.addEventListener('input', () => {
      this.#isTyped = true;
      this.#draw();
    });
    this.#field.addEventListener('blur', () => this.#takeTyped());
    this.#field.addEventListener('keydown', (event) => event.key === 'Enter' && this.#takeTyped());
    for (const [name, step] of Object.entries({ previous: -1n, next: 1n })) {
      // The field stays entered, so that the press finds a typed number still waiting, and goes to it.
      panel.part(name).addEventListener('mousedown', (event) => this.#isTyped && event.preventDefault());
      onPress(panel.part(name), () => (this.#isTyped ? this.#takeTyped() : this.#turnTo((this.#number ?? 0n) + step)));
    }
    onPress(panel.part('random'), () => panel.work.run('Drawing', (job) => showRandom(panel, job)));
    onPress(panel.part('download'), () => download(panel.store, panel.part('caption').textContent ?? ''));
    panel.store.onEdit(() => {
      this.#wanted = undefined;
    });
    panel.store.watch(() => this.#draw());
  }

  get #number() {
    return this.#wanted?.number ?? this.#panel.store.state.answer?.number;
  }

  #takeTyped() {
    const digits = this.#field.value.replace(/[,\s]/g, '');
    if (!this.#isTyped) {
      return;
    }
    this.#resetField();
    if (/^0*[1-9]\d*$/.test(digits)) {
      this.#turnTo(BigInt(digits));
    } else if (digits) {
      this.#panel.work.warn('Tilings are numbered with whole numbers from 1.');
    }
  }

  /** @param {bigint} number */
  async #turnTo(number) {
    const wanted = { number };
    this.#wanted = wanted;
    this.#draw();
    await this.#panel.work.run('Drawing', (job) => turnTo(this.#panel, job, number));
    if (this.#wanted === wanted) {
      this.#wanted = undefined;
      this.#draw();
    }
  }

  #resetField() {
    this.#isTyped = false;
    this.#field.value = String(this.#number ?? '');
  }

  #draw() {
    const panel = this.#panel;
    const { total } = panel.store.known;
    const { answer } = panel.store.state;
    const number = this.#number ?? 0n;
    if (!this.#isTyped) {
      this.#drawNumber(this.#number);
    }
    enable(panel.part('previous'), this.#isTyped || number > 1n);
    enable(panel.part('next'), this.#isTyped || total === undefined || number < total);
    enable(panel.part('random'), total !== 0n);

    setText(
      panel.part('caption'),
      answer?.question.route === 'pack' ? leftOut(panel.store.puzzle, answer) : caption(answer, total),
    );
    panel.part('caption').classList.toggle('strong', answer?.question.route === 'pack');
    this.#field.style.setProperty('--digits', String(this.#field.value.length));
  }
}

/**
 * @param {import('./answer.js').Answer | undefined} answer
 * @param {bigint | undefined} total
 */
function caption(answer, total) {
  if (!answer?.added || !answer.count) {
    return '';
  }
  const { question, number, count } = answer;
  if (total === undefined || !(number || question.route === 'sample')) {
    return 'One of the tilings. Next starts at the first.';
  }
  const all = `${abridged(total)}${count.upToSymmetry ? ', turned and mirrored ones included' : ''}`;
  return number ? `Tiling ${abridged(number)} of ${all}` : `A random tiling of ${all}`;
}

/**
 * The copies that a packing has no room for, and the pieces with no limit of which it has none.
 * @param {import('./puzzle.js').Puzzle} puzzle
 * @param {import('./answer.js').Answer} answer
 */
function leftOut({ pieces, placed }, { added }) {
  const names = pieces.flatMap((piece) => {
    const copies = (piece.max ?? 1) - copiesIn([...placed, ...(added ?? [])], piece);
    return copies > 0 ? [copies > 1 ? `${piece.name} (${copies})` : piece.name] : [];
  });
  return !added ? '' : names.length > 0 ? `Left out: ${names.join(', ')}` : 'Nothing is left out.';
}
