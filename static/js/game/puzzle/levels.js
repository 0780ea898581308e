// From an id and a clue book to a puzzle for one. It follows `src/game/puzzle/mod.rs`, which explains each number, and is frozen.

import * as Draw from '../draw.js';
import * as Drafts from './draft.js';
import * as TablePuzzle from './table.js';
import * as WrittenPuzzle from './written.js';

/** @import { Dealt } from '../deal.js' */
/** @import { GameId } from '../id.js' */
/** @import { Supply } from '../supply.js' */
/** @import { Book } from './book.js' */
/** @import { FitKind } from './draft.js' */

/**
 * @typedef {Record<'stream' | 'board' | 'clues' | 'answers' | 'secondMeanings' | 'traps' | 'tableClues' | 'tableAnswers', number>
 *   & { fits: FitKind[][] }} Difficulty What a level asks of a puzzle.
 */

/** @type {Record<string, Difficulty>} */
export const LEVELS = {
  easy: {
    stream: 3, board: 16, clues: 4, answers: 10, secondMeanings: 0, traps: 0, tableClues: 8, tableAnswers: 10,
    fits: [['plain'], ['plain'], ['plain'], ['plain']],
  },
  medium: {
    stream: 4, board: 25, clues: 5, answers: 15, secondMeanings: 5, traps: 0, tableClues: 10, tableAnswers: 15,
    fits: [['second'], ['plain'], ['plain'], ['plain']],
  },
  hard: {
    stream: 5, board: 25, clues: 5, answers: 15, secondMeanings: 8, traps: 3, tableClues: 12, tableAnswers: 20,
    fits: [['second'], ['second', 'plain'], ['plain', 'second'], ['second', 'plain']],
  },
};

/** @type {(id: GameId, level: Difficulty, supply: Supply) => Dealt} */
export function deal(id, level, supply) {
  const book = /** @type {Book} */ (supply.book);
  if (book.is_table) return TablePuzzle.deal(id, level, supply, book);
  const dice = Draw.dice(id, level.stream, id.number);
  return Drafts.finish(WrittenPuzzle.lines(book, id, level, dice), supply, level.board, dice);
}
