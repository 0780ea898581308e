// The clues and answers of a puzzle from a built-in book. It follows `src/game/puzzle/written.rs`, and is frozen.

import * as Draw from '../draw.js';
import * as Id from '../id.js';
import * as Books from './book.js';
import * as Drafts from './draft.js';

/** @import { Dice } from '../draw.js' */
/** @import { GameId } from '../id.js' */
/** @import { Book, BookClue } from './book.js' */
/** @import { Line } from './draft.js' */
/** @import { Difficulty } from './levels.js' */

/** @typedef {{ word: number, clue: BookClue, lure: BookClue }} Trap An answer by a second meaning that is a plain fit of the lure. */

/** This decides which hand a series starts with, at every level. */
const HAND_STREAM = 6;
const FEWEST_ANSWERS = 2;

/** @type {(hand: BookClue[]) => Trap[]} */
const allTraps = (hand) =>
  hand.flatMap((clue) => clue.second.flatMap((word) => hand.filter(({ plain }) => plain.includes(word)).map((lure) => ({ word, clue, lure }))));

/**
 * The traps of one puzzle, and its clues in the order of the sheet.
 * @type {(hand: BookClue[], deck: Trap[], level: Difficulty, dice: Dice) => { traps: Trap[], clues: BookClue[] } | undefined}
 */
function choose(hand, deck, level, dice) {
  let [traps, clues] = /** @type {[Trap[], BookClue[]]} */ ([[], []]);
  while (traps.length < level.traps) {
    const trap = dice.take(deck);
    if (!trap) return undefined;
    const joined = [...new Set([...clues, trap.clue, trap.lure])];
    if (joined.length <= level.clues && traps.every(({ word }) => word !== trap.word)) [traps, clues] = [[...traps, trap], joined];
  }
  const others = hand.filter((clue) => !clues.includes(clue));
  while (clues.length < level.clues) clues.push(/** @type {BookClue} */ (dice.take(others)));
  return { traps, clues: dice.shuffle(clues) };
}

/**
 * In how many ways each of `words` can go to a clue that it fits, when each clue takes its number of them.
 * @type {(words: number[], clues: BookClue[], numbers: number[]) => number}
 */
function solutions([word, ...rest], clues, numbers) {
  if (word === undefined) return 1;
  let found = 0;
  for (const [index, clue] of clues.entries()) {
    if (numbers[index] && Books.fits(clue, word)) found += solutions(rest, clues, numbers.map((number, at) => number - Number(at === index)));
  }
  return found;
}

/** @type {(hand: BookClue[], deck: Trap[], level: Difficulty, dice: Dice) => Line[] | undefined} */
function attempt(hand, deck, level, dice) {
  const chosen = choose(hand, deck, level, dice);
  if (!chosen) return undefined;
  const { traps, clues } = chosen;
  if (traps.some(({ word }) => clues.some(({ near }) => near.includes(word)))) return undefined;
  const lines = Drafts.lines(clues);
  const nextKinds = (/** @type {Line} */ line) => level.fits[line.answers.length] || [];
  for (const line of lines) {
    line.answers = traps.filter(({ clue }) => clue === line.clue).map(({ word }) => word);
    while (line.answers.length < FEWEST_ANSWERS) {
      if (Drafts.grow(line, nextKinds(line), dice) === undefined) return undefined;
    }
  }
  while (Drafts.answers(lines).length < level.answers) {
    const line = dice.take(lines.filter((each) => nextKinds(each).some((kind) => each[kind].length)));
    if (!line) return undefined;
    Drafts.grow(line, nextKinds(line), dice);
  }
  const secondMeanings = lines.flatMap(({ clue, answers }) => answers.filter((word) => clue.second.includes(word)));
  const isFair = solutions(Drafts.answers(lines), clues, lines.map(({ answers }) => answers.length)) === 1;
  return isFair && secondMeanings.length >= level.secondMeanings ? lines : undefined;
}

/** @type {(book: Book, id: GameId, level: Difficulty, dice: Dice) => Line[]} */
export function lines({ hands }, id, level, dice) {
  const count = hands.length;
  const turn = Id.day(id) ?? id.number + Draw.dice(id, HAND_STREAM, 0).below(count);
  // A date before 1970 has a negative turn.
  const hand = hands[((turn % count) + count) % count];
  const traps = allTraps(hand);
  let lines;
  while (!lines) lines = attempt(hand, [...traps], level, dice);
  return lines;
}
