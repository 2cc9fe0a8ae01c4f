/** @file The calendar's date, which takes the place of the board's size. */
import { calendarBoard, dayOf } from './calendar.js';
import { changed } from './puzzle.js';

/** The board has no year, and this one has every day. */
const LEAP_YEAR = 2028;

const twoDigits = (/** @type {number} */ part) => String(part).padStart(2, '0');

/** @param {import('./panel.js').TilingsPanel} panel */
export function offerDate(panel) {
  const { store } = panel;
  const field = panel.field('date');
  const typed = () => {
    const [year, month, day] = field.value.split('-').map(Number);
    return { year, month, day };
  };

  function draw() {
    const { board, calendar } = store.puzzle;
    panel.part('fields').classList.toggle('dated', calendar);
    const { month, day } = dayOf(board);
    if (calendar && (typed().month !== month || typed().day !== day)) {
      const years = [typed().year || new Date().getFullYear(), LEAP_YEAR];
      const year = years.find((each) => new Date(each, month - 1, day).getDate() === day);
      field.value = year ? [String(year).padStart(4, '0'), twoDigits(month), twoDigits(day)].join('-') : '';
      if (!year && month && day) {
        panel.work.say('That month has no such day, but the board can still be solved.');
      }
    }
  }

  field.addEventListener('input', () => {
    if (field.value) {
      store.edit({ puzzle: changed(store.puzzle, { board: calendarBoard(typed()) }) });
    }
  });
  field.addEventListener('blur', draw);
  store.onEdit(draw);
}
