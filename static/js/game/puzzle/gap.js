// A gap where a user's clue would print its own answer. It follows `src/game/puzzle/gap.rs`, which explains each number.

import { DATA } from '../../base/data.js';
import * as WordList from '../../words/list.js';
import * as Wording from './wording.js';

const GAP = '_____';
const SHORTEST_NOUN = 2;
const DOUBLING = ['ed', 'ing'];
const SHORTEST_LATER_SENSE = 4;
const KANA = /^[ぁ-ゖ]/;

/**
 * A word in lower case, without the dots that a plural or a capital may add.
 * @param {string} word
 */
const folded = (word) => WordList.key(word).replace(/ä/g, 'a').replace(/ö/g, 'o').replace(/ü/g, 'u').replace(/ё/g, 'е').replace(/\u0307/g, '');

/** @param {string} text */
const foldedWords = (text) => Wording.words(text).map((word) => folded(word.text));

/**
 * The rows of words that give away the entry with this key.
 * @param {string} key
 */
function phrasesOf(key) {
  const phrases = [foldedWords(key)];
  for (const [index, sense] of Wording.senses(key).parts.entries()) {
    if (index > 0 && new TextEncoder().encode(sense).length < SHORTEST_LATER_SENSE) continue;
    const words = foldedWords(sense);
    phrases.push(words, Wording.withoutArticle(words));
    // A Japanese verb or adjective changes its last kana.
    if (words.length && KANA.test(words[words.length - 1]) && !KANA.test(words[0])) phrases.push(words.slice(0, -1));
  }
  return phrases.filter((phrase) => phrase.length);
}

/**
 * If `found` is a form of `word`, the ending of it that stays after the gap, which is mostly empty.
 * @type {(word: string, found: string, isNoun: boolean) => string | undefined}
 */
function formOf(word, found, isNoun) {
  if (found === word || DOUBLING.some((ending) => found === word + word.slice(-1) + ending)) return '';
  for (const endings of DATA.spelling.endings) {
    const shortest = isNoun ? Math.min(endings.stem, SHORTEST_NOUN) : endings.stem;
    for (const from of endings.from.replace('-', '').split(' ').filter((each) => word.endsWith(each))) {
      const stem = word.slice(0, word.length - from.length);
      const ending = found.slice(stem.length);
      const isForm = found.startsWith(stem) && Array.from(stem).length >= shortest && Wording.isListed(endings.to, ending || '-');
      if (isForm) return endings.stays ? ending : '';
    }
  }
  return undefined;
}

/**
 * Whether a sense of `clue` is nothing but one of `phrases`, as the translation of Hotel is.
 * @type {(clue: string, phrases: string[][]) => boolean}
 */
function isCognate(clue, phrases) {
  const senses = Wording.senses(WordList.key(clue)).parts.map(foldedWords).flatMap((words) => [words, Wording.withoutArticle(words)]);
  return senses.some((words) =>
    phrases.some((phrase) => phrase.length === words.length && phrase.every((word, at) => formOf(word, words[at], true) !== undefined)));
}

/**
 * `clue` with a gap for each of the entries with the keys `answers`, in any of their forms.
 * @type {(clue: string, answers: string[]) => string}
 */
export function withGaps(clue, answers) {
  const phrases = answers.flatMap(phrasesOf).sort((a, b) => b.length - a.length);
  if (isCognate(clue, phrases)) return clue;
  const places = Wording.words(clue);
  const found = foldedWords(clue);
  /** @type {(word: string, at: number) => string | undefined} */
  const formAt = (word, at) => (at < found.length ? formOf(word, found[at], at > 0 && /^\p{Uppercase}/u.test(places[at].text)) : undefined);
  let shown = '';
  let copied = 0;
  for (const [first, { start }] of places.entries()) {
    const phrase = start >= copied && phrases.find((words) => words.every((word, at) => formAt(word, first + at) !== undefined));
    if (!phrase) continue;
    const last = first + phrase.length - 1;
    shown += clue.slice(copied, start) + GAP + formAt(phrase[phrase.length - 1], last);
    copied = places[last].end;
  }
  return shown + clue.slice(copied);
}
