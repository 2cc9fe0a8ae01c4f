/** @file Calls the public API. Addresses are relative to the page, so any path prefix works. */
import { readEvents } from './events.js';

/**
 * @typedef {{route: string, body: object | string, accept?: string}} Call
 * @typedef {{pointer: string, detail: string}} Fault
 * @typedef {{elapsedMs: number, remainingBricks?: number, fraction?: number}} Progress
 * @typedef {Record<string, number>} Limits
 */

/** A failure with words for the person at the page. */
export class Problem extends Error {
  /** @param {{detail: string, errors?: Fault[]}} body */
  constructor({ detail, errors = [] }) {
    super(detail);
    this.faults = errors;
  }
}

/** @param {string} route */
const urlOf = (route) => new URL(`api/v1/${route}`, document.baseURI).href;

/**
 * What goes over the wire for a call.
 * @param {Call} call
 */
export function requestOf({ route, body, accept }) {
  const isText = typeof body === 'string';
  /** @type {Record<string, string>} */
  const headers = { 'Content-Type': isText ? 'text/plain; charset=utf-8' : 'application/json' };
  if (accept) {
    headers.Accept = accept;
  }
  return { url: urlOf(route), headers, body: isText ? body : JSON.stringify(body) };
}

/** @param {string} route */
export async function get(route) {
  return (await send(urlOf(route), {})).json();
}

/**
 * @param {Call} call
 * @param {AbortSignal} signal
 */
export function post(call, signal) {
  const { url, headers, body } = requestOf(call);
  return send(url, { method: 'POST', headers, body, signal });
}

/**
 * Gives a solve's result. Aborting closes the stream, which is what stops the work in the service.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @param {(progress: Progress) => void} onProgress
 */
export async function follow(call, signal, onProgress) {
  const { body } = await post({ ...call, accept: 'text/event-stream' }, signal);
  for await (const { name, data } of body ? readEvents(body) : []) {
    signal.throwIfAborted();
    if (name === 'result') {
      return data;
    } else if (name === 'problem') {
      throw new Problem(data);
    } else if (name === 'progress') {
      onProgress(data);
    }
  }
  throw new Problem({ detail: 'The connection closed before the answer came. Try again.' });
}

/**
 * @param {string} url
 * @param {RequestInit} options
 */
async function send(url, options) {
  const response = await fetch(url, options).catch(() => {
    throw new Problem({ detail: 'The service cannot be reached. Check that it is running, then try again.' });
  });
  if (!response.ok) {
    // A proxy's error page is no problem document.
    const body = await response.json().catch(() => null);
    throw new Problem(body?.detail ? body : { detail: `The service answered with status ${response.status}.` });
  }
  return response;
}
