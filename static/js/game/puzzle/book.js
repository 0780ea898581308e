// A clue book, and the one that a user's table makes. It follows `src/game/puzzle/book.rs`.

import * as WordList from '../../words/list.js';
import * as Synonyms from './synonyms.js';

/** @import { Entry } from '../../words/list.js' */
/** @import { Sharing } from './synonyms.js' */

/** @typedef {{ text: string, plain: number[], second: number[], near: number[] }} BookClue Its words are places in the list. */
/** @typedef {{ hands: BookClue[][], name?: string, is_table: boolean, synonyms?: Sharing }} Book A puzzle takes its clues from one hand. */

/**
 * Entries that share a clue form a group. The groups are in the order of their first words.
 * @type {(list: Entry[]) => Book}
 */
export function ofTable(list) {
  const places = new Map(list.map(({ key }, place) => [key, [place]]));
  /** @type {Map<string, BookClue>} */
  const groups = new Map();
  for (const [place, { clues = [] }] of list.entries()) {
    for (const text of clues) {
      const key = WordList.key(text);
      const group = groups.get(key) || { text, plain: [], second: [], near: places.get(key) || [] };
      groups.set(key, group);
      if (group.plain[group.plain.length - 1] !== place) group.plain.push(place);
    }
  }
  const clues = [...groups.values()];
  return { hands: [clues], is_table: true, synonyms: Synonyms.among(clues) };
}

/** @type {(clue: BookClue, word: number) => boolean} */
export const fits = ({ plain, second }, word) => plain.includes(word) || second.includes(word);

/** @param {BookClue} clue */
export const words = ({ plain, second, near }) => plain.concat(second, near);
