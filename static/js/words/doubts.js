// A last look at the words as they were read. It follows `src/words/doubts.rs`.

import { countOf } from '../base/collections.js';
import { DATA } from '../base/data.js';
import * as Language from '../locale/language.js';
import * as Characters from './characters.js';
import * as Notes from './notes.js';
import * as Signs from './signs.js';

/** A warning shows this many of its entries. */
const EXAMPLES = 3;
/** An entry in another script is doubted if it is one of at most this many, and of at most one in ten. */
const FEW = 3;

/** @type {(kind: string, entries: string[]) => string} */
function textOf(kind, entries) {
  return Language.say('note_doubt', { count: entries.length, what: Language.say(`doubt_${kind}`), examples: Notes.examples(entries, EXAMPLES) });
}

/**
 * The words that are not in the list's commonest script. Short forms such as DVD are at home in any list.
 * @param {string[]} words
 */
function inOtherScripts(words) {
  const scripts = words.map((word) => (/[a-z]$/.test(word) ? Characters.scriptOf('a') : Characters.scriptOf(word)));
  const uses = [...new Set(scripts)].filter(Boolean).map((script) => ({ script, count: countOf(scripts, (each) => each === script) }));
  const usual = uses.sort((a, b) => b.count - a.count)[0]?.script;
  const isShortForm = (/** @type {string} */ word) => /^\p{Uppercase}/u.test(word) && Characters.isCapitals(word);
  return words.filter((word, index) => scripts[index] && scripts[index] !== usual && !isShortForm(word) && Array.from(word).length > 1);
}

/**
 * The warnings, and the words that they are about.
 * @param {string[]} words
 * @param {string[]} [odd] Those of them that the program's reader found odd in their places.
 */
export function of(words, odd = []) {
  /** @type {{ kind: string, entries: string[] }[]} */
  const found = [];
  // In a list of numbers, dates or sums, digits and signs are the words.
  const isOfWords = countOf(words, Characters.hasLetter) * 10 >= words.length;
  let unusual = isOfWords ? words.filter((word) => /[^a-zA-Z]/.test(word) && !Signs.pattern(DATA.signs.year).test(word)) : [];
  for (const { kind, pattern, percent } of DATA.signs.doubts) {
    const raises = (/** @type {string} */ word) => Signs.pattern(pattern).test(word);
    const entries = unusual.filter(raises);
    if (!entries.length || entries.length * 100 < words.length * percent) continue;
    found.push({ kind, entries });
    unusual = unusual.filter((word) => !raises(word));
  }
  const named = new Set(found.flatMap(({ entries }) => entries));
  if (odd.some((word) => !named.has(word))) found.push({ kind: 'odd', entries: odd.filter((word) => !named.has(word)) });
  const strangers = inOtherScripts(words);
  if (strangers.length && strangers.length <= FEW && strangers.length * 10 <= words.length) {
    found.push({ kind: 'other-script', entries: strangers });
  }
  const warnings = found.map(({ kind, entries }) => textOf(kind, entries));
  return { warnings, doubtful: [...new Set(found.flatMap(({ entries }) => entries))] };
}
