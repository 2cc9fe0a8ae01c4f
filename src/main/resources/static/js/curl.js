/** @file Writes a call as a curl command for a POSIX shell. */
import { requestOf } from './api.js';

/**
 * Between single quotes only the single quote itself is special.
 * @param {string} word
 */
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;

/** @param {import('./api.js').Call} call */
export function curlOf(call) {
  const { url, headers, body } = requestOf(call);
  return [
    `curl ${quoted(url)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    // --data-binary would take a body that starts with @ for the name of a file to send.
    `--data-raw ${quoted(body)}`,
  ].join(' \\\n  ');
}
