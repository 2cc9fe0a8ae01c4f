/** @file The calendar's month and day, which take the place of the board's size. The board has no year. */
import { NumberField } from '../number-field.js';
import { calendarBoard, dayOf } from './calendar.js';
import { changed } from './puzzle.js';

/** @param {import('./panel.js').TilingsPanel} panel */
export function offerDate(panel) {
  const { store } = panel;
  for (const [part, last] of /** @type {const} */ ([
    ['month', 12],
    ['day', 31],
  ])) {
    new NumberField(panel, part, {
      value: () => dayOf(store.puzzle.board)[part] || undefined,
      range: () => [1, last],
      commit: (number, gesture) => {
        const { puzzle } = store.before(gesture);
        const board = calendarBoard({ ...dayOf(puzzle.board), [part]: number });
        store.edit({ puzzle: changed(puzzle, { board }) }, gesture);
      },
    });
  }
  // As in a browser's own date field, a month's second digit leads on to the day.
  const [month, day] = [panel.field('month'), panel.field('day')];
  month.addEventListener('input', (event) => {
    if (
      /** @type {InputEvent} */ (event).inputType === 'insertText' &&
      month.value.length === 2 &&
      month.validity.valid
    ) {
      day.focus();
      day.select();
    }
  });
  store.watch(() => panel.part('fields').classList.toggle('dated', store.puzzle.calendar));
}
