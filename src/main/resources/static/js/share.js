/** @file Copies the puzzle on show, as a link or as a curl command. */
import { curlOf } from './curl.js';
import { button, element, setText } from './dom.js';
import { explain } from './problems.js';

/** @param {import('./panel.js').AnyPanel} panel */
export function offerSharing(panel) {
  const status = element('span', { class: 'hint', role: 'status' });
  const box = element('textarea', { readonly: '', rows: '2', 'aria-label': 'Text to copy' });
  const link = () => new URL(panel.hash, location.href).href;
  const command = () => curlOf(panel.callOnShow);
  let write = link;

  /** @returns {boolean} whether there is anything to copy */
  function draw() {
    let text = '';
    try {
      text = write();
    } catch (failure) {
      box.placeholder = explain(failure);
    }
    if (box.value !== text) {
      box.value = text;
      setText(status, '');
    }
    return text !== '';
  }

  /** @param {() => string} form */
  async function copy(form) {
    write = form;
    if (draw()) {
      try {
        await navigator.clipboard.writeText(box.value);
        setText(status, 'Copied');
      } catch {
        // Browsers give no clipboard to a page on plain HTTP, except on localhost.
        box.select();
        setText(status, 'Copy it below');
      }
    }
  }

  const buttons = [
    button('Copy link', () => copy(link), { id: `${panel.name}-copy-link`, class: 'copy-link' }),
    button('Copy as curl', () => copy(command), { class: 'copy-curl' }),
  ];
  panel.part('share').append(element('div', { class: 'row' }, ...buttons, status), box);
  panel.store.watch(draw);
}
