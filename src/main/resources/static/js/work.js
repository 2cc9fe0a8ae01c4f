/** @file Runs one job at a time, with its progress, its Cancel and its errors. */
import { follow, post } from './api.js';
import { button, element } from './dom.js';
import { Faults } from './faults.js';
import { counted, duration } from './words.js';

/**
 * @typedef {import('./api.js').Call} Call
 * @typedef {import('./api.js').Progress} Progress
 */

/** The calls of one job. Once the job is stopped they throw, so a stale answer reaches nobody. */
export class Job {
  #signal;
  #onCall;
  #onProgress;

  /**
   * @param {string} label what the job is doing
   * @param {AbortSignal} signal
   * @param {(call: Call) => void} onCall
   * @param {(progress: Progress) => void} onProgress
   */
  constructor(label, signal, onCall, onProgress) {
    this.label = label;
    this.#signal = signal;
    this.#onCall = onCall;
    this.#onProgress = onProgress;
  }

  /** @param {Call} call */
  json(call) {
    return this.#make(call, async () => (await post(call, this.#signal)).json());
  }

  /** @param {Call} call */
  blob(call) {
    return this.#make(call, async () => (await post(call, this.#signal)).blob());
  }

  /** @param {Call} call */
  stream(call) {
    return this.#make(call, () => follow(call, this.#signal, this.#onProgress));
  }

  /**
   * @template Answer
   * @param {Call} call
   * @param {() => Promise<Answer>} send
   */
  async #make(call, send) {
    this.#onCall(call);
    const answer = await send();
    this.#signal.throwIfAborted();
    return answer;
  }
}

export class Work {
  /** @type {AbortController | undefined} */
  #running;
  /** @type {Element | null} */
  #starter = null;
  #bar = element('progress', { 'aria-label': 'Progress', hidden: '' });
  #status = element('span', { class: 'hint status' });
  #cancel = button('Cancel', () => this.#finish('Cancelled.'), { class: 'cancel', hidden: '' });
  #area;
  #share;
  #locate;

  /**
   * @param {HTMLElement} area
   * @param {import('./share.js').Share} share
   * @param {import('./faults.js').Locate} locate
   */
  constructor(area, share, locate) {
    const banner = element('p', { class: 'fault', role: 'alert' });
    area.classList.add('work');
    area.append(element('div', { class: 'row' }, this.#cancel, this.#bar, this.#status), banner);
    this.faults = new Faults(banner);
    this.#area = area;
    this.#share = share;
    this.#locate = locate;
    document.addEventListener('keydown', (event) => {
      if (event.key === 'Escape' && this.#running && area.offsetParent) {
        this.#finish('Cancelled.');
      }
    });
  }

  /**
   * Starts a job in place of the running one. Its first call is the one that was asked for, so that one is shared.
   * @param {string} label
   * @param {(job: Job) => Promise<void>} task
   * @param {import('./faults.js').Locate} [locate]
   */
  async run(label, task, locate = this.#locate) {
    this.reset();
    const running = new AbortController();
    this.#running = running;
    this.#starter = document.activeElement;
    this.#showBusy(true);
    let calls = 0;
    const onCall = (/** @type {Call} */ call) => {
      if (calls++ === 0) {
        this.#share.remember(call);
      }
      this.#bar.removeAttribute('value');
      this.#status.textContent = `${job.label}…`;
    };
    /** @type {Job} */
    const job = new Job(label, running.signal, onCall, (progress) => this.#showProgress(job.label, progress));
    try {
      await task(job);
    } catch (failure) {
      if (!running.signal.aborted) {
        this.faults.show(failure, locate);
      }
    }
    if (this.#running === running) {
      this.#finish('');
    }
  }

  /** Stops the job and forgets its errors, which belong to a puzzle that has changed. */
  reset() {
    this.#finish('');
    this.faults.clear();
  }

  /** @param {string} status */
  #finish(status) {
    this.#running?.abort();
    this.#running = undefined;
    if (document.activeElement === this.#cancel && this.#starter instanceof HTMLElement) {
      this.#starter.focus();
    }
    this.#showBusy(false);
    this.#status.textContent = status;
  }

  /** @param {boolean} busy */
  #showBusy(busy) {
    this.#area.dataset.busy = String(busy);
    this.#bar.hidden = !busy;
    this.#cancel.hidden = !busy;
  }

  /**
   * @param {string} label
   * @param {Progress} progress
   */
  #showProgress(label, { elapsedMs, remainingBricks, fraction }) {
    const facts = [duration(elapsedMs)];
    if (fraction !== undefined) {
      this.#bar.value = fraction;
      facts.push(`${Math.floor(fraction * 100)}%`);
    }
    if (remainingBricks !== undefined) {
      facts.push(`best so far ${counted(remainingBricks, 'brick')}`);
    }
    this.#status.textContent = `${label}: ${facts.join(', ')}`;
  }
}
