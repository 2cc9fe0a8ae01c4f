/** @file Shows one answer: a headline figure, and what it is worth. */
import { element } from './dom.js';

/** @typedef {{tone: 'waiting' | 'plain' | 'exact' | 'warning', headline: string, note: string}} Score */

/** Past this, the headline is set small and shares its line with the note, so that both fit. */
const LONG_HEADLINE = 50;

/**
 * @param {HTMLElement} tile
 * @param {Score} score
 */
export function showScore(tile, { tone, headline, note }) {
  // A screen reader announces every rewrite, even one that changes nothing.
  if (tile.textContent !== headline + note) {
    tile.dataset.tone = tone;
    tile.classList.toggle('long', headline.length > LONG_HEADLINE);
    // A long number then wraps between its groups of digits.
    const groups = (headline.match(/[^,]+,?/g) ?? []).flatMap((group) => [group, element('wbr')]);
    tile.replaceChildren(element('strong', {}, ...groups), element('span', {}, note));
  }
}
