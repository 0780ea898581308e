// What stands around the words: comments, titles, labels and the headings of sections.

import { countOf, range } from '../base/collections.js';
import { DATA } from '../base/data.js';
import { quoted } from '../base/problem.js';
import * as Characters from './characters.js';
import { Note } from './notes.js';
import * as Separators from './separators.js';
import * as Signs from './signs.js';
import * as Split from './split.js';

/** @import { Hints, Notes, Reason, Row, Snippet } from './notes.js' */

const { BLANK, trim } = Split;
/** With fewer lines, a first one in another script is no sign of a title. */
const FEWEST_IN_ONE_SCRIPT = 10;
const CAPITALS = [/^\p{Uppercase}/u, /^(?!.*\p{Lowercase}).*\p{Uppercase}/su];

/**
 * Whether the first row of a Markdown table has the rule under it that makes it headings.
 * @param {Snippet[]} lines
 */
export function hasRuledHeadings(lines) {
  const at = lines.findIndex(({ text }) => text.includes('|'));
  const rule = trim(lines[at + 1]?.text || '');
  return at >= 0 && /[\p{Alphabetic}\p{N}]/u.test(lines[at].text) && rule.includes('|') && rule.includes('-') && !/[^|: -]/.test(rule);
}

/**
 * @param {Snippet} snippet
 * @param {ReturnType<typeof Separators.ofTable>} table
 */
function remark(snippet, table) {
  const text = trim(snippet.text, BLANK);
  if (/^#+(?:$| |[a-z ]*:)|^\/\/|^sep=[\0-\x7f]?$/.test(text)) return 'comment';
  if (!/[:：]$/.test(Split.trimEnd(text, /\*/)) || text.endsWith('":')) return undefined;
  // A row of a table may end in a colon by chance.
  return table && Split.cells(text, table.separators).length === table.width ? undefined : 'heading';
}

/**
 * Drops a few lines such as `#Animals` or `[Tools]`, if the list begins with one or each begins a section.
 * @param {Snippet[]} lines
 * @param {Notes} notes
 */
function withoutDecorated(lines, notes) {
  const isDecorated = (/** @type {Snippet} */ { text }) => /^[#[【=*-]/.test(text) && Signs.pattern(DATA.signs.decorated).test(trim(text));
  const places = range(lines.length).filter((at) => isDecorated(lines[at]));
  const opens = (/** @type {number} */ at) => !at || lines[at].line > lines[at - 1].line + 1;
  // One hashtag may be a word.
  const areHeadings = places.length === 1 ? !places[0] && !/^#*\p{Lowercase}/u.test(lines[0].text) : !places[0] || places.every(opens);
  if (!areHeadings || places.length * 4 > lines.length) return lines;
  for (const at of places) notes.skip(lines[at].line, 'heading');
  return lines.filter((line) => !isDecorated(line));
}

/**
 * @param {Snippet[]} all
 * @param {Notes} notes
 */
export function withoutRemarks(all, notes) {
  const underlined = all.length > 2 && /^[-=]{3,}$/.test(trim(all[1].text)) && all[1].line === all[0].line + 1;
  if (underlined) notes.skip(all[0].line, 'title');
  const unruled = all.slice(underlined ? 1 : 0).filter((snippet) => !/^[-=_*|:+ ]{3,}$/.test(trim(snippet.text)));
  const lines = withoutDecorated(unruled, notes);
  const table = Separators.ofTable(lines);
  const remarks = lines.filter((snippet) => remark(snippet, table));
  if (remarks.length === lines.length && remarks.length >= Separators.FEWEST_ROWS) return lines;
  for (const snippet of remarks) notes.skip(snippet.line, /** @type {Reason} */ (remark(snippet, table)));
  return lines.filter((snippet) => !remark(snippet, table));
}

/**
 * Drops the title, and the headings of sections, from a list of one word a row.
 * @param {Row[]} all
 * @param {Hints} hints
 * @param {Notes} notes
 */
export function withoutHeadings(all, hints, notes) {
  const rows = all.filter((row) => row.cells.some(Boolean));
  if (rows.some((row) => countOf(row.cells, Boolean) > 1)) return rows;
  for (let tries = 0; tries < (hints.headings ? 0 : 2); tries++) {
    if (rows.length < 3) return rows;
    const [first, second] = rows;
    const onlyGap = second.line > first.line + 1 && rows[rows.length - 1].line - second.line === rows.length - 2;
    const script = (/** @type {Row} */ row) => Characters.scriptOf(row.cells.join(''));
    const heading = Signs.heading(first.cells.join(''));
    const isForeign = rows.length > FEWEST_IN_ONE_SCRIPT && heading && script(first) && script(first) !== script(second) &&
      rows.slice(1).every((row) => script(row) === script(second));
    if (onlyGap || isForeign || heading === 'words') notes.skip(rows.splice(0, 1)[0].line, 'title');
  }
  const lines = rows.map((row, index) => ({ row, text: row.cells.join(''), opens: !index || row.line > rows[index - 1].line + 1 }));
  const [openers, others] = [true, false].map((opening) => lines.filter(({ opens }) => opens === opening));
  const setsApart = (/** @type {RegExp} */ capitals) =>
    openers.every(({ text }) => capitals.test(text)) && countOf(others, ({ text }) => capitals.test(text)) * 5 < others.length;
  const headed = openers.length > 1 && CAPITALS.some(setsApart);
  const headings = new Set(lines.filter(({ text, opens }) => (headed && opens) || Signs.namesAUnit(text)).map(({ row }) => row));
  if (headings.size * 3 > rows.length) return rows;
  headings.forEach((row) => notes.skip(row.line, 'heading'));
  return rows.filter((row) => !headings.has(row));
}

/**
 * A running list may end as a sentence does: "cat, dog and fish."
 * @param {Snippet[]} snippets
 * @param {Notes} notes
 */
export function endSentence(snippets, notes) {
  const [third, before, last] = snippets.slice(-3);
  if (!last || third.line !== last.line) return;
  if (/^[^.]*[.。]$/.test(last.text)) last.text = last.text.slice(0, -1);
  const spaced = ` ${last.text}`;
  const and = DATA.signs.conjunctions.map((word) => ` ${word} `).find((word) => spaced.includes(word) && !before.text.includes(word));
  if (!and) return;
  notes.say(Note.of('sentence-end', { text: quoted(last.text) }));
  const at = spaced.indexOf(and);
  snippets.splice(-1, 1, ...[spaced.slice(0, at), spaced.slice(at + and.length)].map((text) => ({ line: last.line, text })));
}
