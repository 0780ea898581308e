// One file or pasted text, read by the server if there is one and by the page if not.

import { range } from '../base/collections.js';
import { DATA, hasServer } from '../base/data.js';
import { Problem } from '../base/problem.js';
import * as Language from '../locale/language.js';
import { hasLetter } from '../words/characters.js';
import * as Decode from '../words/decode.js';
import { Refusal } from '../words/notes.js';
import * as Read from '../words/read.js';
import * as Server from './server.js';

/** @import { Reading } from '../words/read.js' */
/** @import { TableSample } from '../words/table.js' */

/** @typedef {Reading & { table?: TableSample | null, worksheets?: string[], worksheet?: string | null, odd?: string[] }} FileReading */
/** @typedef {{ column: string, gloss: string, clues: string, worksheet: string, headings: string }} Choices How to read one file. Empty text leaves it to the reader. */
/** @typedef {FileReading & { name: string, file: File, choices: Choices }} ReadFile */

/** A longer list is slow to read again, and is not kept among the recent ones. */
const MOST_READ_TWICE = 5000;

/** @type {Choices} */
export const NO_CHOICES = { column: '', gloss: '', clues: '', worksheet: '', headings: '' };

/** @type {(bytes: Uint8Array, choices: Choices) => FileReading} */
function readHere(bytes, choices) {
  const { text, codePage } = Decode.text(bytes);
  const reading = Read.text(text, choices);
  if (codePage) reading.notes.unshift({ kind: 'code-page', values: { name: codePage }, isGuess: true });
  return reading;
}

/** @type {(file: File, choices: Choices) => Promise<FileReading>} */
async function readAnywhere(file, choices) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  /** @param {unknown} refusal */
  const explain = (refusal) => {
    // The server's reasons are in English. If the page refuses the file too, it can say why in its own language.
    if (Language.code() !== 'en' && !Decode.isZip(bytes)) readHere(bytes, choices);
    throw refusal;
  };
  const served = hasServer() && bytes.length ? await Server.read(file, choices).catch(explain) : undefined;
  if (served) return served;
  if (!Decode.isZip(bytes)) return readHere(bytes, choices);
  throw new Problem(hasServer() ? 'workbook_no_server' : 'workbook');
}

/** The options that belong to one file, and so are never part of a link. */
export const OPTIONS = ['column', 'worksheet', 'headings'];

/** @param {string} text */
export const ofText = (text) => new File([text], '');

/**
 * @param {File} file
 * @param {Choices} choices
 * @returns {Promise<ReadFile>}
 */
export async function read(file, choices) {
  try {
    if (file.size > DATA.limits.bytes) throw Refusal.tooManyBytes();
    // A copy can be read again even after the file has been changed or moved.
    const copy = new File([await file.arrayBuffer()], file.name);
    return { ...(await readAnywhere(copy, choices)), name: file.name, file: copy, choices };
  } catch (error) {
    throw Object.assign(Problem.from(error), { file: file.name });
  }
}

/**
 * Reads a file with the column beside its words: as second lines, or as clues if it is too long for those.
 * @param {File} file
 * @param {boolean} isTwoColumns Whether that is known, however few rows it has.
 */
export async function readWithBeside(file, isTwoColumns) {
  const plain = await read(file, NO_CHOICES);
  const { column, rows = [] } = plain.table || {};
  const holdsText = (/** @type {number} */ at) => at + 1 !== column && rows.filter((row) => hasLetter(row[at] || '')).length * 2 > rows.length;
  const others = range(rows[0]?.length || 0).filter(holdsText).map((at) => at + 1);
  const beside = column ? others.find((other) => other > column) ?? others[0] : isTwoColumns && 2;
  if (!beside || plain.notes.some(({ kind }) => kind === 'marks') || plain.words.length > MOST_READ_TWICE) return plain;
  const readAs = (/** @type {string} */ option) => read(plain.file, { ...NO_CHOICES, column: String(column || 1), [option]: String(beside) });
  const glossed = await readAs('gloss');
  const { notes, ...rest } = glossed.notes.some(({ kind }) => kind === 'cut-glosses') ? await readAs('clues') : glossed;
  // The reader takes the column as her choice now, but it is still a guess.
  return { ...rest, notes: [...plain.notes.filter(({ kind }) => kind === 'one-column'), ...notes] };
}
