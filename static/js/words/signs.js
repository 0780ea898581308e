// The names and patterns in `src/words/signs.toml`, by which the reader knows things.

import { DATA } from '../base/data.js';
import * as WordList from './list.js';
import * as Split from './split.js';

/** A heading that is a phrase has at most this many words. */
const LONGEST_HEADING = 5;
/** @type {Map<string, RegExp>} */
const compiled = new Map();

/**
 * One of the patterns, compiled when it is first used. A leading `(?i)` makes it ignore case.
 * @param {string} source
 */
export function pattern(source) {
  const pattern = compiled.get(source) || new RegExp(source.replace('(?i)', ''), source.startsWith('(?i)') ? 'iu' : 'u');
  compiled.set(source, pattern);
  return pattern;
}

/**
 * What a heading says about its column, if it is one.
 * @param {string} cell
 */
export function heading(cell) {
  const name = Split.trimEnd(WordList.key(WordList.clean(cell.replace(/_/g, ' '))), /[:.：]/);
  const parts = name.split(' ');
  const isPhrase = (!/^\p{Lowercase}/u.test(cell) || cell.includes('_')) && parts.length <= LONGEST_HEADING;
  const names = isPhrase ? [name, ...parts] : [name];
  return /** @type {const} */ (['words', 'languages', 'others']).find((kind) => DATA.signs[kind].some((known) => names.includes(known)));
}
