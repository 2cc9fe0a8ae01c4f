/** @file Shrinks words to fit a box whose size must not change. Its styles multiply their font sizes by `--fit`. */

/** Words that are still too long at the last of these scroll. */
const SCALES = [1, 0.94, 0.88, 0.82, 0.76];

/** @param {HTMLElement} box */
export function keepFitting(box) {
  function fit() {
    for (const scale of SCALES) {
      box.style.setProperty('--fit', String(scale));
      if (box.scrollHeight <= box.clientHeight) {
        return;
      }
    }
  }
  new ResizeObserver(fit).observe(box);
  new MutationObserver(fit).observe(box, { childList: true, subtree: true });
}
