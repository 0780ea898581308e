// What the reader's steps share. They follow `src/words/` step for step.

import { DATA } from '../base/data.js';
import { Problem, quoted } from '../base/problem.js';
import * as Language from '../locale/language.js';

/** @import { Values } from '../base/problem.js' */

/** @typedef {{ line: number, text: string }} Snippet A piece of text that may be a word, with the line that it came from. */
/** @typedef {{ line: number, cells: string[] }} Row A line, cut into cells. */
/**
 * @typedef {object} Note One thing that the reader did. `Note.text` says it in the page's language.
 * @property {string} kind Its name in `src/words/note.rs`.
 * @property {Values} values What fills the fields of its string, and the name of its `file` if there are several.
 */
/**
 * @typedef {'comment' | 'title' | 'heading' | 'column-headings' | 'unmarked' | 'too-long' | 'damaged' | 'piled-up' | 'greeting'
 *   | 'error-value'} Reason Why a line was skipped.
 */
/** @typedef {{ rows: Row[], hasHeadings?: boolean, isWordFirst?: boolean }} Rows All the rows of a file, and what its format says of them. */
/** @typedef {{ column?: string, gloss?: string, clues?: string, headings?: string, lang?: string }} Hints What a user says about a file. The rest is guessed. */

/** Past this many, skipped lines are counted and not named, so that the notes fit on a screen. */
const NAMED_SKIPS = 12;
/** This many repeated words are enough to show what kind of repeat a list has. */
const NAMED_REPEATS = 5;

/** Makes each kind of note, with the values that it has in `src/words/note.rs`. */
export const Note = {
  /** @type {(kind: string, values?: Values) => Note} */
  of: (kind, values = {}) => ({ kind, values }),

  /** @type {(note: Note) => string} */
  text({ kind, values }) {
    const reason = values.reason && Language.say(`reason_${values.reason}`, values);
    return (values.file ? `${values.file}: ` : '') + Language.say(`note_${kind}`, { ...values, reason });
  },

  /** @type {(number: number, heading: string | undefined) => Note} */
  oneColumn: (number, heading) => Note.of('one-column', { column: heading === undefined ? String(number) : `${number} (${quoted(heading)})` }),

  /** @type {(count: number) => Note} */
  cutClues: (count) => Note.of('cut-clues', { count, most: DATA.limits.clueChars }),

  /** @type {(count: number) => Note} */
  cutGlosses: (count) => Note.of('cut-glosses', { count, most: DATA.limits.glossChars }),

  /** @type {(words: string[]) => Note} */
  repeats: (words) => Note.of('repeats', { count: words.length, examples: Note.examples(words, NAMED_REPEATS) }),

  /**
   * The first few of `words`, in quotes.
   * @type {(words: string[], most: number) => string}
   */
  examples: (words, most) => words.slice(0, most).map(quoted).join(', ') + (words.length > most ? ', …' : ''),

  /** @type {(file: string, note: Note) => Note} */
  inFile: (file, { kind, values }) => Note.of(kind, { ...values, file }),
};

/** The notes on one file, in the order in which the reader made them. */
export class Notes {
  constructor() {
    /** @type {Note[]} */
    this.notes = [];
    this.skipped = 0;
  }

  /** @param {Note} note */
  say(note) {
    this.notes.push(note);
  }

  /**
   * @param {number} line
   * @param {Reason} reason
   */
  skip(line, reason) {
    this.skipped++;
    if (this.skipped <= NAMED_SKIPS) this.say(Note.of('skipped', { line, reason, most: DATA.limits.wordChars }));
  }

  finish() {
    return this.skipped > NAMED_SKIPS ? [...this.notes, Note.of('more-skipped', { count: this.skipped - NAMED_SKIPS })] : this.notes;
  }
}

export const Refusal = {
  tooManyBytes: () => new Problem('many_bytes'),
  tooManyWords: () => new Problem('many_words', { most: DATA.limits.words }),
};
