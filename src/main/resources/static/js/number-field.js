/** @file A field for a number of the state. It counts as it is typed, so no later click can miss it. */
import { grouped } from './words.js';

/** @typedef {Pick<import('./panel.js').AnyPanel, 'field' | 'store'>} Owner
 * @typedef {object} Binding
 * @property {() => number | undefined} value
 * @property {() => [number, number]} range
 * @property {(value: number, gesture: object) => void} commit
 * @property {(gesture: object) => void} [clear] for a number that may be left out
 */

export class NumberField {
  /** @type {number | undefined} */
  #shown;
  /** @type {{from: number | undefined} | undefined} */
  #typing;
  #input;
  #note;
  #binding;
  #store;

  /**
   * @param {Owner} panel
   * @param {string} name
   * @param {Binding} binding
   */
  constructor(panel, name, binding) {
    this.#input = panel.field(name);
    this.#note = /** @type {HTMLElement} */ (this.#input.closest('.card')?.querySelector('.refusal'));
    this.#binding = binding;
    this.#store = panel.store;
    this.#input.addEventListener('input', () => this.#onInput());
    this.#input.addEventListener('change', () => this.#show(this.#shown));
    this.#input.addEventListener('blur', () => this.#show(this.#shown));
    panel.store.onEdit(() => {
      this.#note.textContent = '';
    });
    panel.store.watch(() => {
      [this.#input.min, this.#input.max] = binding.range().map(String);
      if (binding.value() !== this.#shown) {
        this.#show(binding.value());
      }
    });
  }

  /** Throws if the state's own number, which a link may have brought, is one that the field would refuse. */
  requireValid() {
    if (!this.#takes(this.#shown ?? Number.NaN)) {
      throw new RangeError(this.#rule());
    }
  }

  /** A refused number takes back what its first digits did, and gives way to the real one when the field is left. */
  #onInput() {
    this.#typing ??= { from: this.#shown };
    const typed = this.#input.valueAsNumber;
    const isTaken = this.#takes(typed);
    const isRefused = !isTaken && (this.#input.value !== '' || this.#input.validity.badInput);
    const clear = isTaken || isRefused ? undefined : this.#binding.clear;
    this.#shown = isTaken ? typed : clear ? undefined : this.#typing.from;
    if (this.#shown !== undefined) {
      this.#binding.commit(this.#shown, this.#typing);
    } else if (clear) {
      clear(this.#typing);
    } else {
      this.#store.edit(this.#store.before(this.#typing), this.#typing);
    }
    this.#input.setAttribute('aria-invalid', String(isRefused));
    this.#note.textContent = isRefused ? this.#rule() : '';
  }

  /** @param {number | undefined} value */
  #show(value) {
    this.#typing = undefined;
    this.#shown = value;
    this.#input.value = String(value ?? '');
    this.#input.setAttribute('aria-invalid', String(value !== undefined && !this.#takes(value)));
  }

  /** @param {number} value */
  #takes(value) {
    const [least, most] = this.#binding.range();
    return value >= least && value <= most && (this.#input.step === 'any' || Number.isInteger(value));
  }

  #rule() {
    const [least, most] = this.#binding.range().map(grouped);
    const name = (this.#input.getAttribute('aria-label') ?? this.#input.labels?.[0].textContent)?.split(',')[0].trim();
    return `${name} takes a ${this.#input.step === 'any' ? '' : 'whole '}number from ${least} to ${most}.`;
  }
}
