/** @file Starts the page, and keeps the address and the puzzle on show in step. */
import { get } from './api.js';
import { BricksPanel } from './bricks/panel.js';
import { byId } from './dom.js';
import { splitHash } from './link.js';
import { TilingsPanel } from './tilings/panel.js';

/** Browsers refuse a page that rewrites its address at every cell of a drag. */
const ADDRESS_DELAY_MS = 150;

const notice = byId('notice');
/** @type {Map<string, BricksPanel | TilingsPanel>} */
const panels = new Map();
let shown = 'bricks';
let addressTimer = 0;

function writeAddress() {
  history.replaceState(null, '', panels.get(shown)?.hash);
}

function onEdit() {
  const before = location.hash;
  notice.textContent = '';
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => location.hash === before && writeAddress(), ADDRESS_DELAY_MS);
}

function followAddress() {
  const { name, query } = splitHash(location.hash);
  shown = panels.has(name) ? name : shown;
  for (const each of panels.keys()) {
    byId(each).hidden = each !== shown;
    byId(`${each}-tab`).setAttribute('aria-current', each === shown ? 'page' : 'false');
  }
  try {
    if (name && !panels.has(name)) {
      throw new SyntaxError('it must start with #bricks or #tilings');
    }
    if (query && location.hash !== panels.get(shown)?.hash) {
      panels.get(shown)?.openLink(query);
    }
    notice.textContent = '';
    writeAddress();
  } catch (failure) {
    // The address stays as it came, so that it can be mended.
    clearTimeout(addressTimer);
    const cause = failure instanceof URIError ? 'it has a broken % escape' : /** @type {Error} */ (failure).message;
    notice.textContent = `This link cannot be read: ${cause}. The puzzle below is not the link's.`;
  }
}

try {
  const [limits, catalogue] = await Promise.all([get('limits'), get('tilings/pieces')]);
  panels.set('bricks', new BricksPanel(limits, onEdit));
  panels.set('tilings', new TilingsPanel(limits, catalogue, onEdit));
  window.addEventListener('hashchange', followAddress);
  followAddress();
} catch (failure) {
  notice.textContent = `The page cannot start. ${/** @type {Error} */ (failure).message}`;
}
