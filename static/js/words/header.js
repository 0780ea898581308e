// Whether a table's first row is its headings. It follows `src/words/header.rs`.

import { howMany, range } from '../base/collections.js';
import { DATA } from '../base/data.js';
import * as Characters from './characters.js';
import * as Signs from './signs.js';

/** @import { Row } from './notes.js' */
/** @import { Column } from './table.js' */

/** Further columns are not candidates, though `column` can name them and `all` reads them. */
export const MOST_COLUMNS = 64;
/** Fewer cells agree on anything by chance. */
const FEWEST_CELLS = 8;
/** Two names that are this alike are one name in two languages: London and Londres. */
const TWINS = 0.5;
const { hasLetter, isCapitals, scriptOf } = Characters;

const startsSmall = (/** @type {string} */ cell) => /^\p{Lowercase}/u.test(cell);
const startsLarge = (/** @type {string} */ cell) => /^\p{Uppercase}/u.test(cell);
const isCapitalised = (/** @type {string} */ cell) => startsLarge(cell) && !isCapitals(cell);

/**
 * Whether all the cells of a column agree in something, and `top` does not.
 * @param {string} top
 * @param {Column} column
 * @param {(cell: string) => unknown} what
 */
const differs = (top, { cells }, what) =>
  cells.length >= FEWEST_CELLS && hasLetter(top) && what(top) !== what(cells[0]) && cells.every((cell) => what(cell) === what(cells[0]));

/**
 * Whether `top` is unlike its column in a way that no word of it would be.
 * @param {string} top
 * @param {Column} column
 */
function standsOut(top, column) {
  const { cells } = column;
  const kinds = [...new Set(cells)];
  const areCategories = kinds.length * 4 <= cells.length && kinds.every((kind) => cells.indexOf(kind) !== cells.lastIndexOf(kind));
  const headsCategories = areCategories && !kinds.includes(top) && cells.length >= FEWEST_CELLS && isCapitalised(top) !== isCapitalised(cells[0]);
  return (hasLetter(top) && (column.holdsNumbers || headsCategories)) ||
    (top.includes('_') && differs(top, column, (cell) => cell.includes('_'))) ||
    (!/\d/.test(top) && differs(top, column, (cell) => /\d/.test(cell))) ||
    (!top.includes(' ') && differs(top, column, (cell) => howMany(cell, / /g) >= 2));
}

/**
 * The share of their letters that two cells have in common, by Levenshtein's distance.
 * @param {string[]} cells
 */
function likeness(cells) {
  const [one, other] = cells.map((cell) => Array.from(cell).slice(0, DATA.limits.wordChars));
  let edits = range(other.length + 1);
  for (const [row, letter] of one.entries()) {
    const next = [row + 1];
    for (const [at, each] of other.entries()) next.push(Math.min(next[at] + 1, edits[at + 1] + 1, edits[at] + Number(letter !== each)));
    edits = next;
  }
  return 1 - edits[other.length] / Math.max(one.length, other.length, 1);
}

/**
 * Capitals above small words are headings, unless they are one proper name in each language of the table.
 * @param {string[]} tops
 * @param {Column[]} columns
 */
function hasCapitalsOfHeadings(tops, columns) {
  if (![2, 3].includes(tops.length) || !tops.every(startsLarge) || !columns[0].lowerCase) return false;
  return scriptOf(tops[0]) === scriptOf(tops[1]) && likeness(tops) <= TWINS;
}

/**
 * @param {Row} row
 * @param {Column[]} columns
 */
export function is(row, columns) {
  const filled = row.cells.filter(Boolean);
  const cells = filled.slice(0, MOST_COLUMNS);
  const kinds = cells.map(Signs.heading).filter(Boolean);
  const allAre = (/** @type {(cell: string) => boolean} */ test) => cells.length > 1 && cells.every(test);
  const isNamed = kinds.length * 2 > filled.length || (kinds.includes('words') && filled.length <= 4) ||
    allAre((cell) => DATA.signs.codes.includes(cell.split(/[-_]/)[0].toLowerCase())) || allAre((cell) => cell.endsWith(':'));
  const top = (/** @type {Column} */ column) => row.cells[column.index] || '';
  const caseDiffers = (/** @type {Column} */ column) => [isCapitals, startsSmall].some((what) => differs(top(column), column, what));
  // Headings over several languages are written in one of them, and hold no number.
  const isOneScript = cells.every((cell) => scriptOf(cell) && scriptOf(cell) === scriptOf(cells[0]));
  return isNamed ||
    (isOneScript && columns.some((column) => differs(top(column), column, scriptOf))) ||
    columns.some((column) => standsOut(top(column), column)) ||
    (columns.length > 1 && columns.every((column) => caseDiffers(column) && !isCapitalised(top(column)))) ||
    hasCapitalsOfHeadings(columns.map(top), columns);
}
