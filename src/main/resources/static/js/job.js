/** @file The calls that one press of a button makes. */
import { follow, post } from './api.js';

/**
 * @typedef {import('./api.js').Call} Call
 * @typedef {import('./api.js').Progress} Progress
 */

/** Once the job is stopped its calls throw, so a stale answer reaches nobody. */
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
