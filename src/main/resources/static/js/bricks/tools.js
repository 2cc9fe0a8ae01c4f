/** @file The choice of what a click on the wall does. */
import { byId, element } from '../dom.js';
import { POWERS } from './walls.js';

export class Tools {
  /** @type {number | undefined} the power to paint, or undefined to drop a marble */
  power;

  /** @param {() => void} onBrush */
  constructor(onBrush) {
    for (const power of [undefined, 0, ...POWERS]) {
      const radio = element('input', { type: 'radio', name: 'tool', value: String(power ?? 'marble') });
      radio.checked = power === undefined;
      radio.addEventListener('change', () => {
        this.power = power;
        if (power !== undefined) {
          onBrush();
        }
      });
      const label = power === undefined ? 'Marble' : String(power || 'Erase');
      byId('bricks-tools').append(element('label', power ? { 'data-power': String(power) } : {}, radio, label));
    }
  }
}
