// One file or pasted text, read by the server if there is one and by the page if not.

import { DATA, hasServer } from '../base/data.js';
import { Problem } from '../base/problem.js';
import * as Language from '../locale/language.js';
import * as Decode from '../words/decode.js';
import { Refusal } from '../words/notes.js';
import * as Read from '../words/read.js';
import * as Server from './server.js';

/** @import { Reading } from '../words/read.js' */
/** @import { TableSample } from '../words/table.js' */

/** @typedef {Reading & { table?: TableSample | null, worksheets?: string[], worksheet?: string | null, odd?: string[] }} FileReading */
/** @typedef {{ column: string, gloss: string, clues: string, worksheet: string, headings: string }} Choices How to read one file. Empty text leaves it to the reader. */
/** @typedef {FileReading & { name: string, file: File, choices: Choices }} ReadFile */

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
