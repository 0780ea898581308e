// The strings of each language, and each language's capitals.

import * as Dom from '../base/dom.js';
import { SITE, loadBuiltIn } from '../base/load.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Values } from '../base/problem.js' */

/** A site without the generator has only some languages, and its pages name them. */
const OFFERED = document.documentElement.dataset.languages?.split(' ');
/** @type {{ code: string, name: string, direction: string, also: string[] }[]} */
const LANGUAGES = SITE.languages.filter((/** @type {{ code: string }} */ { code }) => OFFERED?.includes(code) ?? true);
/** The strings of the languages that have loaded. Each language's come in a script of their own. */
const loaded = /** @type {Record<string, Strings>} */ ({});

/**
 * The locale for a language tag, in any case. Its last parts are dropped until one fits, so `pt-BR` gives `pt`.
 * @param {string} tag
 */
export function find(tag) {
  for (const parts = tag.trim().toLowerCase().split(/[-_]/); parts.length; parts.pop()) {
    const found = LANGUAGES.find(({ code, also }) => [code, ...also].some((each) => each.toLowerCase() === parts.join('-')));
    if (found) return found;
  }
  return undefined;
}

/**
 * The code of that locale, or else of English.
 * @type {(tag: string) => string}
 */
export const closest = (tag) => find(tag)?.code || 'en';

/**
 * The entries of a menu of languages, each under its own name.
 * @type {(codes?: string[]) => HTMLOptionElement[]}
 */
export function options(codes = LANGUAGES.map(({ code }) => code)) {
  const options = codes.map((code) => Dom.make('option', { value: code, lang: code }, find(code)?.name || code));
  return options.sort((a, b) => a.text.localeCompare(b.text, 'en'));
}

/** @param {string} code */
export async function load(code) {
  loaded[code] = await loadBuiltIn(`locales/${code}`);
}

/**
 * The strings of a language that has loaded, with their fields still to be filled.
 * @param {string} code
 */
export const unfilled = (code) => loaded[code];

/**
 * A string with its fields filled, or empty text if a value is missing.
 * @type {(text: string, code: string, values: Values, figure?: (number: number) => string) => string}
 */
export function fill(text, code, values, figure = String) {
  let complete = true;
  const filled = text.replace(/\{([^}]*)\}/g, (_, /** @type {string} */ field) => {
    const [name, ...forms] = field.split('|');
    const value = values[name];
    complete = complete && value !== undefined;
    if (typeof value !== 'number') return value || '';
    const form = (/** @type {string} */ category) => forms.find((each) => each.startsWith(`${category}:`))?.slice(category.length + 1);
    return (form(new Intl.PluralRules(code).select(value)) ?? form('other') ?? '#').replace(/#/g, figure(value));
  });
  return complete ? filled : '';
}

/**
 * All the strings of a language that has loaded, with `numbers` filled in.
 * @type {(code: string, numbers: Values) => Strings}
 */
export const strings = (code, numbers) => Object.fromEntries(Object.entries(loaded[code]).map(([key, text]) => [key, fill(text, code, numbers)]));

/**
 * Gives a capital to a word that has none and begins with a letter.
 * @param {string} word
 * @param {string} lang
 */
export function title(word, lang) {
  // Georgian has capitals, but never to begin a word.
  if (!/^(?!\p{Script=Georgian})\p{Lowercase}/u.test(word) || /\p{Uppercase}/u.test(word)) return word;
  if (/^nl\b/.test(lang) && word.startsWith('ij')) return `IJ${word.slice(2)}`;
  const [first, ...rest] = word;
  // The capital of ß or a ligature is two letters, of which one stays small.
  const [capital, ...small] = /^(tr|az)\b/.test(lang) ? first.toLocaleUpperCase(lang) : first.toUpperCase();
  return capital + small.join('').toLowerCase() + rest.join('');
}

/**
 * Words respelt for print. Those that would then look alike stay as they are.
 * @param {string[]} words
 * @param {string} style
 * @param {string} lang
 */
export function inCase(words, style, lang) {
  if (style === 'as-is') return words;
  const printed = words.map((word) => {
    if (style === 'title') return title(word, lang);
    return style === 'upper' ? word.toLocaleUpperCase(lang) : word.toLocaleLowerCase(lang);
  });
  return printed.map((word, index) => (printed.indexOf(word) === printed.lastIndexOf(word) ? word : words[index]));
}
