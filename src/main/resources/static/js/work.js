/** @file Runs one job at a time, with its progress, its Cancel and its errors. */
import { button, element } from './dom.js';
import { Faults } from './faults.js';
import { Job } from './job.js';
import { counted, duration } from './words.js';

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
      if (event.key === 'Escape' && this.#running && !area.closest('[hidden]')) {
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
    const onCall = (/** @type {import('./api.js').Call} */ call) => {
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
   * @param {import('./api.js').Progress} progress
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
