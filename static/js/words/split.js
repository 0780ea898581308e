// Lines to cells.

/** @import { Entry, Face } from './list.js' */
/** @import { Snippet } from './notes.js' */

export const COMMAS = ',，、،､﹐፣';
const SPACE = /\p{White_Space}/u;
const BLANK = /[\p{White_Space}\u200b\ufeff\u00ad]/u;

/**
 * A loop, since a pattern that ends in `+$` takes quadratic time.
 * @param {string} text
 * @param {RegExp} padding
 */
export function trimEnd(text, padding) {
  let end = text.length;
  while (end && padding.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/**
 * @param {string} text
 * @param {RegExp} [padding]
 */
export function trim(text, padding = SPACE) {
  let start = 0;
  while (start < text.length && padding.test(text[start])) start++;
  return trimEnd(text.slice(start), padding);
}

/**
 * The place of the quote that closes the one at `start`, or -1.
 * @param {string} line
 * @param {number} start
 */
function closingQuote(line, start) {
  let end = line[start] === '"' ? line.indexOf('"', start + 1) : -1;
  while (end >= 0 && line[end + 1] === '"') end = line.indexOf('"', end + 2);
  return end;
}

/**
 * Cuts `line` at each of `separators` that is not inside a cell in double quotes.
 * @param {string} line
 * @param {string} separators
 */
export function cells(line, separators) {
  /** @param {number} at */
  const endsCell = (at) => at >= line.length || separators.includes(line[at]);
  /** @param {number} at */
  const pastPadding = (at) => {
    while (!endsCell(at) && BLANK.test(line[at])) at++;
    return at;
  };
  const found = [];
  for (let at = 0; at <= line.length; at++) {
    const start = pastPadding(at);
    const close = closingQuote(line, start);
    if (close >= 0 && endsCell(pastPadding(close + 1))) {
      found.push(line.slice(start + 1, close).replace(/""/g, '"'));
      at = pastPadding(close + 1);
    } else {
      for (at = start; !endsCell(at);) at++;
      found.push(trimEnd(line.slice(start, at), BLANK));
    }
  }
  return found;
}

/** @type {(text: string, isNeeded: boolean) => string} */
const inQuotes = (text, isNeeded) => (isNeeded || text.startsWith('"') ? `"${text.replace(/"/g, '""')}"` : text);

/** @param {string[]} texts */
const tableRow = (texts) => texts.map((text) => inQuotes(text, false)).join('\t');

export const TABS = '\t';
export const SEMICOLONS = ';；؛';

/**
 * The lines that are not blank, untrimmed, with their numbers.
 * @param {string} text
 * @returns {Snippet[]}
 */
export const lines = (text) =>
  text
    .split(/\r\n|[\n\r\v\f\x85\u2028\u2029]/)
    .map((line, index) => ({ line: index + 1, text: line }))
    .filter((snippet) => trim(snippet.text, BLANK));

/**
 * The cells of typed text, which is split at commas and line breaks.
 * @param {string} text
 * @returns {Snippet[]}
 */
export const typed = (text) => lines(text).flatMap(({ line, text: all }) => cells(all, COMMAS).filter(Boolean).map((cell) => ({ line, text: cell })));

/**
 * The value of the `words` option that stands for exactly these words.
 * @param {string[]} words
 */
export function joinTyped(words) {
  const comma = new RegExp(`[${COMMAS}]`);
  return words.map((word) => inQuotes(word, words.length === 1 || comma.test(word))).join(',');
}

/**
 * The same for faces. If any has a second line they make a table, whose column 2 holds those.
 * @param {Face[]} faces
 * @returns {string}
 */
export function joinFaces(faces) {
  if (!faces.some(({ gloss }) => gloss)) return joinTyped(faces.map(({ word }) => word));
  return faces.map(({ word, gloss }) => tableRow([word, gloss])).join('\n');
}

/**
 * The same for entries. If any has a clue, column 3 holds those, and a word has a row for each of its clues.
 * @param {Entry[]} entries
 * @returns {string}
 */
export function joinEntries(entries) {
  if (!entries.some(({ clues }) => clues)) return joinFaces(entries.map(({ face }) => face));
  return entries.flatMap(({ face, clues = [''] }) => clues.map((clue) => tableRow([face.word, face.gloss, clue]))).join('\n');
}
