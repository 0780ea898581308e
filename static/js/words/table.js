// Rows to words: which rows are headings, and which column is meant.

import { countOf, range } from '../base/collections.js';
import { DATA } from '../base/data.js';
import { Problem, quoted } from '../base/problem.js';
import * as Characters from './characters.js';
import * as Header from './header.js';
import * as WordList from './list.js';
import { Note } from './notes.js';
import * as Signs from './signs.js';

/** @import { Hints, Notes, Row, Rows, Snippet } from './notes.js' */

/** @typedef {{ index: number, cells: string[], holdsWords: boolean, holdsNumbers: boolean, lowerCase: boolean }} Column */
/** @typedef {{ headings: string[], rows: string[][], column: number | null }} TableSample A table's first rows. `column` counts from 1. */

/** Columns are judged by this many rows. */
const SAMPLE_ROWS = 400;
/** A table has at most this many lines of title. */
const MOST_TITLES = 3;
/** How much of a table its sample shows. */
const SHOWN = { rows: 8, columns: 24, characters: 80 };
const { hasLetter } = Characters;

const filled = (/** @type {Row} */ row) => countOf(row.cells, Boolean);
const keyOf = (/** @type {string} */ cell) => WordList.key(WordList.clean(cell));
const isNumber = (/** @type {string} */ text) => /^\+?\d+$/.test(text);

/**
 * @param {Row[]} rows
 * @returns {Column[]}
 */
function columnsOf(rows) {
  return range(Header.MOST_COLUMNS).flatMap((index) => {
    const cells = rows.map((row) => row.cells[index]).filter(Boolean);
    if (!cells.length || cells.length * 3 < rows.length) return [];
    const mostly = (/** @type {(cell: string) => boolean} */ test) => countOf(cells, test) * 10 >= cells.length * 7;
    const short = mostly((cell) => Array.from(cell).length <= DATA.limits.wordChars && cell.split(' ').length <= 3);
    return {
      index,
      cells,
      holdsWords: short && mostly(hasLetter) && new Set(cells).size * 3 > cells.length,
      holdsNumbers: !cells.some(hasLetter),
      lowerCase: mostly((cell) => /^\p{Lowercase}/u.test(cell)),
    };
  });
}

/**
 * The index of the column that the option `field` names.
 * @param {string} field
 * @param {string} wanted
 * @param {string[]} names
 * @param {Row[]} rows
 */
function find(field, wanted, names, rows) {
  const width = rows.reduce((most, row) => Math.max(most, row.cells.length), 0);
  const named = names.findIndex((name) => keyOf(name) === wanted);
  if (named >= 0) return named;
  if (isNumber(wanted) && Number(wanted) >= 1 && Number(wanted) <= width) return Number(wanted) - 1;
  throw new Problem('no_column', { text: quoted(wanted) }).at(field);
}

/**
 * The column that is headed as the words, or else the first that holds some.
 * @param {Column[]} columns
 * @param {string[]} names
 */
function likeliest(columns, names) {
  const kindOf = (/** @type {Column} */ column) => Signs.heading(names[column.index] || '');
  const wordy = columns.filter((column) => column.holdsWords);
  const chosen =
    wordy.find((column) => kindOf(column) === 'words') ||
    columns.find((column) => kindOf(column) === 'words' && !column.holdsNumbers) ||
    wordy.find((column) => kindOf(column) !== 'others') ||
    wordy[0];
  return chosen?.index;
}

/**
 * The likeliest column, or none if every cell is a word.
 * @param {Column[]} columns
 * @param {string[]} names
 * @param {Row[]} rows
 * @param {Notes} notes
 */
function guess(columns, names, rows, notes) {
  const widest = rows.reduce((most, row) => Math.max(most, filled(row)), 0);
  const inPairs = widest === 2 || (columns.length <= 3 && rows.length >= 25);
  const isGrid = !names.length && columns.every((column) => column.holdsWords) && !(inPairs && (columns.length > 1 || widest <= 3));
  const chosen = isGrid ? undefined : likeliest(columns, names);
  if (widest > 1 && chosen !== undefined) {
    notes.say(Note.oneColumn(chosen + 1, names[chosen] || undefined));
  } else if (widest > 1 && rows.every((row) => filled(row) === widest)) {
    notes.say(Note.of('all-columns', { count: widest }));
  }
  return chosen;
}

/**
 * @param {Row[]} rows
 * @param {Notes} notes
 */
