/** @file The field for a solve's time limit. */
import { inputById } from './dom.js';

export class TimeLimit {
  /**
   * @param {string} puzzle
   * @param {import('./api.js').Limits} limits
   */
  constructor(puzzle, limits) {
    this.field = inputById(`${puzzle}-time`);
    this.field.max = String(limits.maxTimeLimitMs);
    this.field.placeholder = String(limits.defaultTimeLimitMs);
  }

  /** Undefined leaves the limit to the service. */
  get ms() {
    return this.field.value === '' ? undefined : this.field.valueAsNumber;
  }
}
