// Guesses the old code page of a list. The program has a library for this; here, each one is tried and judged.

import { countOf, howMany, range } from '../base/collections.js';
import { DATA } from '../base/data.js';
import * as Signs from './signs.js';

/** The letters beyond ASCII of the languages that each Latin code page was made for. */
const LATIN = {
  'windows-1252': ['äöüßé', 'àâæçéèêëîïôœùûüÿ', 'áéíóúñü¿¡', 'àèéìòù', 'áàâãçéêíóôõúü', 'åäöé', 'æøåé', 'áðéíóúýþæö'],
  'windows-1250': ['ąćęłńóśźż', 'áčďéěíňóřšťúůýž', 'áéíóöőúüű', 'áäčďéíĺľňóôŕšťúýž', 'čćđšž', 'ăâîşţ'],
  'iso-8859-2': ['ąćęłńóśźż', 'áčďéěíňóřšťúůýž'],
  'windows-1254': ['çğıİöşüâî'],
  'windows-1257': ['ąčęėįšųūž', 'āčēģīķļņšūž', 'äöõüšž'],
};
/** For other alphabets: what a letter is, and the common ones, which make up about two thirds of a list. */
const CYRILLIC = { letter: /[а-яёєіїґ]/, common: 'аоеиінтсрклвп' };
const ALPHABETS = {
  'windows-1251': CYRILLIC,
  'koi8-u': CYRILLIC,
  ibm866: CYRILLIC,
  'iso-8859-5': CYRILLIC,
  'windows-1253': { letter: /[ά-ώ]/, common: 'αοιετρνκσςλάί' },
  'windows-1255': { letter: /[א-ת]/, common: 'יוהלרמתבאשנ' },
  'windows-1256': { letter: /[ء-يپچژگک]/, common: 'اليمونرةبتسقد' },
  'windows-874': { letter: /[ก-๎]/, common: 'านรกอเงมยลวดั่้' },
};
/** For code pages of two bytes a character: which are the everyday ones. Korean comes first, as it also reads as Chinese. */
const WIDE = {
  'euc-kr': /[가-힣]/,
  gbk: everyday('gbk', 0xb0, 0xd7, 0xa1),
  shift_jis: everyday('shift_jis', 0x82, 0x98, 0x40),
  'euc-jp': everyday('euc-jp', 0xa4, 0xcf, 0xa1),
  big5: everyday('big5', 0xa4, 0xc6, 0x40),
};
const PUNCTUATION = /[\u00a0«»„“”‘’•–—…،؛、，；・ー]/;

/**
 * The characters whose first byte is in a range, found when first needed.
 * @param {string} encoding
 * @param {number} first
 * @param {number} last
 * @param {number} trail The least second byte.
 */
function everyday(encoding, first, last, trail) {
  /** @type {Set<string> | undefined} */
  let characters;
  const pairs = () => range(last - first + 1).flatMap((lead) => range(255 - trail).flatMap((at) => [first + lead, trail + at, 10]));
  return {
    /** @param {string} character */
    test(character) {
      characters = characters || new Set(new TextDecoder(encoding).decode(new Uint8Array(pairs())));
      return /[ぁ-ヶ一-鿿]/.test(character) && characters.has(character);
    },
  };
}

/**
 * How likely `text` is to be a list in `encoding`, up to 1.
 * @param {string} encoding
 * @param {string} text
 */
function score(encoding, text) {
  const foreign = Array.from(text).filter((character) => character > '\x7f' && !PUNCTUATION.test(character));
  /** @param {(character: string) => boolean} test */
  const share = (test) => (foreign.length ? countOf(foreign, test) / foreign.length : 1);
  const oddities = (/** @type {RegExp} */ pattern) => howMany(text, pattern) / (foreign.length || 1);
  const capitalsInside = oddities(/\p{Ll}\p{Lu}/gu);
  const mixed = oddities(/[a-z][^\0-\x7f\P{L}]|[^\0-\x7f\P{L}][a-z]/giu);
  const latin = LATIN[/** @type {keyof LATIN} */ (encoding)];
  if (latin) {
    /** @param {string} letters */
    const isIn = (letters) => (/** @type {string} */ each) => letters.includes(each) || letters.includes(each.toLowerCase());
    // A list may borrow words from several of the code page's languages.
    const fit = 0.8 * share(isIn(latin.join(''))) + 0.2 * Math.max(...latin.map((letters) => share(isIn(letters))));
    return fit - capitalsInside - 2 * oddities(/[^\0-\x7f]{3}/g);
  }
  const alphabet = ALPHABETS[/** @type {keyof ALPHABETS} */ (encoding)];
  if (alphabet) {
    const common = share((each) => alphabet.common.includes(each.toLowerCase()));
    const misplaced = oddities(/[ךםןףץςة]\p{L}/gu);
    return 0.5 * share((each) => alphabet.letter.test(each.toLowerCase())) + 0.6 * Math.min(0.8, common) - capitalsInside - mixed - misplaced;
  }
  const wide = WIDE[/** @type {keyof WIDE} */ (encoding)];
  const kana = share((each) => /[ぁ-ヶ]/.test(each));
  return share((each) => wide.test(each)) - mixed - 5 * oddities(/\ufffd/g) + (kana > 0.2 ? 0.01 : 0);
}

/**
 * @param {Uint8Array} bytes
 * @param {string} lang Its own code pages go first, if they give its letters.
 */
export function guess(bytes, lang) {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 64);
  const sample = bytes.subarray(start, start + 16384);
  const { pages = [], letters = '' } = DATA.signs.code_pages.find(({ langs }) => langs.includes(lang)) || {};
  const isLetter = (/** @type {string} */ each) => each <= '\x7f' || PUNCTUATION.test(each) || Signs.pattern(letters).test(each.toLowerCase());
  const hinted = pages.filter((page) => Array.from(new TextDecoder(page).decode(sample, { stream: true })).every(isLetter));
  const scored = (hinted.length ? hinted : [LATIN, ALPHABETS, WIDE].flatMap(Object.keys)).map((encoding) => ({
    encoding,
    // The Western code page is by far the most common, so it wins a near tie.
    score: score(encoding, new TextDecoder(encoding).decode(sample, { stream: true })) + (encoding === 'windows-1252' ? 0.05 : 0),
  }));
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).encoding;
}
