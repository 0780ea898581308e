// From an id to words and their roles. Frozen: `docs/deal.md` is its specification.

import { range } from '../base/collections.js';
import * as WordList from '../words/list.js';
import * as Supplies from './supply.js';

/** @import { Entry } from '../words/list.js' */
/** @import { GameId } from './id.js' */
/** @import { Supply } from './supply.js' */

/** @typedef {{ roles: string[], count: number }} Run Words that are drawn one after another and have the same roles. */
/** @typedef {Entry & { roles: string[] }} Card An entry on a board, with its role on each of the game's keys. */
/** @typedef {Entry & { answers: string[] }} PrintedClue One clue of a puzzle, with the keys of its words. */
/**
 * @typedef {{ cards: Card[], clues: PrintedClue[], check: string, skipped: string[], isMatching?: boolean }} Dealt
 *   `skipped` has the keys that it takes to deal it again. A matching puzzle is from a table, and has one answer to each clue.
 */

/** The check is a 32-bit FNV-1a hash, of which three groups of five bits are shown. */
const FNV = { start: 0x811c9dc5, prime: 0x01000193 };
const CHECK_SHIFTS = [27, 22, 17];
/** These leave out the letters that are easily misread. */
export const CHECK_DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** @type {(cards: Card[], clues: PrintedClue[]) => string} */
function check(cards, clues) {
  const lines = [...cards.map(({ key, roles }) => [key, ...roles]), ...clues.map(({ key, answers }) => [key, ...answers])];
  const text = lines.map((line) => `${line.join('\t')}\n`).join('');
  const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, FNV.prime), FNV.start);
  return CHECK_SHIFTS.map((shift) => CHECK_DIGITS[(hash >>> shift) % CHECK_DIGITS.length]).join('');
}

/**
 * The cards, in the order of their keys, and their check.
 * @type {(cards: Card[], clues: PrintedClue[], skipped: string[]) => Dealt}
 */
export function checked(cards, clues, skipped) {
  const sorted = WordList.of(cards);
  return { cards: sorted, clues, check: check(sorted, clues), skipped };
}

/** @type {(id: GameId, stream: number, runs: Run[], supply: Supply) => Dealt} */
export function of(id, stream, runs, supply) {
  const roles = runs.flatMap((run) => range(run.count).map(() => run.roles));
  const entries = Supplies.draw(supply, id, stream, roles.length);
  const skipped = Supplies.replaceSkipped(supply, id, stream, entries);
  return checked(entries.map((entry, index) => ({ ...entry, roles: roles[index] })), [], skipped);
}
