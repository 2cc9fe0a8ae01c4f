/** @file Calls the public API. Addresses are relative to the page, so any path prefix works. */
import { readEvents } from './events.js';

/**
 * @typedef {{route: string, body: object, accept?: string}} Call
 * @typedef {{type?: string, status?: number, detail?: string, errors?: {pointer: string, detail: string}[]}} Problem
 * @typedef {Partial<Record<'remainingBricks' | 'marbles' | 'fraction', number>>} Progress
 * @typedef {Record<string, number>} Limits
 */

/** A call that brought no answer. Without a status, no reply came at all. */
export class CallError extends Error {
  /** @param {Problem} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/** @param {string} route */
export const urlOf = (route) => new URL(`api/v1/${route}`, document.baseURI).href;

/**
 * What goes over the wire for a call.
 * @param {Call} call
 */
export function requestOf({ route, body, accept }) {
  const headers = { 'Content-Type': 'application/json', ...(accept && { Accept: accept }) };
  return { url: urlOf(route), headers, body: JSON.stringify(body) };
}

/**
 * @param {string} route
 * @param {AbortSignal} signal
 * @param {(response: Response) => Promise<any>} [read]
 */
export function get(route, signal, read = (response) => response.json()) {
  return send(urlOf(route), { signal }, read);
}

/**
 * @param {string} route
 * @param {Blob | FormData} body
 * @param {AbortSignal} signal
 */
export function upload(route, body, signal) {
  return send(urlOf(route), { method: 'POST', body, signal }, (response) => response.json());
}

/**
 * For a call that has no Cancel: ends it once the service is well past its longest time limit.
 * @param {Limits} limits
 */
export const patience = (limits) => AbortSignal.timeout(limits.maxTimeLimitMs + 10_000);

/**
 * @template Answer
 * @param {Call} call
 * @param {AbortSignal} signal
 * @param {(response: Response) => Promise<Answer>} read
 */
export function post(call, signal, read) {
  const { url, headers, body } = requestOf(call);
  return send(url, { method: 'POST', headers, body, signal }, read);
}

/**
 * Gives a search's result. Aborting closes the stream, which is what stops the work in the service.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 */
export function follow(call, signal, onProgress) {
  return post({ ...call, accept: 'text/event-stream' }, signal, async ({ body }) => {
    for await (const { name, data } of body ? readEvents(body) : []) {
      signal.throwIfAborted();
      if (name === 'result') {
        return data;
      } else if (name === 'problem') {
        throw new CallError(data);
      } else if (name === 'progress') {
        onProgress(data);
      }
    }
    throw new CallError({});
  });
}

/**
 * @template Answer
 * @param {string} url
 * @param {RequestInit} options
 * @param {(response: Response) => Promise<Answer>} read
 */
async function send(url, options, read) {
  try {
    const response = await fetch(url, options);
    if (!response.ok) {
      // A proxy's error page is no problem document.
      throw new CallError({ ...(await response.json().catch(() => ({}))), status: response.status });
    }
    const answer = await read(response);
    options.signal?.throwIfAborted();
    return answer;
  } catch (failure) {
    throw failure instanceof CallError ? failure : new CallError({});
  }
}
