// A user's list, and each way of changing it. A list is never altered: every change makes a new one.

import { countOf } from '../base/collections.js';
import { DATA } from '../base/data.js';
import * as WordList from '../words/list.js';
import { Refusal } from '../words/notes.js';
import * as Read from '../words/read.js';
import * as WordFile from './word-file.js';

/** @import { Besides } from '../words/beside.js' */
/** @import { Reading } from '../words/read.js' */
/** @import { Choices, ReadFile } from './word-file.js' */

/**
 * @typedef {object} ListParts
 * @property {string[]} kept Words that stand as they are, because she has already seen them.
 * @property {Besides} keptBesides The second lines and the clues of those.
 * @property {ReadFile[]} files The files, or the new lines of the box, that give the other words.
 * @property {Map<string, string>} mends What she changed each word to. Empty text removes it.
 * @property {Typing} [typing] Without this, the box shows the words, one a line.
 */
/**
 * @typedef {object} Typing What she has written in the box.
 * @property {string} text
 * @property {Set<string>} known The words that the box showed when she began.
 * @property {string[]} held The words that were too many for the box.
 */
/** @typedef {ListParts & Reading} OwnList */

/** A box with more lines than this is slow to type in. */
const MOST_IN_BOX = 5000;

/**
 * What stands beside `words` alone. A row that is typed again must not get its old clue as well.
 * @type {(words: string[], besides: Besides) => Besides}
 */
function besidesOf(words, { glosses, clues = new Map() }) {
  const keys = new Set(words.map(WordList.key));
  return { glosses, clues: new Map([...clues].filter(([key]) => keys.has(key))) };
}

/**
 * @param {Partial<ListParts>} parts
 * @returns {OwnList}
 */
export function of({ kept = [], keptBesides = {}, files = [], mends = new Map(), typing }) {
  const readings = kept.length ? [{ ...besidesOf(kept, keptBesides), words: kept, notes: [] }, ...files] : files;
  const { words, notes, glosses, clues } = Read.merge(readings);
  const mended = mends.size ? Read.merge([{ words: words.map((word) => mends.get(word) ?? word).filter(Boolean), notes: [] }]).words : words;
  // A word that is corrected keeps its second line and its clues.
  for (const beside of /** @type {Map<string, unknown>[]} */ ([glosses, clues])) {
    for (const [word, replacement] of mends) {
      if (replacement && beside.has(WordList.key(word))) beside.set(WordList.key(replacement), beside.get(WordList.key(word)));
    }
  }
  return { kept, keptBesides, files, mends, typing, words: mended, glosses, clues, notes };
}

/**
 * @param {OwnList} list
 * @returns {Typing}
 */
export function boxOf({ typing, words }) {
  if (typing) return typing;
  if (words.length > MOST_IN_BOX) return { text: '', known: new Set(), held: words };
  return { text: words.map((word) => `${word}\n`).join(''), known: new Set(words), held: [] };
}

/**
 * Whether `after` is `before` with a change, as against another text in its place.
 * @param {string} before
 * @param {string} after
 */
function isEdit(before, after) {
  const lines = new Set(before.split('\n').filter(Boolean));
  const newLines = after.split('\n').filter(Boolean);
  const shared = countOf(newLines, (line) => lines.has(line));
  return shared * 2 > Math.min(lines.size, newLines.length);
}

/**
 * @param {File[]} files
 * @param {string} lang
 */
export async function ofFiles(files, lang) {
  if (files.reduce((sum, file) => sum + file.size, 0) > DATA.limits.bytes) throw Refusal.tooManyBytes();
  return of({ files: await Promise.all(files.map((file) => WordFile.read(file, WordFile.NO_CHOICES, lang))) });
}

/**
 * The list once the box holds `text`. Only new lines go to the reader, so that adding a word cannot change the others.
 * @param {OwnList} list
 * @param {string} text
 * @param {string} lang
 */
export async function typed(list, text, lang) {
  const before = boxOf(list);
  const goesOn = isEdit(before.text, text);
  const known = goesOn ? before.known : new Set();
  const lines = text.split('\n');
  const kept = before.held.concat(lines.filter((line) => known.has(line)));
  const fresh = lines.filter((line) => !known.has(line)).join('\n');
  const typing = { text, known, held: before.held };
  const keptBesides = { glosses: list.glosses, clues: list.clues };
  if (!fresh.trim()) return of({ kept, keptBesides, typing });
  const choices = (goesOn && list.typing && list.files[0]?.choices) || WordFile.NO_CHOICES;
  const read = (/** @type {Choices} */ how) => WordFile.read(WordFile.ofText(fresh), how, lang);
  // The column that she chose may be gone from the new text.
  const file = await read(choices).catch((error) => (choices === WordFile.NO_CHOICES ? Promise.reject(error) : read(WordFile.NO_CHOICES)));
  return of({ kept, keptBesides, files: [file], typing });
}

/**
 * The list with one of its files read in another way. Her mends still hold.
 * @param {OwnList} list
 * @param {number} index
 * @param {Choices} choices
 * @param {string} lang
 */
export async function chosen(list, index, choices, lang) {
  const files = [...list.files];
  files[index] = await WordFile.read(files[index].file, choices, lang);
  return of({ ...list, files });
}

/**
 * The list with each of `words` changed to `replacement`, or removed if that is empty.
 * @param {OwnList} list
 * @param {string[]} words
 * @param {string} replacement
 */
export function mended(list, words, replacement) {
  const changed = new Set(words);
  const mends = new Map(list.mends);
  for (const [original, current] of mends) {
    if (changed.has(current)) mends.set(original, replacement);
  }
  for (const word of words) {
    if (!mends.has(word)) mends.set(word, replacement);
  }
  return of({ ...list, mends, typing: undefined });
}
