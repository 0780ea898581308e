// The score of a group's games so far. Each game's log begins with that of the games before it.

import * as Language from '../locale/language.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Move } from './moves.js' */

/** @type {(log: Move[]) => Move | undefined} */
const newest = (log) => log.filter(({ type }) => type === 'tally').pop();

/**
 * The tally with one more game's `result`, as a move that every phone makes alike. Its time counts the games, so that the
 * tally of a phone that missed some gives way.
 * @type {(log: Move[], result?: Record<string, number>) => Move[]}
 */
export function after(log, result) {
  const before = newest(log);
  if (!result) return before ? [before] : [];
  const sums = Object.entries(result).map(([name, count]) => [name, String(Number(before?.values?.[name] || 0) + count)]);
  return [{ type: 'tally', values: Object.fromEntries(sums), time: (before?.time || 0) + 1, by: 'tally' }];
}

/** @param {Move[]} log */
export function text(log) {
  const part = (/** @type {string[]} */ [name, count]) => `${Language.say(name === 'score' ? name : `play_tally_${name}`)}\u00a0\u2066${count.replace('-', '−')}\u2069`;
  const parts = Object.entries(newest(log)?.values || {}).map(part);
  return parts.length ? `${Language.say('play_tally')} ${parts.join(' · ')}` : '';
}
