// Rows to cells: whether the first row is headings, and which columns are meant.

import { countOf, range } from '../base/collections.js';
import { DATA } from '../base/data.js';
import { Problem, quoted } from '../base/problem.js';
import * as Characters from './characters.js';
import * as WordList from './list.js';
import * as Signs from './signs.js';

/** @import { Cell, Hints, Report, Row } from './notes.js' */

/** @typedef {{ headings: string[], rows: string[][], column: number | null }} TableSample A table's first rows. `column` counts from 1. */
/** @typedef {{ names: string[], rows: Row[], column: number | undefined }} Table Without a column, every cell is a word. */

/** How much of a table its sample shows. */
const SHOWN = { rows: 8, columns: 24, characters: 80 };
/** One column with this many rows is enough for a game. */
const ROWS_FOR_A_GAME = 25;

const keyOf = (/** @type {string | undefined} */ cell) => WordList.key(WordList.clean(cell || ''));
const isNumber = (/** @type {string} */ text) => /^\+?\d+$/.test(text);
export const widthOf = (/** @type {Row[]} */ rows) => rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);

/** @param {string[]} cells */
export function areHeadings(cells) {
  const kinds = cells.filter(Boolean).map(Signs.heading);
  return kinds.length > 1 ? countOf(kinds, Boolean) * 2 > kinds.length || (kinds.includes('words') && kinds.length <= 4) : kinds[0] === 'words';
}

/**
 * The index of the column that the option `field` names.
 * @type {(field: string, wanted: string, table: Table) => number}
 */
function find(field, wanted, { names, rows }) {
  const named = names.findIndex((name) => keyOf(name) === wanted);
  if (named >= 0) return named;
  if (isNumber(wanted) && Number(wanted) >= 1 && Number(wanted) <= widthOf(rows)) return Number(wanted) - 1;
  throw new Problem('no_column', { text: quoted(wanted) }).at(field);
}

/**
 * The column that is headed as the words, or else the first with letters; or none, in a grid of words.
 * @type {(table: Table, beside: number[]) => number | undefined}
 */
function likeliest({ names, rows }, beside) {
  const all = range(Math.min(widthOf(rows), SHOWN.columns));
  const wordy = all.filter((at) => !beside.includes(at) && countOf(rows, ({ cells }) => Characters.hasLetter(cells[at] || '')) * 2 > rows.length);
  const isGrid = !names.length && wordy.length === all.length && all.length > (rows.length < ROWS_FOR_A_GAME ? 2 : 3);
  const kindOf = (/** @type {number} */ at) => Signs.heading(names[at] || '');
  return isGrid ? undefined : wordy.find((at) => kindOf(at) === 'words') ?? wordy.find((at) => kindOf(at) !== 'others') ?? wordy[0];
}

/** @type {(table: Table) => TableSample | null} */
export function sample({ names, rows, column }) {
  const shown = (/** @type {string[]} */ cells) => cells.slice(0, SHOWN.columns).map((cell) => Array.from(cell).slice(0, SHOWN.characters).join(''));
  if (widthOf(rows) < 2) return null;
  return { headings: shown(names), rows: rows.slice(0, SHOWN.rows).map(({ cells }) => shown(cells)), column: column === undefined ? null : column + 1 };
}

/**
 * @param {Row[]} all
 * @param {Hints} hints
 * @param {Report} report
 * @param {boolean} [isLinked] A table in a link has its words first, and no headings unless the options say so.
 * @returns {{ table: Table, cells: Cell[] }}
 */
export function cells(all, hints, { leftOut }, isLinked) {
  const [wanted, ...besideNames] = [hints.column, hints.gloss, hints.clues].map(keyOf);
  const top = all[0]?.cells || [];
  const isAskedFor = [wanted, ...besideNames].some((name) => name && name !== 'all' && !isNumber(name) && top.map(keyOf).includes(name));
  const hasHeadings = all.length > 1 && (hints.headings ? hints.headings === 'true' : isAskedFor || (!isLinked && all.length > 2 && areHeadings(top)));
  if (hasHeadings) leftOut.push({ line: all[0].line, text: top.filter(Boolean).join('\t'), reason: 'column-headings' });
  /** @type {Table} */
  const table = { names: hasHeadings ? top : [], rows: all.slice(Number(hasHeadings)), column: undefined };
  // One setting serves several files, and a plain list has no columns to choose from.
  const isPlain = !hasHeadings && widthOf(all) < 2;
  const beside = ['gloss', 'clues'].map((field, at) => (besideNames[at] && !isPlain ? find(field, besideNames[at], table) : -1));
  const firstFree = [0, 1, 2].find((at) => !beside.includes(at));
  if (wanted === 'all' || isPlain) table.column = beside.some((at) => at >= 0) ? firstFree : undefined;
  else if (wanted) table.column = find('column', wanted, table);
  else table.column = isLinked ? firstFree : likeliest(table, beside);

  const found = table.rows.flatMap(({ line, cells: row }) =>
    (table.column === undefined ? row : [row[table.column]]).filter(Boolean).map((text) => ({ line, text, gloss: row[beside[0]], clue: row[beside[1]] })));
  const isError = (/** @type {Cell} */ { text }) => DATA.signs.errors.includes(text);
  for (const { line, text } of found.filter(isError)) leftOut.push({ line, text, reason: 'error-value' });
  return { table, cells: found.filter((cell) => !isError(cell)) };
}
