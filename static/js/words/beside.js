// The columns beside the words that are printed with them: second lines and clues. It follows `src/words/beside.rs`.

import { DATA } from '../base/data.js';
import * as Characters from './characters.js';
import * as WordList from './list.js';
import { Note } from './notes.js';

/** @import { Notes, Snippet } from './notes.js' */

/** @typedef {{ glosses?: Map<string, string>, clues?: Map<string, string[]> }} Besides What stands beside some words, by their keys. */
/** @typedef {Record<'gloss' | 'clues', Map<number, string>>} BesideCells The cells of those columns, by line. */

/**
 * Each word's key with the clean cell on its line, if that is filled.
 * @type {(words: Snippet[], cells: Map<number, string>) => [string, string][]}
 */
function found(words, cells) {
  return (cells.size ? words : []).flatMap(({ line, text }) => {
    const cell = WordList.clean(Characters.withoutUnseen(cells.get(line) || '')).replace(/[\p{Cc}\ufffd]/gu, '');
    return cell && !Characters.isPiledUp(cell) ? [[WordList.key(text), cell]] : [];
  });
}

/**
 * Cuts each text to `most` characters, with a `note` of how many were longer.
 * @type {(pairs: [string, string][], most: number, note: (count: number) => Note, notes: Notes) => [string, string][]}
 */
function cutShort(pairs, most, note, notes) {
  const long = pairs.filter(([, text]) => Array.from(text).length > most);
  for (const pair of long) pair[1] = `${Array.from(pair[1]).slice(0, most - 1).join('')}…`;
  if (long.length) notes.say(note(long.length));
  return pairs;
}

/**
 * The clues of each key together.
 * @param {[string, string][]} pairs
 */
function gathered(pairs) {
  /** @type {Map<string, string[]>} */
  const clues = new Map(pairs.map(([key]) => [key, []]));
  for (const [key, clue] of pairs) clues.get(key)?.push(clue);
  return clues;
}

/** The columns of the second lines and of the clues in a table that a link carries. */
export const LINKED_GLOSS = '2';
export const LINKED_CLUES = '3';

/** @type {(words: Snippet[], cells: BesideCells, notes: Notes) => Besides} */
export function of(words, cells, notes) {
  const { glossChars, clueChars } = DATA.limits;
  const clues = gathered(cutShort(found(words, cells.clues), clueChars, Note.cutClues, notes));
  const firstGlosses = new Map(found(words, cells.gloss).reverse());
  return { clues, glosses: new Map(cutShort([...firstGlosses], glossChars, Note.cutGlosses, notes)) };
}

/**
 * A word keeps its first second line, and all of its clues.
 * @param {Besides[]} all
 * @returns {Required<Besides>}
 */
export function merge(all) {
  const clues = all.flatMap((each) => [...(each.clues || [])]);
  return {
    glosses: new Map(all.flatMap((each) => [...(each.glosses || [])]).reverse()),
    clues: gathered(clues.flatMap(([key, texts]) => texts.map((text) => /** @type {[string, string]} */ ([key, text])))),
  };
}
