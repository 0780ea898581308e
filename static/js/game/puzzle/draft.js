// A puzzle in the making. It follows `src/game/puzzle/draft.rs`, and is frozen.

import { range } from '../../base/collections.js';
import * as WordList from '../../words/list.js';
import * as Deal from '../deal.js';
import * as Books from './book.js';

/** @import { Card, Dealt } from '../deal.js' */
/** @import { Dice } from '../draw.js' */
/** @import { Supply } from '../supply.js' */
/** @import { BookClue } from './book.js' */

/** @typedef {'plain' | 'second'} FitKind */
/**
 * @typedef {{ clue: BookClue, answers: number[] } & Record<FitKind, number[]>} Line A clue with its answers so far, and its
 *   unused fits of each kind that have nothing to do with the puzzle's other clues.
 */

/**
 * Adds an answer of the first of `kinds` that the line has a spare of, and returns it.
 * @type {(line: Line, kinds: FitKind[], dice: Dice) => number | undefined}
 */
export function grow(line, kinds, dice) {
  const word = dice.take(kinds.map((kind) => line[kind]).find((spares) => spares.length) || []);
  if (word !== undefined) line.answers.push(word);
  return word;
}

/**
 * Takes `word` off the board, and gives the word that takes its place. An answer that has no spare makes way for a decoy.
 * @type {(lines: Line[], decoys: Line, word: number, dice: Dice) => number | undefined}
 */
function replace(lines, decoys, word, dice) {
  const line = lines.find(({ answers }) => answers.includes(word)) || decoys;
  line.answers = line.answers.filter((answer) => answer !== word);
  return grow(line, line.clue.second.includes(word) ? ['second', 'plain'] : ['plain'], dice) ?? grow(decoys, ['plain'], dice);
}

/**
 * Replaces the skipped words, and returns the keys of `skip` that made a difference.
 * @type {(lines: Line[], decoys: Line, supply: Supply, dice: Dice) => string[]}
 */
function skipWords(lines, decoys, { list, skip }, dice) {
  const replaced = new Set();
  for (const [index, key] of skip.entries()) {
    let word = [...lines, decoys].flatMap(({ answers }) => answers).find((place) => list[place].key === key);
    while (word !== undefined && skip.slice(0, index + 1).includes(list[word].key)) {
      replaced.add(list[word].key);
      word = replace(lines, decoys, word, dice);
    }
  }
  return skip.filter((key) => replaced.has(key));
}

/** @param {Line[]} lines */
export const answers = (lines) => lines.flatMap((line) => line.answers);

/**
 * A line with no answers for each of `clues`.
 * @type {(clues: BookClue[]) => Line[]}
 */
export const lines = (clues) => clues.map((clue) => {
  const taken = new Set(clues.filter((other) => other !== clue).flatMap(Books.words));
  const [plain, second] = [clue.plain, clue.second].map((fits) => fits.filter((word) => !taken.has(word)));
  return { clue, answers: [], plain, second };
});

/**
 * Fills a board of up to `board` with decoys.
 * @type {(lines: Line[], supply: Supply, board: number, dice: Dice) => Dealt}
 */
export function finish(chosen, supply, board, dice) {
  const { list } = supply;
  const taken = new Set(chosen.flatMap(({ clue }) => Books.words(clue)));
  // The decoys are the answers of no clue, and every free word is a spare of theirs.
  const [decoys] = lines([{ text: '', plain: range(list.length).filter((word) => !taken.has(word)), second: [], near: [] }]);
  for (let count = answers(chosen).length; count < board; count++) grow(decoys, ['plain'], dice);
  const skipped = skipWords(chosen, decoys, supply, dice);
  /** @type {(words: number[], role: string) => Card[]} */
  const cards = (words, role) => words.map((word) => ({ ...list[word], roles: [role, role] }));
  const clues = chosen.filter((line) => line.answers.length).map((line) =>
    ({ ...WordList.entry(line.clue.text), answers: line.answers.sort((a, b) => a - b).map((word) => list[word].key) }));
  return Deal.checked([...cards(answers(chosen), 'target'), ...cards(decoys.answers, 'neutral')], clues, skipped);
}
