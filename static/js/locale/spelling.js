// A language's tag, and the language that a list's letters show. It follows `src/locale/spelling.rs`, which explains each number.

import { countOf } from '../base/collections.js';
import { DATA } from '../base/data.js';

const MOST_SAMPLED = 1000;
const LEAST_LEAD = 2;
const WORDS_A_LEAD = 20;
/** A tag's language, script, region and variants, before any extensions. */
const TAG = /^([a-z]{2,3})(-[a-z]{4})?(-[a-z]{2}|-\d{3})?((?:-[a-z\d]{5,8}|-\d[a-z\d]{3})*)(?:-[a-z\d](?:-[a-z\d]{1,8})+)?$/;

/**
 * A tag in its usual case and without extensions, or empty text if `text` is none.
 * @param {string} text It is in lower case.
 */
export function languageTag(text) {
  const tag = text.replace(/_/g, '-');
  const [, language, script = '', region = '', variants = ''] = TAG.exec(tag) || [];
  try {
    Intl.getCanonicalLocales(tag);
  } catch {
    return '';
  }
  return language ? language + script.slice(0, 2).toUpperCase() + script.slice(2) + region.toUpperCase() + variants.split('-').sort().join('-') : '';
}

/**
 * The language that the letters of these lower-case words show, or else `sheetLang`.
 * @type {(words: string[], sheetLang: string) => string}
 */
export function languageShown(words, sheetLang) {
  const step = Math.ceil(words.length / MOST_SAMPLED);
  const sample = words.filter((_, at) => at % step === 0);
  const telling = sample.map((word) => word.replace(/[a-z]|[^\p{Alphabetic}¿¡]/gu, '')).filter(Boolean);
  const counts = new Map(DATA.spelling.languages.map(({ lang, letters, never }) => {
    const alphabet = new RegExp(`^(?:(?![${never}])[${letters}])+$`, 'u');
    return [lang, countOf(telling, (each) => alphabet.test(each))];
  }));
  const [best, most] = [...counts].reduce((first, next) => (next[1] > first[1] ? next : first));
  const lead = most - (counts.get(sheetLang) ?? counts.get(sheetLang.split('-')[0]) ?? 0);
  return lead >= LEAST_LEAD && lead * WORDS_A_LEAD >= sample.length && most * 2 > telling.length ? best : sheetLang;
}
