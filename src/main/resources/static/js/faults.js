/** @file Puts each error beside the cell or field that its JSON Pointer names. */
import { Problem } from './api.js';
import { element } from './dom.js';

/**
 * @typedef {{control: Element, after: Element, name: string}} Place
 * @typedef {(path: string[]) => Place | undefined} Locate
 */

let notesMade = 0;

/**
 * The place of a field that sits in its label.
 * @param {HTMLElement} control
 * @returns {Place}
 */
export function fieldPlace(control) {
  const label = control.closest('label') ?? control;
  return { control, after: label, name: label.firstChild?.textContent?.trim() ?? '' };
}

export class Faults {
  /** @type {(() => void)[]} */
  #removals = [];
  #banner;

  /** @param {HTMLElement} banner takes what has no place of its own */
  constructor(banner) {
    this.#banner = banner;
  }

  /**
   * @param {unknown} failure
   * @param {Locate} locate
   */
  show(failure, locate) {
    this.clear();
    if (!(failure instanceof Problem)) {
      this.say(`The request failed: ${failure instanceof Error ? failure.message : failure}`);
      return;
    }
    const unplaced = failure.faults.length ? [] : [failure.message];
    for (const { pointer, detail } of failure.faults) {
      const place = locate(pointer.split('/').slice(1));
      if (place) {
        this.mark(place, detail);
      } else {
        unplaced.push(pointer ? `${pointer}: ${detail}` : detail);
      }
    }
    this.say(unplaced.join('; '));
  }

  /**
   * @param {Place} place
   * @param {string} detail
   */
  mark({ control, after, name }, detail) {
    const id = `fault-${notesMade++}`;
    const note = element('p', { id, class: 'fault', role: 'alert' }, name ? `${name}: ${detail}` : detail);
    after.after(note);
    control.setAttribute('aria-invalid', 'true');
    control.setAttribute('aria-errormessage', id);
    if (this.#removals.length === 0) {
      note.scrollIntoView({ block: 'nearest' });
    }
    this.#removals.push(() => {
      note.remove();
      control.removeAttribute('aria-invalid');
      control.removeAttribute('aria-errormessage');
    });
  }

  /** @param {string} message */
  say(message) {
    this.#banner.textContent = message;
    if (message) {
      this.#banner.scrollIntoView({ block: 'nearest' });
    }
  }

  clear() {
    for (const remove of this.#removals.splice(0)) {
      remove();
    }
    this.say('');
  }
}
