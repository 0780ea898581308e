// What the reader tells a user. The kinds and their values are those of `src/words/note.rs`.

import { DATA } from '../base/data.js';
import { Problem, quoted } from '../base/problem.js';
import * as Language from '../locale/language.js';

/** @import { Values } from '../base/problem.js' */

/** @typedef {{ line: number, text: string }} Snippet A line, or a piece of one. */
/** @typedef {{ line: number, cells: string[] }} Row A line, cut into cells. */
/** @typedef {Snippet & { gloss?: string, clue?: string }} Cell Text that is meant as a word, with what stands beside it. */
/** @typedef {{ kind: string, values: Values, isGuess?: boolean }} Note One thing that the reader did. A guess is a warning. */
/** @typedef {Snippet & { reason: string, doubtful?: boolean, entry?: string }} LeftOut Text that did not become a word. */
/** @typedef {{ notes: Note[], leftOut: LeftOut[] }} Report All that there is to say about one reading. */
/** @typedef {{ column?: string, gloss?: string, clues?: string, headings?: string }} Hints What a user says about a file. */

/** This many words are enough to show what kind they are. */
const NAMED = 5;

/** @type {(note: Note) => string} */
export function text({ kind, values }) {
  const reason = values.reason && reasonText(String(values.reason));
  return (values.file ? `${values.file}: ` : '') + Language.say(`note_${kind}`, { ...values, reason });
}

/** @param {string} reason */
export const reasonText = (reason) => Language.say(`reason_${reason}`, { most: DATA.limits.wordChars });

/**
 * The first few of `words`, in quotes.
 * @type {(words: string[], most: number) => string}
 */
export const examples = (words, most) => words.slice(0, most).map(quoted).join(', ') + (words.length > most ? ', …' : '');

/** @type {(kind: 'repeats' | 'left-out', words: string[]) => Note[]} */
export const about = (kind, words) => (words.length ? [{ kind, values: { count: words.length, examples: examples(words, NAMED) } }] : []);

export const Refusal = {
  tooManyBytes: () => new Problem('many_bytes'),
  tooManyWords: () => new Problem('many_words', { most: DATA.limits.words }),
};
