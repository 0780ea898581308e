// The alphabetical order of a language, which must be the program's: a phone's board stands as the printed one does.

/** @import { Strings } from '../base/collections.js' */

/** Chrome has no order for these languages. Each letter here is one of its own, and comes just after the one before it. */
const LETTERS = /** @type {Strings} */ ({
  be: 'е<ё у<ў',
  eo: 'c<ĉ g<ĝ h<ĥ j<ĵ s<ŝ u<ŭ',
  is: 'a<á d<ð e<é i<í o<ó u<ú y<ý z<þ<æ<ä<ö<ø<å',
  mk: 'д<ѓ т<ќ',
  sq: 'c<ç d<dh e<ë g<gj l<ll n<nj r<rr s<sh t<th x<xh z<zh',
});
/** This comes after every letter, in every language. */
const LAST = '\uffff';

/**
 * A function that respells words so that the general order suits them.
 * @type {(rules: string) => (word: string) => string}
 */
function respeller(rules) {
  const spellings = new Map();
  for (const [base, ...letters] of rules.split(' ').map((rule) => rule.split('<'))) {
    letters.forEach((letter, index) => spellings.set(letter, base + LAST.repeat(index + 1)));
  }
  const pattern = new RegExp([...spellings.keys()].join('|'), 'gi');
  return (word) => word.replace(pattern, (letter) => spellings.get(letter.toLowerCase()));
}

/**
 * A function that compares two words. With `numeric`, 2 comes before 10.
 * @type {(lang: string, numeric: boolean) => (a: string, b: string) => number}
 */
export function of(lang, numeric) {
  const rules = LETTERS[lang.split('-')[0]] || '';
  // Like Russian, the other languages in Cyrillic put that script before Latin.
  const { compare } = new Intl.Collator([lang, /\p{Script=Cyrillic}/u.test(rules) ? 'ru' : 'en'], { numeric });
  if (!rules || Intl.Collator.supportedLocalesOf(lang).length) return compare;
  const respelt = respeller(rules);
  return (a, b) => compare(respelt(a), respelt(b));
}
