// The clues of a user's table that share a sense. It follows `src/game/puzzle/synonyms.rs`, which explains each number.

import * as WordList from '../../words/list.js';
import * as Wording from './wording.js';

/** @import { Book, BookClue } from './book.js' */

/** @typedef {Map<string, { clue: BookClue, isSure: boolean }[]>} Sharing For each sense that is shared, its clues. */

const MOST_SHARING = 12;
const MOST_SENSES = 8;

/** @type {(clues: BookClue[]) => Sharing} */
export function among(clues) {
  /** @type {Sharing} */
  const sharing = new Map();
  for (const clue of clues) {
    const { parts, areSure } = Wording.senses(WordList.key(clue.text));
    for (const sense of new Set(parts.slice(0, MOST_SENSES))) {
      if (!sharing.has(sense)) sharing.set(sense, []);
      sharing.get(sense)?.push({ clue, isSure: areSure });
    }
  }
  return new Map([...sharing].filter(([, { length }]) => length > 1 && length <= MOST_SHARING));
}

/**
 * The words of those clues that share a sense with `text`, which is one of the book's.
 * @type {(book: Book, text: string) => number[]}
 */
export function words({ synonyms }, text) {
  const { parts, areSure } = Wording.senses(WordList.key(text));
  const sharing = parts.slice(0, MOST_SENSES).flatMap((sense) => synonyms?.get(sense) || []);
  return sharing.filter(({ clue, isSure }) => (areSure || isSure) && clue.text !== text).flatMap(({ clue }) => clue.plain);
}

/**
 * `clue` with those words among its near ones.
 * @type {(book: Book, clue: BookClue) => BookClue}
 */
export const stricter = (book, clue) => ({ ...clue, near: clue.near.concat(words(book, clue.text)) });
