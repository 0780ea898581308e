// The words of a user's clue, and the senses that it lists. It follows `src/game/puzzle/wording.rs`, which explains each number.

import { countOf } from '../../base/collections.js';
import { DATA } from '../../base/data.js';

/** @typedef {{ text: string, start: number, end: number }} Word */
/** @typedef {{ parts: string[], areSure: boolean }} Senses They are sure if each is surely a whole meaning. */

const COMMA = /[,/，、／،]/;
const SEPARATOR = /[,/，、／،;|；؛]/;
const SENTENCE_END = /[.!?。！？؟]$/;
const MOST_WORDS_A_SENSE = 4;
const LETTERS_A_WORD = 4;
const { articles, unspaced } = DATA.spelling;
const WORD = new RegExp(`[${unspaced}]\\p{M}*|(?:(?![${unspaced}])[\\p{L}\\p{N}\\p{M}])+`, 'gu');
const UNSPACED = new RegExp(`^[${unspaced}]`, 'u');
const REMARK = /[(（[][^)）\]]*[)）\]]/g;

/**
 * The words of `text`. In a script without spaces each letter is one, so a word is found there as a phrase is.
 * @type {(text: string) => Word[]}
 */
export const words = (text) => Array.from(text.matchAll(WORD), ({ 0: word, index = 0 }) => ({ text: word, start: index, end: index + word.length }));

/** @type {(list: string, item: string) => boolean} */
export const isListed = (list, item) => ` ${list} `.includes(` ${item} `);

/**
 * Lower-case words without the article or the "to" that they begin with, unless that is all that they are.
 * @param {string[]} all
 */
export const withoutArticle = (all) => (all.length > 1 && isListed(articles, all[0]) ? all.slice(1) : all);

/**
 * How many words lower-case `text` has, its article aside.
 * @param {string} text
 */
function length(text) {
  const all = withoutArticle(words(text).map((word) => word.text));
  const letters = countOf(all, (word) => UNSPACED.test(word));
  return all.length - letters + Math.ceil(letters / LETTERS_A_WORD);
}

/**
 * The senses that a clue or an entry lists, without remarks in brackets. A sentence is one sense.
 * @type {(key: string) => Senses}
 */
export function senses(key) {
  const bare = key.replace(REMARK, '');
  const parts = bare.split(SEPARATOR).map((part) => part.trim()).filter(Boolean);
  const hasRemark = bare !== key;
  if (parts.length === 1) return { parts, areSure: !hasRemark };
  const longest = Math.max(0, ...parts.map(length));
  // A number such as 1/2 or 1,000 is not parted.
  if (!parts.length || longest > MOST_WORDS_A_SENSE || /\d/.test(bare) || SENTENCE_END.test(key)) return { parts: [key], areSure: true };
  return { parts, areSure: !hasRemark && (longest <= 1 || !COMMA.test(bare)) };
}
