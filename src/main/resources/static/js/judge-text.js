/** @file Has the service read pasted judge text, and offers its cases. */
import { byId, element, inputById, onPress } from './dom.js';
import { fieldPlace } from './faults.js';

/**
 * @param {string} puzzle
 * @param {import('./work.js').Work} work
 * @param {(request: any) => void} open throws a RangeError for a case that is too large to draw
 */
export function offerJudgeText(puzzle, work, open) {
  const text = inputById(`${puzzle}-text`);
  const picker = inputById(`${puzzle}-case`);
  const place = { ...fieldPlace(text), name: '' };
  /** @type {{case: number, request: object, expected?: string}[]} */
  let cases = [];

  function openPicked() {
    try {
      open(cases[Number(picker.value)].request);
    } catch (failure) {
      if (!(failure instanceof RangeError)) {
        throw failure;
      }
      work.faults.clear();
      work.faults.mark(place, failure.message);
    }
  }

  /** @param {import('./job.js').Job} job */
  async function read(job) {
    picker.hidden = true;
    ({ cases } = await job.json({ route: `${puzzle}/judge/report?solve=false`, body: text.value }));
    const options = document.createDocumentFragment();
    cases.forEach(({ case: number, expected }, index) => {
      const label = `Case ${number} of ${cases.length}${expected === undefined ? '' : `, expects ${expected}`}`;
      options.append(element('option', { value: String(index) }, label));
    });
    picker.replaceChildren(options);
    picker.hidden = false;
    openPicked();
  }

  onPress(byId(`${puzzle}-read`), () => work.run('Reading', read, () => place));
  picker.addEventListener('change', openPicked);
}
