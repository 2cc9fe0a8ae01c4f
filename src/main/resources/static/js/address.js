/**
 * @file Keeps the address, the tab's storage and the puzzle on show in step.
 *
 * Each entry of the browser's history holds a puzzle as it was then, and Back must not put that in place of newer work.
 * So an entry is stamped with the origin of its puzzle: the opening of a link, from which all later edits descend. An
 * entry of the present origin only picks the panel. One of an earlier origin brings back the work as it was left, and a
 * new one is opened as a link. Both can be undone.
 */
import { byId } from './dom.js';
import { splitHash } from './link.js';
import { keep, recall } from './storage.js';

/** @typedef {import('./panel.js').AnyPanel} Panel */

/** Browsers refuse a page that rewrites its address at every cell of a drag. */
const WRITE_DELAY_MS = 150;

export class Address {
  /** @type {Record<string, number>} */
  #origins = {};
  /** The address that was last written over. */
  #replaced = '';
  #timer = 0;
  /** The place of the entry on show in the browser's history. */
  #place = history.state?.place ?? 0;
  #panels;
  #shown;

  /** @param {Panel[]} panels */
  constructor(panels) {
    this.#panels = panels;
    this.#shown = panels[0];
    this.#restore();
    for (const panel of panels) {
      panel.store.onEdit(() => this.#writeSoon());
      // Following the tab that is on show would only add an entry to the history.
      panel.part('tab').addEventListener('click', (event) => panel === this.#shown && event.preventDefault());
    }
    window.addEventListener('popstate', () => this.#onTravel());
    window.addEventListener('pagehide', () => this.#save());
    // A phone may end a page that is out of sight without a word.
    document.addEventListener('visibilitychange', () => this.#save());
    this.#follow();
    this.#shown.reopenDialog();
  }

  /** With a dialog open, Back only closes that. */
  #onTravel() {
    const dialog = /** @type {HTMLDialogElement | null} */ (document.querySelector('dialog[open]'));
    const place = history.state?.place ?? this.#place + 1;
    dialog?.close();
    if (dialog && place < this.#place) {
      history.go(this.#place - place);
    } else {
      this.#place = place;
      this.#follow();
    }
  }

  #follow() {
    clearTimeout(this.#timer);
    this.#shown.work.say('');
    const { name, query } = splitHash(location.hash);
    const named = this.#panels.find((panel) => panel.name === name);
    this.#shown = named ?? this.#shown;
    for (const panel of this.#panels) {
      byId(panel.name).hidden = panel !== this.#shown;
      panel.part('tab').setAttribute('aria-current', panel === this.#shown ? 'page' : 'false');
    }
    try {
      if (name && !named) {
        throw new SyntaxError('it must start with #bricks or #tilings');
      }
      const origin = history.state?.origin ?? Math.random();
      if (query && origin !== this.#origins[name]) {
        this.#shown.openLink(query, origin, this.#origins[name] ?? 0);
        this.#origins[name] = origin;
      }
      this.#write();
    } catch (failure) {
      // The address stays as it came, so that it can be mended.
      const cause = failure instanceof URIError ? 'it has a broken % escape' : /** @type {Error} */ (failure).message;
      this.#shown.work.warn(`This link cannot be read: ${cause}. The puzzle below is not the link's.`);
    }
  }

  #writeSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#write(), WRITE_DELAY_MS);
  }

  #write() {
    const { name, hash } = this.#shown;
    this.#origins[name] ??= Math.random();
    this.#replaced = location.hash;
    history.replaceState({ origin: this.#origins[name], place: this.#place }, '', hash);
    this.#save();
  }

  #save() {
    keep({ origins: this.#origins, replaced: this.#replaced, snapshots: this.#stores.map(({ snapshot }) => snapshot) });
  }

  get #stores() {
    return this.#panels.flatMap(({ stores }) => stores);
  }

  #restore() {
    const kept = recall();
    if (!kept) {
      return;
    }
    const { origins, replaced, snapshots } = kept;
    for (const [index, store] of this.#stores.entries()) {
      store.snapshot = snapshots[index];
    }
    this.#origins = origins;
    // Chromium drops the stamp of an address that is rewritten while its reload is under way.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType('navigation'));
    if (arrival?.type === 'reload' && !history.state && location.hash === replaced) {
      history.replaceState({ origin: origins[splitHash(replaced).name] }, '');
    }
  }
}
