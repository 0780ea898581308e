// What separates the words of a text. It follows `src/words/separators.rs`, for the usual separators.

import { countOf, howMany } from '../base/collections.js';
import * as Split from './split.js';

/** @import { Snippet } from './notes.js' */

const { BARS, BLANK, COMMAS, SEMICOLONS, TABS } = Split;
/** Fewer lines than this are running text, and show no table's pattern. */
export const FEWEST_ROWS = 6;
/** Patterns are judged by this many lines. */
const SAMPLE = 400;
/** These stand between the words of running text, wherever they are. */
const ALWAYS_BETWEEN = [' / ', ' | ', '•', ' · '];

/**
 * @param {Snippet[]} lines
 * @param {string} separators
 */
function uses(lines, separators) {
  const any = new RegExp(`[${separators}]`, 'g');
  return lines.reduce((sum, { text }) => sum + howMany(text, any), 0);
}

/**
 * How many lines `separators` cut, or 0 if that is so little of the file that they are parts of phrases.
 * @param {Snippet[]} lines
 * @param {string} separators
 */
export function linesCut(lines, separators) {
  const any = new RegExp(`[${separators}]`);
  const counts = lines.filter(({ text }) => any.test(text)).map(({ text }) => Split.cells(Split.trim(text, BLANK), separators).length);
  const cut = counts.filter((count) => count > 1);
  return cut.reduce((sum, count) => sum + count, 0) > lines.length - cut.length ? cut.length : 0;
}

/**
 * The separators and the number of cells, if nearly all the lines have the same number.
 * @param {Snippet[]} lines
 */
export function ofTable(lines) {
  for (const separators of lines.length < FEWEST_ROWS ? [] : [TABS, SEMICOLONS, COMMAS, BARS]) {
    const widths = lines.slice(0, SAMPLE).map(({ text }) => Split.cells(text, separators).length).sort((a, b) => a - b);
    const width = widths[Math.floor(widths.length / 2)];
    if (width > 1 && countOf(widths, (each) => each === width) * 10 >= widths.length * 8) return { separators, width };
  }
  return undefined;
}

/**
 * Whether the lines are a few long ones, or are long and of no one width.
 * @param {Snippet[]} lines
 */
const isRunning = (lines) =>
  lines.length < FEWEST_ROWS || (uses(lines, `${COMMAS}${SEMICOLONS}/•`) >= lines.length * 4 && !uses(lines, '\t"') && !ofTable(lines));

/**
 * The usual separators of this file: none if it has one word a line.
 * @param {Snippet[]} lines
 */
export function usual(lines) {
  const counts = [TABS, SEMICOLONS, COMMAS, BARS].map((separators) => ({ separators, count: linesCut(lines, separators) }));
  const best = counts.reduce((most, next) => (next.count > most.count ? next : most));
  if (!best.count) return '';
  if (![COMMAS, SEMICOLONS].includes(best.separators) || !isRunning(lines)) return best.separators;
  // A semicolon always parts running text. A few commas among semicolons are in phrases: "Washington, D.C."
  return SEMICOLONS + (uses(lines, COMMAS) * 4 >= uses(lines, SEMICOLONS) ? COMMAS : '');
}

/**
 * Puts commas for the other signs that people mix into a running list. A rare slash is in a word: "AC/DC".
 * @param {Snippet[]} lines
 */
export function unify(lines) {
  if (!isRunning(lines) || uses(lines, '\t"')) return;
  const [commas, semicolons, slashes, dots] = [COMMAS, SEMICOLONS, '/', '•·'].map((separators) => uses(lines, separators));
  if (commas + semicolons + slashes + dots < lines.length * 3) return;
  const others = slashes >= 3 && slashes * 4 >= commas + semicolons ? [...ALWAYS_BETWEEN, '/'] : ALWAYS_BETWEEN;
  for (const line of lines) {
    for (const other of others) line.text = line.text.split(other).join(semicolons > commas ? ';' : ',');
  }
}
