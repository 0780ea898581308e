// The clues and answers of a puzzle from a user's table. It follows `src/game/puzzle/table.rs`, and is frozen.

import { range } from '../../base/collections.js';
import * as Draw from '../draw.js';
import * as Drafts from './draft.js';
import { withGaps } from './gap.js';
import * as Synonyms from './synonyms.js';

/** @import { Dealt } from '../deal.js' */
/** @import { Dice } from '../draw.js' */
/** @import { GameId } from '../id.js' */
/** @import { Supply } from '../supply.js' */
/** @import { Book, BookClue } from './book.js' */
/** @import { Line } from './draft.js' */
/** @import { Difficulty } from './levels.js' */

/** A clue has up to this many answers if the table has many groups, and if it has few. */
const ANSWERS_A_CLUE = { many: 3, few: 6 };
/** No more clues than this are tried, however long the table is. */
const MOST_TRIED = 40;

/** @type {(groups: BookClue[], level: Difficulty, dice: Dice) => Line[]} */
function chooseLines(groups, level, dice) {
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

/**
 * Whether a word on the board would do for a clue that it does not answer.
 * @type {(game: Dealt, supply: Supply, book: Book) => boolean}
 */
const hasSynonym = ({ cards, clues }, { list }, book) => clues.some(({ face, answers }) => {
  const keys = new Set(Synonyms.words(book, face.word).map((word) => list[word].key));
  return cards.some(({ key }) => keys.has(key) && !answers.includes(key));
});

/**
 * The puzzle at `id`. It is dealt without regard to synonyms first, so that a board that has none stays as it was printed.
 * @type {(id: GameId, level: Difficulty, supply: Supply, book: Book) => Dealt}
 */
export function deal(id, level, supply, book) {
  const [groups] = book.hands;
  const freshDice = () => Draw.dice(id, level.stream, id.number);
  const dealFrom = (/** @type {BookClue[]} */ deck) => {
    const dice = freshDice();
    return Drafts.finish(chooseLines(deck, level, dice), supply, level.board, dice);
  };
  let game = dealFrom(groups);
  if (hasSynonym(game, supply, book)) {
    // The same dice try the same groups, so only those need their stricter form.
    const dice = freshDice();
    const indexes = range(groups.length);
    const tried = new Set(range(Math.min(MOST_TRIED, groups.length)).map(() => dice.take(indexes)));
    const second = dealFrom(groups.map((group, at) => (tried.has(at) ? Synonyms.stricter(book, group) : group)));
    const skipped = new Set([...game.skipped, ...second.skipped]);
    game = { ...second, skipped: supply.skip.filter((key) => skipped.has(key)) };
  }
  const clues = game.clues.map((clue) => ({ ...clue, face: { ...clue.face, word: withGaps(clue.face.word, clue.answers) } }));
  return { ...game, clues, isMatching: clues.every(({ answers }) => answers.length === 1) };
}
