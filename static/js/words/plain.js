// Whether a list is so plain that the program's reader, which knows far more, would find the same words in it.

import { countOf } from '../base/collections.js';
import { DATA } from '../base/data.js';
import * as Characters from './characters.js';
import * as Signs from './signs.js';
import * as Tables from './table.js';

/** @import { Cell, Hints } from './notes.js' */
/** @import { Table } from './table.js' */

const WORD = /^[\p{L}\p{M}\p{So}\p{Sk}\u200c\u200d]+(?:[ '’-][\p{L}\p{M}]+){0,3}$/u;
/** A few such entries, as R2-D2 and AC/DC, are taken as they are by both readers. */
const RARE_WORD = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}'’&./-]*(?: [\p{L}\p{M}'’&.]+){0,2}$/u;
/** A title, a greeting or a signature has at most this many lines. */
const EDGE = 4;
const FEWEST_ROWS = 6;

const startsSmall = (/** @type {string} */ text) => /^\p{Lowercase}/u.test(text);

/** @param {string} text */
const lookOf = (text) => [startsSmall(text), Characters.isCapitals(text), Characters.hasLetter(text), Characters.scriptOf(text), /\d/.test(text), /_|:$/.test(text), / .* /.test(text)].join();

/** @param {string[]} texts */
function areWords(texts) {
  const isUsual = (/** @type {string} */ text) => /^[a-z]+$/i.test(text) || (WORD.test(text) && Characters.scriptOf(Array.from(text)[0]) === Characters.scriptOf(text));
  const unusual = texts.filter((text) => !isUsual(text));
  // Parts of speech show as a few last words that many entries share.
  const endings = texts.flatMap((text) => text.split(' ').slice(1).slice(-1));
  const hasMarks = endings.length * 2 > texts.length && new Set(endings).size * 3 < endings.length + FEWEST_ROWS;
  return !hasMarks && unusual.length * FEWEST_ROWS <= texts.length && unusual.every((text) => RARE_WORD.test(text));
}

/** @param {Cell[]} cells */
function isPlainList(cells) {
  const texts = cells.map(({ text }) => text);
  const lines = new Set(cells.map(({ line }) => line));
  const openers = cells.filter(({ line }, at) => !at || line > cells[at - 1].line + 1).map(({ text }) => text);
  const isGrouped = openers.length > 1 && openers.length < texts.length;
  const isRunning = lines.size < cells.length;
  const isTalk = (/** @type {string} */ text) => Signs.pattern(DATA.signs.greeting).test(text);
  const joinsTwo = texts[texts.length - 1].split(' ').some((part) => DATA.signs.conjunctions.includes(part));
  // Lines of several words could be a table, or have a title above them. One such line at the end is neither.
  const hasRows = lines.size > 1 && cells.some(({ line }, at) => at && line === cells[at - 1].line && line !== cells[cells.length - 1].line);
  const areLong = cells.length >= lines.size * EDGE && cells[0].line === cells[1]?.line && openers.length === 1 && lines.size < FEWEST_ROWS && texts.every(startsSmall);
  return !Signs.heading(texts[0]) &&
    !(isGrouped && (openers.length * 2 === texts.length || openers.some((text) => !startsSmall(text) || text.includes(' ')))) &&
    ![...texts.slice(0, EDGE), ...texts.slice(-EDGE)].some(isTalk) &&
    !(isRunning && (joinsTwo || texts[texts.length - 1].endsWith('.') || (hasRows && !areLong) || (lines.size > 1 && lines.size < FEWEST_ROWS && !areLong)));
}

/** @type {(table: Table, hints: Hints) => boolean} */
function isPlainTable({ names, rows, column }, hints) {
  const [{ cells: top }, ...others] = rows;
  const named = names.filter(Boolean);
  const isLikeOthers = (/** @type {string} */ cell, /** @type {number} */ at) => countOf(others, ({ cells }) => lookOf(cells[at] || '') === lookOf(cell)) * 2 > others.length;
  const isCode = (/** @type {string} */ cell) => DATA.signs.codes.includes(cell.toLowerCase().split(/[-_]/)[0]);
  const hasPlainTop = names.length
    ? new Set(named.map((name) => name.replace(/\d/g, ''))).size === named.length && named.length === names.length
    : top.length === 2 && top.every(isLikeOthers) && !top.every(isCode) && !top.some(Signs.heading);
  const words = rows.map(({ cells }) => cells[column ?? 0]);
  const isWhole = (/** @type {Table['rows'][0]} */ { cells }) => cells.length === top.length && countOf(cells, Boolean) > 1 && !(names.length && cells[0] === names[0]);
  return (hasPlainTop || Boolean(hints.headings && hints.column)) &&
    column !== undefined &&
    rows.length >= FEWEST_ROWS &&
    rows.every(isWhole) &&
    rows[rows.length - 1].line - rows[0].line < rows.length &&
    new Set(words).size * 2 > words.length;
}

/** @type {(table: Table, cells: Cell[], hints: Hints) => boolean} */
export function isPlain(table, cells, hints) {
  const isTable = Tables.widthOf(table.rows) > 1;
  return areWords(cells.map(({ text }) => text)) && (isTable ? isPlainTable(table, hints) : isPlainList(cells));
}
