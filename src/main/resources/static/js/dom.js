/** @file Finds and makes elements. Strings always become text nodes, so a caller's words stay words. */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    made.setAttribute(name, value);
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
  const made = element('button', attributes, label);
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
