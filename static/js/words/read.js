// The whole way from text to one list. Links are read exactly as in `src/words/read.rs`, and other text more simply.

import { DATA } from '../base/data.js';
import { Problem } from '../base/problem.js';
import * as Characters from './characters.js';
import * as Lines from './lines.js';
import * as WordList from './list.js';
import * as Notes from './notes.js';
import { isPlain } from './plain.js';
import * as Split from './split.js';
import * as Table from './table.js';

/** @import { Besides } from './list.js' */
/** @import { Cell, Hints, Report } from './notes.js' */

/** @typedef {Required<Besides> & Report & { words: string[], lines: number[] }} Reading Different words in the order given, with their lines. */

const DAMAGE = /[\p{Cc}\ufffd]/gu;

/** @param {string} text */
export const cleaned = (text) => WordList.clean(Characters.withoutUnseen(text));

/**
 * Why a card could not show a clean word, or empty text.
 * @param {string} word
 */
export function flaw(word) {
  if (word.length > DATA.limits.wordChars && Array.from(word).length > DATA.limits.wordChars) return 'too-long';
  if (word.search(DAMAGE) >= 0) return 'damaged';
  return Characters.isPiledUp(word) ? 'piled-up' : '';
}

/** @returns {Reading} */
export const nothing = () => ({ words: [], lines: [], glosses: new Map(), clues: new Map(), notes: [], leftOut: [] });

/**
 * Puts the words of `cells` into `reading`.
 * @type {(cells: Cell[], reading: Reading) => Reading}
 */
function withWords(cells, reading) {
  const { words: most, wordChars, glossChars, clueChars } = DATA.limits;
  if (cells.length > most) throw Notes.Refusal.tooManyWords();
  const { words, lines, glosses, clues, notes, leftOut } = reading;
  const cut = { 'cut-clues': { count: 0, most: clueChars }, 'cut-glosses': { count: 0, most: glossChars } };
  /** @type {(cell: string | undefined, limit: { count: number, most: number }) => string} */
  const printable = (cell, limit) => {
    const letters = cell ? Array.from(cleaned(cell).replace(DAMAGE, '')) : [];
    if (Characters.isPiledUp(letters.join(''))) return '';
    limit.count += Number(letters.length > limit.most);
    return letters.length > limit.most ? `${letters.slice(0, limit.most - 1).join('')}…` : letters.join('');
  };
  const seen = new Set();
  const repeats = [];
  for (const cell of cells) {
    const word = cleaned(cell.text);
    const reason = flaw(word);
    if (reason) leftOut.push({ line: cell.line, text: word, reason, doubtful: true });
    if (reason || Characters.isInvisible(word)) continue;
    const key = WordList.key(word);
    const [gloss, clue] = [printable(cell.gloss, cut['cut-glosses']), printable(cell.clue, cut['cut-clues'])];
    if (gloss && !glosses.has(key)) glosses.set(key, gloss);
    if (clue && !clues.get(key)?.push(clue)) clues.set(key, [clue]);
    if (seen.has(key)) {
      repeats.push(word);
    } else {
      seen.add(key);
      words.push(word);
      lines.push(cell.line);
    }
  }
  if (leftOut.filter(({ reason }) => reason === 'too-long').length > words.length + repeats.length) throw new Problem('running_text', { most: wordChars });
  if (!words.length) throw new Problem('empty');
  notes.push(...Object.entries(cut).flatMap(([kind, values]) => (values.count ? { kind, values } : [])), ...Notes.about('repeats', repeats));
  return reading;
}

/**
 * The lines of a list that says `# format: exact` at its top, as `src/words/exact.rs` reads them; or nothing.
 * @param {string} text
 */
function exactLines(text) {
  if (!text.startsWith('#')) return undefined;
  const lines = text.split('\n').map((line, index) => ({ line: index + 1, text: line }));
  const leading = (/** @type {RegExp} */ pattern) => [...lines.map((line) => pattern.test(line.text)), false].indexOf(false);
  if (!lines.slice(0, leading(/^#/)).some((line) => /^#\s*format\s*:\s*exact\s*$/i.test(line.text))) return undefined;
  return lines.slice(leading(/^#.*:/)).filter((line) => !line.text.startsWith('# '));
}

/**
 * The words of a file or of pasted text, with a warning unless the program would surely read the same.
 * @type {(given: string, hints: Hints) => Reading & { table: Table.TableSample | null }}
 */
export function text(given, hints) {
  const reading = nothing();
  const visible = Characters.withoutUnseen(given);
  const exact = exactLines(visible);
  if (exact) return { ...withWords(exact, reading), table: null };
  const { table, cells } = Table.cells(Lines.rows(visible, hints, reading), hints, reading);
  withWords(cells, reading);
  const isInDoubt = reading.leftOut.some(({ doubtful }) => doubtful) || (Table.widthOf(table.rows) < 2 && Lines.mixesSigns(visible));
  if (isInDoubt || !isPlain(table, cells, hints)) reading.notes.unshift({ kind: 'simple', values: {}, isGuess: true });
  return { ...reading, table: Table.sample(table) };
}

/**
 * The words in the value of the `words` option.
 * @param {string} value
 * @param {Hints} [hints] With `gloss` or `clues`, the value may be a table.
 * @returns {Reading}
 */
export function typed(value, hints = {}) {
  const reading = nothing();
  if ((hints.gloss || hints.clues) && value.includes('\t')) {
    const rows = Split.lines(value).map(({ line, text: row }) => ({ line, cells: Split.cells(row, Split.TABS) }));
    return withWords(Table.cells(rows.filter(({ cells }) => cells.some(Boolean)), hints, reading, true).cells, reading);
  }
  const cells = Split.typed(value);
  return cells.length === 1 && !value.startsWith('"') ? text(value, {}) : withWords(cells, reading);
}
