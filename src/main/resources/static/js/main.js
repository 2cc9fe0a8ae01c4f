/** @file Starts the page, once the service has told its limits and its pieces. */
import { Address } from './address.js';
import { get } from './api.js';
import { bricksPanel } from './bricks/panel.js';
import { byId } from './dom.js';
import { keepFitting } from './fit.js';
import { explain } from './problems.js';
import { tilingsPanel } from './tilings/panel.js';

let attempt = new AbortController();

async function start() {
  attempt.abort();
  attempt = new AbortController();
  const { signal } = attempt;
  byId('start-status').textContent = 'Waiting for the service…';
  try {
    const [limits, catalogue] = await Promise.all([get('limits', signal), get('tilings/pieces', signal)]);
    new Address([bricksPanel(limits), tilingsPanel(limits, catalogue)]);
    /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll('.fitted')).forEach(keepFitting);
    byId('start').hidden = true;
  } catch (failure) {
    if (!signal.aborted) {
      byId('start-status').textContent = `The page cannot start. ${explain(failure)}`;
    }
  }
}

byId('start-again').addEventListener('click', (event) => {
  event.preventDefault();
  start();
});
start();
