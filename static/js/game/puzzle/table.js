// The clues and answers of a puzzle from a user's table. It follows `src/game/puzzle/table.rs`, and is frozen.

import * as Drafts from './draft.js';

/** @import { Dice } from '../draw.js' */
/** @import { GameId } from '../id.js' */
/** @import { Book, BookClue } from './book.js' */
/** @import { Line } from './draft.js' */
/** @import { Difficulty } from './levels.js' */

/** A clue has up to this many answers if the table has many groups, and if it has few. */
const ANSWERS_A_CLUE = { many: 3, few: 6 };
/** No more clues than this are tried, however long the table is. */
const MOST_TRIED = 40;

/** @type {(book: Book, id: GameId, level: Difficulty, dice: Dice) => Line[]} */
export function lines({ hands: [groups] }, _id, level, dice) {
  const most = Math.min(ANSWERS_A_CLUE.few, Math.max(ANSWERS_A_CLUE.many, Math.ceil(level.tableAnswers / groups.length)));
  const count = (/** @type {Line} */ line) => Math.min(line.plain.length, most);
  const deck = [...groups];
  let lines = /** @type {Line[]} */ ([]);
  for (let tried = 0; tried < Math.min(MOST_TRIED, groups.length); tried++) {
    const trial = Drafts.lines([...lines.map(({ clue }) => clue), /** @type {BookClue} */ (dice.take(deck))]);
    if (trial.every(count)) lines = trial;
    if (lines.length === level.tableClues || lines.reduce((sum, line) => sum + count(line), 0) >= level.tableAnswers) break;
  }
  for (const line of lines) {
    for (let left = count(line); left > 0; left--) Drafts.grow(line, ['plain'], dice);
  }
  return lines;
}
