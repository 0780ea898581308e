// Which clues a puzzle is made from. It follows `src/job/clues.rs`.

import { DATA } from '../base/data.js';
import { loadBuiltIn } from '../base/load.js';
import { Problem } from '../base/problem.js';
import * as Books from '../game/puzzle/book.js';

/** @import { NamedList, OptionValues } from '../base/data.js' */
/** @import { Book } from '../game/puzzle/book.js' */
/** @import { Entry } from '../words/list.js' */

const FEWEST_CLUES = 2;

/** @param {Entry[]} list */
function ofTable(list) {
  const book = Books.ofTable(list);
  const count = book.hands[0].length;
  if (count < FEWEST_CLUES) throw new Problem('few_clues', { count, need: FEWEST_CLUES }).at('words');
  if (list.every(({ face, clues = [] }) => clues.every((clue) => clue === face.gloss))) throw new Problem('clue_shown').at('words');
  return book;
}

/** @type {(named: NamedList[]) => Promise<Book>} */
function written([list, ...others]) {
  if (list.book && !others.length) return loadBuiltIn(`clues/${list.book}`);
  const choices = DATA.lists.filter((each) => each.book).map(({ title }) => title).join(' · ');
  throw new Problem('no_book', { lists: choices }).at('list');
}

/**
 * The book for `list`, which is made of `named` and any own words.
 * @type {(options: OptionValues, list: Entry[], named: NamedList[]) => Promise<Book>}
 */
export async function bookFor({ words, clues }, list, named) {
  if (words && clues) return ofTable(list);
  if (!words && !clues) return written(named);
  throw new Problem('no_clues').at('words');
}
