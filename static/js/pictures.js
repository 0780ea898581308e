// The drawings that stand for emoji. It follows `src/pictures.rs`, and loads only the files that a job needs.

import { DATA } from './base/data.js';
import { loadBuiltIn } from './base/load.js';

/** @import { Strings } from './base/collections.js' */

const { files, languages } = DATA.pictures;
/** The drawings that have loaded, by their ids; and the ids of those that are defined in the page. */
const symbols = /** @type {Strings} */ ({});
const defined = new Set();

export const isEmoji = (/** @type {string} */ word) => /[^\0-\x7f]/.test(word) && !/[^\p{Extended_Pictographic}\p{Emoji_Component}]/u.test(word);
const idOf = (/** @type {string} */ word) => Array.from(word.replace(/\ufe0f/g, ''), (each) => each.codePointAt(0)?.toString(16)).join('-');
export const has = (/** @type {string} */ word) => isEmoji(word) && idOf(word) in symbols;

/**
 * The code of the language that `lang` names, if the pictures have names in it.
 * @param {string} lang
 */
export const language = (lang) => languages.find((code) => code.toLowerCase() === lang.trim().toLowerCase());

/** @param {Strings} drawings By their ids. */
export function add(drawings) {
  Object.assign(symbols, drawings);
}

/**
 * Loads the drawings of those `words` that have one.
 * @param {string[]} words
 */
export function load(words) {
  const wanted = new Set(words.filter((word) => isEmoji(word) && !has(word)).map((word) => idOf(word).split('-')[0].slice(0, -1)));
  return Promise.all(files.filter((file) => wanted.has(file)).map((file) => loadBuiltIn(`pictures/${file}`).then(add)));
}

/**
 * The name of each built-in picture in one language, if it has names.
 * @param {string} lang
 */
export async function names(lang) {
  const code = language(lang);
  return code ? new Map(Object.entries(/** @type {Strings} */ (await loadBuiltIn(`pictures/names-${code}`)))) : undefined;
}

/**
 * The id of the drawing for `word`, or empty text. The page then has that drawing, for `<use>` to refer to.
 * @param {string} word
 */
export function use(word) {
  if (!has(word)) return '';
  const id = idOf(word);
  if (!defined.has(id)) {
    // The markup is the program's own, and none of it is a user's.
    const { body } = new DOMParser().parseFromString(`<svg>${symbols[id]}</svg>`, 'text/html');
    document.querySelector('svg.symbols')?.append(...body.querySelectorAll('symbol'));
  }
  defined.add(id);
  return id;
}
