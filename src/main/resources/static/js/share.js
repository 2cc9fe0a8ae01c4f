/** @file The card that copies the puzzle's link, or the last request as a curl command. */
import { curlOf } from './curl.js';
import { button, element, enable } from './dom.js';

export class Share {
  #status = element('span', { class: 'hint', role: 'status' });
  #text = element('pre', { tabindex: '0', hidden: '' });
  #curl = '';
  #curlButton = button('Copy as curl', () => this.#copy(this.#curl), { class: 'copy-curl' });

  /**
   * @param {HTMLElement} card
   * @param {() => string} currentHash
   */
  constructor(card, currentHash) {
    const link = button('Copy link', () => this.#copy(new URL(currentHash(), location.href).href), {
      class: 'copy-link',
    });
    enable(this.#curlButton, false);
    card.append(element('div', { class: 'row' }, link, this.#curlButton, this.#status), this.#text);
  }

  /** @param {import('./api.js').Call} call */
  remember(call) {
    this.#curl = curlOf(call);
    this.#text.hidden = true;
    this.#status.textContent = '';
    enable(this.#curlButton, true);
  }

  /** @param {string} text */
  async #copy(text) {
    this.#text.textContent = text;
    this.#text.hidden = false;
    try {
      await navigator.clipboard.writeText(text);
      this.#status.textContent = 'Copied';
    } catch {
      // Browsers give no clipboard to a page on plain HTTP, except on localhost.
      getSelection()?.selectAllChildren(this.#text);
      this.#status.textContent = 'Selected: copy it from here';
    }
  }
}
