// The whole way from files and typed text to one list.

import { DATA } from '../base/data.js';
import { Problem } from '../base/problem.js';
import * as Beside from './beside.js';
import * as Characters from './characters.js';
import * as Decode from './decode.js';
import * as Lines from './lines.js';
import * as WordList from './list.js';
import * as Markers from './markers.js';
import { Note, Notes, Refusal } from './notes.js';
import * as Outline from './outline.js';
import * as Split from './split.js';
import * as Table from './table.js';

/** @import { BesideCells, Besides } from './beside.js' */
/** @import { Hints, Snippet } from './notes.js' */
/** @import { TableSample } from './table.js' */

/** @typedef {Besides & { words: string[], notes: Note[] }} Reading Its words are different, and in the order given. */

/**
 * @param {Snippet[]} snippets
 * @param {Notes} notes
 * @param {BesideCells} [beside]
 * @returns {Reading}
 */
function wordsOf(snippets, notes, beside) {
  const { words: most, wordChars } = DATA.limits;
  if (snippets.length > most) throw Refusal.tooManyWords();
  const words = [];
  let tooLong = 0;
  for (const { line, text } of snippets) {
    const word = WordList.clean(Characters.withoutUnseen(text));
    if (word.length > wordChars && Array.from(word).length > wordChars) {
      tooLong++;
      notes.skip(line, 'too-long');
    } else if (/[\p{Cc}\ufffd]/u.test(word)) {
      notes.skip(line, 'damaged');
    } else if (Characters.isPiledUp(word)) {
      notes.skip(line, 'piled-up');
    } else if (!Characters.isInvisible(word)) {
      words.push({ line, text: word });
    }
  }
  if (tooLong > words.length) {
    throw new Problem('running_text', { most: wordChars });
  }
  if (!words.length) throw new Problem('empty');
  const besides = beside && Beside.of(words, beside, notes);
  return { words: words.map(({ text }) => text), ...besides, notes: notes.finish() };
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
 * A text file's words, repeats included.
 * @param {Uint8Array} bytes
 * @param {Hints} hints
 * @returns {Reading & { table: TableSample | null }}
 */
export function file(bytes, hints) {
  const notes = new Notes();
  const text = Characters.withoutUnseen(Decode.text(bytes, hints.lang || '', notes));
  const exact = exactLines(text);
  if (exact) return { ...wordsOf(exact, notes), table: null };
  const { snippets: cells, isColumn, beside, table } = Table.snippets(Lines.rows(text, hints, notes), hints, notes);
  const snippets = Markers.stripped(cells, !isColumn, notes);
  Outline.endSentence(snippets, notes);
  for (const snippet of snippets) snippet.text = Markers.unquote(snippet.text);
  return { ...wordsOf(snippets, notes, beside), table };
}

/**
 * The words in the value of the `words` option, repeats included.
 * @param {string} text
 * @param {Hints} [hints] With `gloss` or `clues`, the text may be a table.
 * @returns {Reading}
 */
export function typed(text, hints = {}) {
  if ((hints.gloss || hints.clues) && text.includes('\t')) {
    const rows = Split.lines(text).map(({ line, text: row }) => ({ line, cells: Split.cells(row, Split.TABS) }));
    const notes = new Notes();
    const { snippets, beside } = Table.snippets({ rows, isWordFirst: true }, hints, notes);
    return wordsOf(snippets, notes, beside);
  }
  const snippets = Split.typed(text);
  return snippets.length === 1 && !text.startsWith('"') ? file(new TextEncoder().encode(text), {}) : wordsOf(snippets, new Notes());
}

/**
 * @param {(Reading & { name?: string })[]} readings
 * @returns {Reading}
 */
export function merge(readings) {
  const named = readings.length > 1;
  const notes = readings.flatMap(({ name, notes: own }) => own.map((note) => (named && name ? Note.inFile(name, note) : note)));
  const all = readings.flatMap((reading) => reading.words);
  if (all.length > DATA.limits.words) throw Refusal.tooManyWords();
  const seen = new Set();
  /** @type {string[][]} */
  const [words, repeats] = [[], []];
  for (const word of all) {
    (seen.has(WordList.key(word)) ? repeats : words).push(word);
    seen.add(WordList.key(word));
  }
  if (repeats.length) notes.push(Note.repeats(repeats));
  return { words, notes, ...Beside.merge(readings) };
}
