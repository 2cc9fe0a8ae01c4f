/** @file Says what went wrong in the page's words, where the service uses the API's. */
import { CallError } from './api.js';
import { sentence } from './words.js';

/** @typedef {import('./panel.js').AnyPanel} Panel */

/** @type {Record<string, string>} */
const BY_TYPE = {
  'memory-limit': 'This puzzle needs more memory than the service has. Try a smaller one.',
  'body-too-large': 'That is more than the service takes at once.',
  busy: 'The service is busy. Try again in a moment.',
};

/** A clause of advice that only a caller of the API can follow. */
const API_ADVICE = /[;:] [^;:]*(curl|--data-binary|timeLimitMs)[^;]*|, which goes to [^;]*/g;

/**
 * @param {unknown} failure the message of an error that is no call's is the page's own
 * @param {Panel} [panel]
 * @param {number} [timeLimitMs] the limit that the call had
 */
export function explain(failure, panel, timeLimitMs = panel?.timeLimitMs) {
  if (!(failure instanceof CallError)) {
    return sentence(/** @type {Error} */ (failure).message);
  }
  const { type = '', status, detail = '', errors } = failure.problem;
  const kind = type.replace('urn:grid-solver:', '');
  if (kind === 'time-limit' && panel && timeLimitMs) {
    const advice = timeLimitMs < panel.limits.maxTimeLimitMs ? 'Raise the time limit, or try' : 'Try';
    return `No answer within ${timeLimitMs / 1000} s. ${advice} a smaller puzzle.`;
  }
  if (kind === 'invalid-input') {
    const fault = errors?.[0] ?? { pointer: '', detail };
    const words = fault.pointer.startsWith('/pieces/') ? `${fault.pointer}: ${fault.detail}` : fault.detail;
    const nameOf = (/** @type {string} */ _, /** @type {string} */ index) => panel?.store.puzzle.pieces?.[index]?.name;
    return sentence(words.replace(API_ADVICE, '').replace(/\/pieces\/(\d+)[\w/]*/g, nameOf));
  }
  const unexplained = status
    ? `The service failed (status ${status}). Try again.`
    : 'The service does not answer. Check that it is running, then try again.';
  return BY_TYPE[kind] ?? unexplained;
}
