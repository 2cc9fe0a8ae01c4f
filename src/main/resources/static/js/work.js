/** @file A panel's one search at a time, and the line that tells of it: progress, Cancel, remarks and errors. */
import { CallError, follow, post } from './api.js';
import { button, element, focusInPlace, isListening, setText } from './dom.js';
import { explain } from './problems.js';
import { counted, duration } from './words.js';

/**
 * @typedef {import('./api.js').Call} Call
 * @typedef {import('./api.js').Progress} Progress
 * @typedef {object} Job Once it is stopped its calls throw, so a stale answer reaches nobody.
 * @property {string} label what it is doing
 * @property {AbortSignal} signal
 * @property {number} timeLimitMs
 * @property {boolean} [hasAnswered] whether an answer of its own is on show
 * @property {(call: Call) => Promise<any>} stream
 * @property {(call: Call) => Promise<any>} attempt like `stream`, but gives nothing where the service gives no answer
 * @property {(call: Call) => Promise<any>} json
 */

const FIRST_ROUND_MS = 400;
const GROWTH = 4;

export class Work {
  /** @type {AbortController | undefined} */
  #running;
  /** @type {Element | null} */
  #starter = null;
  /** @type {Job | undefined} */
  #job;
  /** What to say of a search that the running one has ended. */
  #stopped = '';
  #startedAt = 0;
  #said = element('span', { class: 'said fitted', role: 'status' });
  #progress = element('span', { class: 'progress fitted' });
  #bar = element('progress', { 'aria-label': 'Progress' });
  #cancel = button('Cancel', () => this.#stop('Cancelled.'), { class: 'cancel small' });
  #area;
  #panel;

  /** @param {import('./panel.js').AnyPanel} panel */
  constructor(panel) {
    this.#panel = panel;
    this.#area = panel.part('work');
    this.#area.prepend(this.#said, this.#progress);
    this.#area.append(this.#bar, this.#cancel);
    const { store } = panel;
    let { gesture, state } = store;
    // A remark is about what is on show, and goes when that changes. One drag or typed number is one change.
    store.watch(() => {
      const now = store.state;
      if (this.#running && now.puzzle !== state.puzzle) {
        this.#stop('The search stopped, because the puzzle changed.');
      } else if (
        !this.#running &&
        (!gesture || gesture !== store.gesture) &&
        (now.puzzle !== state.puzzle || now.answer !== state.answer || now.play !== state.play)
      ) {
        this.say('');
      }
      ({ gesture, state } = store);
    });
    document.addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && this.#running && isListening(this.#area)) {
        this.#stop('Cancelled.');
      }
    });
  }

  get isBusy() {
    return Boolean(this.#running);
  }

  /**
   * Starts a search in place of the running one.
   * @param {string} label
   * @param {(job: Job) => Promise<unknown>} task
   */
  async run(label, task) {
    const earlier = this.#running && this.#job;
    this.#stopped = earlier && earlier.label !== label ? `${earlier.label} was stopped.` : '';
    this.#running?.abort();
    const running = new AbortController();
    const { signal } = running;
    const { timeLimitMs } = this.#panel;
    this.#running = running;
    this.#starter = document.activeElement;
    this.#startedAt = performance.now();
    this.#area.dataset.busy = 'true';
    this.say('');
    /** @type {Job} */
    const job = {
      label,
      signal,
      timeLimitMs,
      json: (call) => post(call, signal, (response) => response.json()),
      stream: (call) => {
        this.#showProgress(job.label);
        return follow(call, signal, (progress) => this.#showProgress(job.label, progress));
      },
      attempt: (call) =>
        job.stream(call).catch((failure) => {
          if (signal.aborted || !(failure instanceof CallError)) {
            throw failure;
          }
        }),
    };
    this.#job = job;
    await task(job).catch((failure) => signal.aborted || this.warn(explain(failure, this.#panel, timeLimitMs)));
    if (this.#running === running) {
      if (!this.#said.textContent) {
        this.say(this.#stopped);
      }
      this.finish();
    }
  }

  /** Ends the search without a word. */
  finish() {
    this.#running?.abort();
    this.#running = undefined;
    if (document.activeElement === this.#cancel && this.#starter instanceof HTMLElement) {
      focusInPlace(this.#starter);
    }
    this.#area.dataset.busy = 'false';
    this.#progress.textContent = '';
  }

  /** @param {string} remark */
  say(remark) {
    this.#said.classList.remove('fault');
    setText(this.#said, remark);
  }

  /** @param {string} warning */
  warn(warning) {
    this.say(warning);
    this.#said.classList.add('fault');
  }

  /** @param {unknown} failure */
  fail(failure) {
    this.warn(explain(failure, this.#panel));
  }

  /** @param {string} remark */
  #stop(remark) {
    this.say(remark);
    this.finish();
  }

  /**
   * @param {string} label
   * @param {Progress} [progress]
   */
  #showProgress(label, progress) {
    const fraction = progress?.fraction;
    const best = progress && bestOf(progress);
    const facts = [
      progress && duration(Math.round(performance.now() - this.#startedAt)),
      fraction !== undefined && `${Math.floor(fraction * 100)}%`,
      best && `the best so far ${best}`,
    ];
    this.#progress.textContent = `${this.#stopped} ${label}… ${facts.filter(Boolean).join(', ')}`;
    if (fraction === undefined) {
      this.#bar.removeAttribute('value');
    } else {
      this.#bar.value = fraction;
    }
  }
}

/**
 * A board's best so far is not told here, since it is on show.
 * @param {Progress} progress
 */
function bestOf({ remainingBricks, marbles }) {
  if (marbles !== undefined) {
    return `takes ${counted(marbles, 'marble')}`;
  }
  return remainingBricks === undefined ? '' : `leaves ${counted(remainingBricks, 'brick')}`;
}

/**
 * Progress events bring no pieces and no drops. So a search for the best spends its time in ever longer rounds, and each
 * that ends leaves an answer to keep. The rounds add up to the limit, and the last has most of it.
 * @param {Job} job
 * @param {(timeLimitMs: number) => Call} callOf
 * @returns {AsyncGenerator<any>} the replies, until one is proven
 */
export async function* inRounds(job, callOf) {
  for (let left = job.timeLimitMs, round = FIRST_ROUND_MS; left > 0; left -= round, round *= GROWTH) {
    const isLast = round * (1 + GROWTH) > left;
    const reply = await (isLast ? job.stream(callOf(left)) : job.attempt(callOf(round)));
    if (reply) {
      yield reply;
    }
    if (isLast || (reply && reply.optimal !== false)) {
      return;
    }
  }
}
