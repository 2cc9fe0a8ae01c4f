/** @file The choice of what a click on the wall does. */
import { element } from '../dom.js';
import { POWERS } from './walls.js';

/**
 * @param {import('./panel.js').BricksPanel} panel
 * @param {() => void} onBrush
 */
export function offerTools(panel, onBrush) {
  const { store } = panel;
  for (const power of [undefined, 0, ...POWERS]) {
    const radio = element('input', { type: 'radio', name: 'tool', value: String(power ?? 'marble') });
    radio.addEventListener('change', () => {
      store.set({ power });
      if (power !== undefined) {
        onBrush();
      }
    });
    store.watch(() => {
      radio.checked = power === store.desk.power;
    });
    const label = power === undefined ? 'Marble' : String(power || 'Erase');
    panel.part('tools').append(element('label', power ? { 'data-power': String(power) } : {}, radio, label));
  }
}
