// How far the reader has come with each puzzle, from what this browser has saved.

import * as Dom from '../../base/dom.js';
import * as Id from '../../game/id.js';
import * as Language from '../../locale/language.js';
import * as Saved from '../saved.js';

/** @typedef {'' | 'half_done' | 'finished' | 'solved'} Progress A puzzle is only finished if some answer was shown. */

/** @type {(id: string, check: string) => string} */
export function savedAs(id, check) {
  const { series, number } = Id.parse(id);
  return `puzzle:${series}-${number}:${check}`;
}

/** @type {(id: string, check: string) => Progress} */
export function of(id, check) {
  const { log, isOver } = Saved.loadPuzzle(savedAs(id, check));
  if (!isOver) return log.length ? 'half_done' : '';
  return log.some((step) => step?.type === 'reveal') ? 'finished' : 'solved';
}

/** Marks each puzzle that the page lists. */
export function mark() {
  for (const element of Dom.all('.progress')) {
    const progress = of(element.dataset.id || '', element.dataset.check || '');
    Object.assign(element, { className: `progress ${progress}`, textContent: progress && Language.say(`site_${progress}`) });
  }
}

/**
 * The newest puzzle breaks no streak while it can still be solved.
 * @param {Progress[]} all From the newest to the first.
 */
export function statistics(all) {
  const counted = ['', 'half_done'].includes(all[0]) ? all.slice(1) : all;
  const streaks = counted.map((progress) => (progress === 'solved' ? 's' : ' ')).join('').split(' ').map(({ length }) => length);
  return { played: all.filter(Boolean).length, solved: all.filter((progress) => progress === 'solved').length, streak: streaks[0], best_streak: Math.max(...streaks) };
}

/**
 * Calls `draw` whenever the page's language or the saved puzzles may have changed.
 * @param {() => void} draw
 */
export function follow(draw) {
  Language.onChange(draw);
  // A page that Back returns to is as it was left.
  window.addEventListener('pageshow', ({ persisted }) => persisted && draw());
  window.addEventListener('storage', draw);
}
