/** @file Shows one answer: a headline figure, and what it is worth. */
import { element } from './dom.js';

/** @typedef {{tone: 'waiting' | 'plain' | 'exact' | 'unproven', headline: string, note: string}} Score */

/**
 * @param {HTMLElement} tile
 * @param {Score} score
 */
export function showScore(tile, { tone, headline, note }) {
  // A screen reader announces every rewrite, even one that changes nothing.
  if (tile.textContent !== headline + note) {
    tile.dataset.tone = tone;
    // A long number then wraps between its groups of digits.
    const groups = headline.split(/(?<=,)/).flatMap((group) => [group, element('wbr')]);
    tile.replaceChildren(element('strong', {}, ...groups), element('span', {}, note));
  }
}
