/** @file Finds and makes elements. Strings always become text nodes, so a caller's words stay words. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Whether keys are meant for an element: it is on show, and no dialog lies over it.
 * @param {HTMLElement} part
 */
export const isListening = (part) => !part.closest('[hidden]') && !document.querySelector('dialog[open]');

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svgElement(tag, attributes, ...children) {
  return filled(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

/**
 * @template {Element} Made
 * @param {Made} made
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function filled(made, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} [attributes]
 */
export function button(label, action, attributes = {}) {
  const made = element('button', { type: 'button', ...attributes }, label);
  onPress(made, action);
  return made;
}

/**
 * @param {HTMLElement} control
 * @param {() => unknown} action
 */
export function onPress(control, action) {
  control.addEventListener('click', () => control.getAttribute('aria-disabled') === 'true' || action());
}

/**
 * Moves the focus while the page stays still. Chrome for Android ignores `preventScroll`, so the page is put back.
 * @param {HTMLElement | undefined} target
 */
export function focusInPlace(target) {
  const { scrollX, scrollY } = window;
  target?.focus({ preventScroll: true });
  window.scrollTo(scrollX, scrollY);
}

/**
 * Unlike `disabled`, this lets a button keep the keyboard's focus.
 * @param {HTMLElement} control
 * @param {boolean} enabled
 */
export function enable(control, enabled) {
  control.setAttribute('aria-disabled', String(!enabled));
}

/**
 * @param {HTMLElement} parent
 * @param {number} [current] the index of the one child to mark, if any
 */
export function markCurrent(parent, current) {
  for (const [index, child] of [...parent.children].entries()) {
    child.setAttribute('aria-current', String(index === current));
  }
}

/**
 * A screen reader announces every rewrite of a status, even one that changes nothing.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}

/**
 * Spares a costly drawing, and keeps the focus in what it would rebuild, while its inputs are the same objects.
 * @template {unknown[]} Inputs
 * @param {(...inputs: Inputs) => void} draw
 * @returns {(...inputs: Inputs) => void}
 */
export function whenChanged(draw) {
  /** @type {Inputs | undefined} */
  let drawn;
  return (...inputs) => {
    if (!drawn || inputs.some((input, index) => input !== drawn?.[index])) {
      drawn = inputs;
      draw(...inputs);
    }
  };
}
