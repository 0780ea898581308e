// Text to rows, for pasted lines and simple tables.

import { countOf } from '../base/collections.js';
import * as Split from './split.js';

/** @import { Hints, Report, Row, Snippet } from './notes.js' */

/** Fewer lines than this show no pattern. */
const FEWEST_ROWS = 6;
const COMMENT = /^(?:#+(?: |$)|\/\/|sep=.?$)/;
const MARKER = /^(?:[•◦▪‣·●] *|[-*–] +|\d+[.)](?!\d) *)(?=\S)/;
const BEFORE_A_MEANING = / [-–—=] |: /;
/** What parts the words of a running list, beside commas. A slash does only where nothing else does. */
const BETWEEN_WORDS = new RegExp(`[\t|•\u3000${Split.SEMICOLONS}]| [/·] `);

/** @type {(items: unknown[], count: number) => boolean} */
const isMostOf = (items, count) => count * 10 >= items.length * 8;

/** @param {string} text */
function jsonRows(text) {
  try {
    const items = JSON.parse(text);
    return items.every((/** @type {unknown} */ item) => typeof item === 'string') && items.map((/** @type {string} */ item, /** @type {number} */ at) => ({ line: at + 1, cells: [item] }));
  } catch {
    return undefined;
  }
}

/**
 * The rows, if nearly all the lines have one number of cells.
 * @param {Snippet[]} lines
 * @param {boolean} isAskedFor Whether a column is, so that even one line is a table.
 */
function tableRows(lines, isAskedFor) {
  for (const separators of lines.length > (isAskedFor ? 0 : 2) ? [Split.TABS, Split.SEMICOLONS, Split.COMMAS] : []) {
    const width = Split.cells(lines[lines.length >> 1].text, separators).length;
    const rows = width > 1 ? lines.map(({ line, text }) => ({ line, cells: Split.cells(text, separators) })) : [];
    if (isMostOf(lines, countOf(rows, ({ cells }) => cells.length === width))) return rows;
  }
  return undefined;
}

/**
 * Two columns, if nearly every line is a word and then its meaning.
 * @param {Snippet[]} lines
 */
function glossedRows(lines) {
  const rows = lines.map(({ line, text }) => {
    const sign = BEFORE_A_MEANING.exec(text);
    const word = text.slice(0, sign?.index);
    return { line, cells: sign && !/[\t;,]/.test(word) ? [word.trim(), text.slice(sign.index + sign[0].length).trim()] : [text] };
  });
  return lines.length >= FEWEST_ROWS && isMostOf(lines, countOf(rows, ({ cells }) => cells.length > 1)) ? rows : undefined;
}

/**
 * A row for each word. In a list of one word a line, only a line with several commas is split: not "Paris, Texas".
 * @param {Snippet[]} lines
 */
function listRows(lines) {
  const isRunning = lines.length < FEWEST_ROWS || countOf(lines, ({ text }) => BETWEEN_WORDS.test(text) || Split.cells(text, Split.COMMAS).length > 1) * 2 > lines.length;
  return lines.flatMap(({ line, text }) => {
    const parts = Split.cells(text, Split.COMMAS).flatMap((part) => (isRunning ? part.split(BETWEEN_WORDS) : part));
    const words = lines.length === 1 && parts.length === 1 && text.split('/').length > 3 ? text.split('/') : parts;
    return (isRunning || words.length !== 2 ? words : [text]).map((word) => ({ line, cells: [word.trim()] }));
  });
}

/**
 * Whether commas and other signs both part the words, so that one of them may stand between a word and its meaning.
 * @param {string} text
 */
export const mixesSigns = (text) => BETWEEN_WORDS.test(text) && Array.from(Split.COMMAS).some((comma) => text.includes(comma));

/** @type {(text: string, hints: Hints, report: Report) => Row[]} */
export function rows(text, { column, gloss, clues }, { leftOut }) {
  const json = text.trimStart().startsWith('[') && jsonRows(text);
  if (json) return json;
  const all = Split.lines(text.replace(/\u00a0/g, ' ')).map(({ line, text: each }) => ({ line, text: Split.trim(each, / /) }));
  const lines = all.filter((line) => !COMMENT.test(line.text));
  for (const line of all.filter((each) => COMMENT.test(each.text))) leftOut.push({ ...line, reason: 'comment' });
  const areMarked = lines.length > 1 && countOf(lines, (line) => MARKER.test(line.text)) * 2 >= lines.length;
  const bare = lines.flatMap((line) => {
    if (!areMarked || MARKER.test(line.text)) return { ...line, text: areMarked ? line.text.replace(MARKER, '') : line.text };
    leftOut.push({ ...line, reason: 'unmarked', doubtful: true });
    return [];
  });
  const found = (glossedRows(bare) || tableRows(bare, Boolean(column || gloss || clues)) || listRows(bare)).filter(({ cells }) => cells.some(Boolean));
  // A table may have a title above it.
  const isWide = (/** @type {Row} */ { cells }) => countOf(cells, Boolean) > 1;
  if (found.length < FEWEST_ROWS || isWide(found[0]) || !found.slice(1).every(isWide)) return found;
  leftOut.push({ line: found[0].line, text: found[0].cells.join(''), reason: 'title', doubtful: true });
  return found.slice(1);
}