function dropTitles(rows, notes) {
  const titles = rows.findIndex((row) => filled(row) > 1);
  if (titles < 0 || titles > MOST_TITLES || countOf(rows, (row) => filled(row) > 1) * 2 < rows.length - titles) return;
  for (const row of rows.splice(0, titles)) notes.skip(row.line, 'title');
}

/**
 * The filled cells of the `chosen` column, or of all.
 * @param {Row[]} rows
 * @param {number | undefined} chosen
 * @param {Notes} notes
 */
function cellsOf(rows, chosen, notes) {
  /** @type {Snippet[]} */
  const snippets = [];
  for (const { line, cells } of rows) {
    for (const text of chosen === undefined ? cells : [cells[chosen]]) {
      if (DATA.signs.errors.includes(text)) notes.skip(line, 'error-value');
      else if (text) snippets.push({ line, text });
    }
  }
  return snippets;
}

/** @param {string[]} cells */
const shown = (cells) => cells.slice(0, SHOWN.columns).map((cell) => Array.from(cell).slice(0, SHOWN.characters).join(''));

/**
 * Takes the titles and the headings out of `rows`, and says what they tell about the table.
 * @param {Row[]} rows
 * @param {Rows} format
 * @param {Hints} hints
 * @param {Notes} notes
 */
function takeTop(rows, { hasHeadings, isWordFirst }, hints, notes) {
  // Headings that stand on no line are the keys of objects, and are never a title or a row.
  const hasKeys = rows[0]?.line === 0;
  if (!hasKeys && !isWordFirst && hints.headings !== 'false') dropTitles(rows, notes);
  const columns = columnsOf(rows.slice(rows.length > 2 ? 1 : 0).slice(0, SAMPLE_ROWS));
  const isTable = (rows.length > 2 || hasKeys) && rows.some((row) => row.cells.length > 1);
  const askedFor = [hints.column || '', hints.gloss || '', hints.clues || ''].map(keyOf).filter((name) => name && name !== 'all' && !isNumber(name));
  const looksLikeHeader = () => rows[0].cells.some((cell) => askedFor.includes(keyOf(cell))) || (isTable && !isWordFirst && Header.is(rows[0], columns));
  const said = hints.headings ? hints.headings === 'true' : hasHeadings;
  const header = hasKeys || (rows.length > 1 && (said ?? looksLikeHeader())) ? rows.shift() : undefined;
  if (header?.line) notes.skip(header.line, 'column-headings');
  return { names: header?.cells || [], columns, isTable };
}

/**
 * The cells that are meant as words, whether they are from one column of a table, those beside them, and the table's top.
 * @param {Rows} all
 * @param {Hints} hints
 * @param {Notes} notes
 */
export function snippets(all, hints, notes) {
  const rows = all.rows.filter(filled);
  const { names, columns, isTable } = takeTop(rows, all, hints, notes);
  const isPlain = !names.length && rows.every((row) => row.cells.length === 1);
  const [gloss, clues] = /** @type {const} */ (['gloss', 'clues']).map((field) =>
    (hints[field] && !isPlain ? find(field, keyOf(hints[field]), names, rows) : undefined));
  const isFree = (/** @type {number} */ index) => index !== gloss && index !== clues;
  const [hasBeside, firstFree] = [(gloss ?? clues) !== undefined, [0, 1, 2].find(isFree)];
  const byLine = (/** @type {number | undefined} */ index) => new Map(index === undefined ? [] : rows.map(({ line, cells }) => [line, cells[index]]));
  const wanted = keyOf(hints.column || '');
  const choose = () => {
    if (wanted === 'all') return hasBeside ? firstFree : undefined;
    if (wanted && isPlain && wanted !== '1') return void notes.say(Note.of('only-column', { text: quoted(wanted) }));
    if (wanted) return find('column', wanted, names, rows);
    if (all.isWordFirst) return firstFree;
    if (hasBeside) return likeliest(columns.filter(({ index }) => isFree(index)), names) ?? firstFree;
    return isTable ? guess(columns, names, rows, notes) : undefined;
  };
  const chosen = choose();
  /** @type {TableSample} */
  const top = { headings: shown(names), rows: rows.slice(0, SHOWN.rows).map((row) => shown(row.cells)), column: chosen === undefined ? null : chosen + 1 };
  return {
    snippets: cellsOf(rows, chosen, notes),
    isColumn: isTable && chosen !== undefined,
    beside: { gloss: byLine(gloss), clues: byLine(clues) },
    table: isTable || names.length ? top : null,
  };
}
