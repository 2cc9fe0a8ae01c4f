/** @file Offers the cases of a judge text, and holds answers against those that came with it. */
import { CallError } from '../api.js';
import { element, onPress, setText, whenChanged } from '../dom.js';
import { explain } from '../problems.js';
import { alike } from '../store.js';
import { counted, sentence } from '../words.js';

/**
 * @typedef {object} JudgeCase
 * @property {number} case from 1
 * @property {any} [request]
 * @property {any} [result] only of a program's check, like `matches`
 * @property {import('../api.js').Problem} [problem]
 * @property {string} [expected]
 * @property {boolean} [matches]
 *
 * @typedef {{wrong: number, smallestWrong?: number, warnings: {detail: string}[]}} Summary of a program's check
 * @typedef {{cases: JudgeCase[], summary?: Summary}} Report
 * @typedef {import('../score.js').Score} Score
 *
 * @typedef {object} Judge
 * @property {string} name of the judge's problem
 * @property {string} sample a short input
 * @property {(request: any) => object} puzzleOf throws for a case that the page cannot draw
 * @property {(result: any) => number | string} answerOf what the judge expects a program to print
 * @property {(request: any) => string} textOf a case as the judge writes it
 * @property {() => unknown} ask asks the judge's question of the puzzle on show
 */

/** More would push the right answer out of sight. */
const LONGEST_PRINTED = 12;

/**
 * @param {import('../panel.js').AnyPanel} panel
 * @param {Judge} judge
 * @returns {(report: Report) => void} puts a report's most telling case on show
 */
export function offerCases(panel, judge) {
  const { store } = panel;
  const picker = panel.field('case');

  /** @param {number} number */
  function open(number) {
    const judgeCase = /** @type {Report} */ (store.desk.report).cases[number - 1];
    try {
      if (!judgeCase.request) {
        throw new CallError(judgeCase.problem ?? {});
      }
      panel.open(judge.puzzleOf(judgeCase.request), judgeCase);
      if (judgeCase.result) {
        judge.ask();
      }
    } catch (failure) {
      panel.work.warn(`Case ${number} cannot be shown. ${explain(failure, panel)}`);
      store.update({});
    }
  }

  const drawReport = whenChanged((/** @type {Report | undefined} */ report) => {
    const { cases = [] } = report ?? {};
    panel.part('cases').hidden = !report;
    panel.part('alone').hidden = !report?.summary;
    picker.replaceChildren(element('option', { value: '0', disabled: '' }, 'Pick a case'));
    picker.append(...cases.map((each) => element('option', { value: String(each.case) }, labelOf(each, cases.length))));
    panel.part('summary').textContent = report ? verdictOf(report) : '';
  });
  store.watch(() => {
    const { report } = store.desk;
    const { judgeCase } = store.state;
    // Undo may bring back a case of an earlier text.
    const listed = judgeCase && alike(report?.cases[judgeCase.case - 1], judgeCase) ? judgeCase : undefined;
    drawReport(report);
    picker.value = String(listed?.case ?? 0);
    const { request } = listed ?? report?.cases[(report.summary?.smallestWrong ?? 1) - 1] ?? {};
    panel.field('alone-text').value = request ? `1\n${judge.textOf(request)}\n` : '';
    panel.part('comparison').dataset.wrong = String(listed?.matches === false);
    setText(panel.part('comparison'), comparison(listed, judge));
  });
  picker.addEventListener('change', () => open(Number(picker.value)));
  onPress(panel.part('dismiss'), () => {
    store.update({ judgeCase: undefined });
    store.set({ report: undefined });
    panel.part('solve').focus();
  });

  return (report) => {
    store.set({ report });
    open(report.summary?.smallestWrong ?? 1);
    picker.focus();
    picker.closest('.stage')?.scrollIntoView({ block: 'nearest' });
  };
}

/**
 * What a program's check found, with every warning.
 * @param {Report} report
 */
export function verdictOf({ cases, summary }) {
  if (!summary) {
    return '';
  }
  const { wrong, smallestWrong, warnings } = summary;
  const judged = cases.filter(({ matches }) => matches !== undefined).length;
  const unchecked =
    judged === 0 ? 'No case could be checked.' : `Only ${judged} of ${cases.length} cases could be checked.`;
  const layout = warnings.length > 0 ? ', but the judge may not accept it' : '';
  const right = judged < cases.length ? unchecked : `Right in ${judged} of ${counted(judged, 'case')}${layout}.`;
  const verdict = wrong
    ? `Wrong in ${wrong} of ${counted(judged, 'case')}. The smallest is case ${smallestWrong}.`
    : right;
  return [verdict, ...warnings.map(({ detail }) => sentence(detail))].join(' ');
}

/**
 * @param {JudgeCase} judgeCase
 * @param {number} cases
 */
function labelOf({ case: number, matches, expected }, cases) {
  if (matches !== undefined) {
    return `Case ${number}, ${matches ? 'right' : 'wrong'}`;
  }
  return `Case ${number} of ${cases}${expected === undefined ? '' : `, expects ${expected}`}`;
}

/**
 * @param {JudgeCase | undefined} judgeCase
 * @param {Judge} judge
 */
function comparison(judgeCase, { answerOf }) {
  if (!judgeCase?.result) {
    return '';
  }
  const printed = judgeCase.expected || 'no answer';
  const short = printed.length > LONGEST_PRINTED ? `${printed.slice(0, LONGEST_PRINTED)}…` : printed;
  return `Your program: ${short}. Right answer: ${answerOf(judgeCase.result)}.`;
}

/**
 * A program's answer has its own place, above the score.
 * @param {Score} score
 * @param {number | bigint} answer what the score says, proven
 * @param {JudgeCase} [judgeCase]
 * @returns {Score}
 */
export function checked(score, answer, judgeCase) {
  const expected = judgeCase?.expected;
  if (expected === undefined || judgeCase?.result) {
    return score;
  }
  return /^\d+$/.test(expected) && BigInt(expected) === BigInt(answer)
    ? { ...score, note: `As the pasted text expects. ${score.note}` }
    : { ...score, tone: 'warning', note: `The pasted answer, ${expected}, differs. ${score.note}` };
}
