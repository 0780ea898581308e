// Text to rows: what separates the words.

import { countOf, range } from '../base/collections.js';
import { DATA } from '../base/data.js';
import * as Chat from './chat.js';
import * as JsonList from './json.js';
import * as Markers from './markers.js';
import { Refusal } from './notes.js';
import * as Outline from './outline.js';
import * as Separators from './separators.js';
import * as Split from './split.js';

/** @import { Hints, Notes, Rows, Snippet } from './notes.js' */

const { BLANK, GLOSSES, TABS, trim } = Split;
const { FEWEST_ROWS } = Separators;

/** @param {string} text */
function withoutHtml(text) {
  const parts = text.split('<').map((part, index) => (index ? part.slice(part.indexOf('>') + 1) : part));
  return parts.join('').replace(/&nbsp;/g, ' ').replace(/&amp;/g, '&');
}

/** @param {Snippet[]} lines */
function stripBrackets(lines) {
  const text = lines.map((snippet) => snippet.text).join('');
  if (/^\[[^[\]]*\]$/.test(text)) lines.forEach((snippet) => (snippet.text = snippet.text.replace(/[[\]]/g, '')));
}

/** @param {Snippet[]} lines */
function glossedRows(lines) {
  const gloss = new RegExp(GLOSSES.join('|').replace('(', '\\('));
  const rows = lines.map(({ line, text }) => {
    const found = gloss.exec(text);
    if (!found?.index || /[\t;,|"]/.test(text.slice(0, found.index))) return { line, cells: [text] };
    const rest = text.slice(found.index + found[0].length);
    const meaning = found[0] === ' (' ? trim(`(${rest}`, /[ ,\u3000]/).replace(/^\(([^)]*)\)$/, '$1') : rest.replace(/^[>=]+/, '');
    return { line, cells: [trim(text.slice(0, found.index)), trim(meaning)] };
  });
  const glossed = countOf(rows, (row) => row.cells.length > 1);
  return glossed >= FEWEST_ROWS && glossed * 10 >= lines.length * 8 ? rows : undefined;
}

/** @param {Snippet[]} lines */
function pairedRows(lines) {
  const inPairs = lines.slice(1).every(({ line }, above) => (line === lines[above].line + 1) === (above % 2 === 0));
  if (!inPairs || lines.length < 2 * FEWEST_ROWS || lines.length % 2) return undefined;
  return range(lines.length / 2).map((pair) => ({ line: lines[2 * pair].line, cells: [lines[2 * pair].text, lines[2 * pair + 1].text] }));
}

/** @param {Snippet[]} lines */
function spacedRows(lines) {
  const aligned = countOf(lines, ({ text }) => / {2}|\u3000/.test(text)) * 10 >= lines.length * 8;
  const cells = (/** @type {string} */ text) => (aligned ? text.split(/ {2}|\u3000/).map((cell) => trim(cell)).filter(Boolean) : Split.cells(text, ''));
  return lines.map(({ line, text }) => ({ line, cells: cells(text) }));
}

/**
 * Only the lines of the list, with nothing around their words.
 * @param {Snippet[]} all
 * @param {Notes} notes
 */
function tidied(all, notes) {
  // A leading tab is an empty cell in a table, and indentation anywhere else.
  const padding = Separators.linesCut(all, TABS) ? new RegExp(`(?!\t)${BLANK.source}`, 'u') : BLANK;
  for (const line of all) line.text = trim(line.text, padding);
  const lines = Markers.stripped(Separators.ofTable(all) ? all : Chat.withoutGreetings(all, notes), true, notes);
  Chat.stripLabels(lines, notes);
  stripBrackets(lines);
  Separators.unify(lines);
  return lines;
}

/** @param {Snippet[]} lines */
function separatedRows(lines) {
  const separators = Separators.usual(lines);
  if (!separators) return spacedRows(lines);
  // The bar that opens a row of a Markdown table is its edge, with no column before it.
  return lines.map(({ line, text }) => ({ line, cells: Split.cells(separators === Split.BARS ? text.replace(/^\|/, '') : text, separators) }));
}

/**
 * @param {string} text
 * @param {Hints} hints
 * @param {Notes} notes
 * @returns {Rows}
 */
export function rows(text, hints, notes) {
  // Web pages and chat programs put unbreakable spaces where plain ones were typed.
  const unfenced = Split.lines(text.replace(/\u00a0/g, ' ')).filter((line) => !/^```[a-z]*$/.test(trim(line.text)));
  const all = Split.joinQuoted(unfenced);
  if (all.length > DATA.limits.words * 2 || text.split(/[,;\t|]/).length - 1 > DATA.limits.words * 4) throw Refusal.tooManyWords();
  if (all.slice(0, FEWEST_ROWS).some((snippet) => snippet.text === '#html:true')) {
    for (const snippet of all) snippet.text = withoutHtml(snippet.text);
  }
  const hasHeadings = Outline.hasRuledHeadings(all) || undefined;
  const listed = Outline.withoutRemarks(Chat.withoutStamps(all, notes), notes);
  const json = JsonList.rows(listed, notes);
  if (json) return { rows: json };
  const lines = tidied(listed, notes);
  return { rows: Outline.withoutHeadings(glossedRows(lines) || pairedRows(lines) || separatedRows(lines), hints, notes), hasHeadings };
}
