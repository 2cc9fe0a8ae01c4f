/** @file The dialogs that take a judge's input, and a program's output for the service's tests. */
import { get, upload, urlOf } from '../api.js';
import { button, byId, element, onPress, whenChanged } from '../dom.js';
import { explain } from '../problems.js';
import { offerCases, verdictOf } from './cases.js';

/** @typedef {import('../panel.js').AnyPanel} Panel */

/**
 * @param {Panel} panel
 * @param {import('./cases.js').Judge} judge
 */
export function offerJudge(panel, judge) {
  const parts = /** @type {DocumentFragment} */ (
    /** @type {HTMLTemplateElement} */ (byId('judge-parts')).content.cloneNode(true)
  );
  for (const part of parts.querySelectorAll('[id]')) {
    part.id = `${panel.name}-${part.id}`;
  }
  for (const blank of parts.querySelectorAll('.judge-name')) {
    blank.textContent = judge.name;
  }
  const section = byId(panel.name);
  section.append(parts);
  section.querySelector('.heading')?.after(panel.part('cases'));
  panel.field('input-text').placeholder = judge.sample;
  const route = `${panel.name}/judge`;
  panel.part('tests').setAttribute('href', urlOf(`${route}/tests`));
  panel.part('tests').setAttribute('download', `${panel.name}-tests.txt`);
  const show = offerCases(panel, judge);

  offerDialog(panel, 'input', 'Read', async (content, signal, close) => {
    const report = await upload(`${route}/report?solve=false`, content, signal);
    close();
    show(report);
  });
  offerDialog(panel, 'output', 'Check', async (content, signal, close) => {
    if (content.size === 0) {
      throw new RangeError("that is empty. Paste your program's output, or drop its file here");
    }
    const form = new FormData();
    form.append('file', await get(`${route}/tests`, signal, (response) => response.blob()));
    form.append('output', content);
    const report = await upload(`${route}/report?summary=true&timeLimitMs=${panel.timeLimitMs}`, form, signal);
    if (report.summary.wrong > 0) {
      close();
      show(report);
      return '';
    }
    // No case is worth the puzzle on show, and an earlier check no longer holds.
    if (panel.store.desk.report?.summary) {
      panel.store.set({ report: undefined });
    }
    if (report.summary.warnings.length > 0) {
      throw new RangeError(verdictOf(report));
    }
    return verdictOf(report);
  });
}

/**
 * A dialog that takes pasted text or a file. A file goes as its bytes, since the service knows its encodings.
 * @param {Panel} panel
 * @param {'input' | 'output'} name
 * @param {string} action the main button's words
 * @param {(content: Blob, signal: AbortSignal, close: () => void) => Promise<string | void>} send may give a remark
 */
function offerDialog(panel, name, action, send) {
  const { store } = panel;
  const dialog = /** @type {HTMLDialogElement} */ (panel.part(name));
  const text = panel.field(`${name}-text`);
  const status = element('p', { id: `${dialog.id}-status`, class: 'refusal', role: 'alert' });
  const chooser = element('input', { id: `${dialog.id}-file`, type: 'file', hidden: '' });
  const buttons = [
    button('Choose a file…', () => chooser.click()),
    button('Close', () => dialog.close(), { id: `${dialog.id}-close` }),
    button(action, () => take(new Blob([text.value])), { id: `${dialog.id}-send`, class: 'primary' }),
  ];
  dialog.append(status, element('div', { class: 'row ending' }, ...buttons), chooser);
  let sending = new AbortController();

  /**
   * @param {string} words
   * @param {boolean} [isFault]
   */
  function say(words, isFault = false) {
    status.textContent = words;
    status.classList.toggle('calm', !isFault);
  }

  /** @param {Blob} content */
  async function take(content) {
    sending.abort();
    sending = new AbortController();
    const { signal } = sending;
    say('Waiting for the service…');
    try {
      say((await send(content, signal, () => dialog.close())) ?? '');
    } catch (failure) {
      if (!signal.aborted) {
        say(explain(failure, panel), true);
      }
    }
  }

  onPress(panel.part(`${name}-open`), () => {
    say('');
    panel.showDialog(dialog);
  });
  dialog.addEventListener('close', () => sending.abort());
  chooser.addEventListener('change', async () => {
    const file = chooser.files?.[0];
    // The same file, written anew by the mended program, must count as a change.
    chooser.value = '';
    if (file) {
      await take(file);
    }
  });
  dialog.addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  dialog.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      take(file);
    }
  });
  text.addEventListener('input', () => store.set({ [name]: text.value }));
  const drawText = whenChanged((/** @type {string | undefined} */ pasted) => {
    if (text.value !== (pasted ?? '')) {
      text.value = pasted ?? '';
    }
  });
  store.watch(() => drawText(store.desk[name]));
}
