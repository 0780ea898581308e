// The two things that only a server can do.

import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Job from '../job/job.js';
import * as WordList from '../words/list.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { FileReading } from './word-file.js' */

/** A reading may take this long, and longer for each byte that a slow line has to carry. */
const PATIENCE = { milliseconds: 15000, bytesAMillisecond: 20 };
/** This is enough to wait for a turn, to print the largest pack and to fetch it. */
const LONGEST_DOWNLOAD_MILLISECONDS = 120000;
const TOO_OFTEN = 429;
/** The browser needs the file for a moment after it starts to save it. */
const KEEP_FILE_MILLISECONDS = 60000;

const unreachable = () => new Problem('no_server');

/** @param {Response} response */
async function refusal(response) {
  const problem = await response.json().catch(() => ({}));
  return problem.detail ? Problem.from(problem.detail) : unreachable();
}

/**
 * The server's name for a file, which has no id in it if the guessers get it.
 * @param {Response} response
 */
function nameOf(response) {
  const disposition = response.headers.get('content-disposition') || '';
  const [, name = 'cluepad'] = disposition.match(/filename\*=UTF-8''(.*)/) || disposition.match(/filename="(.*?)"/) || [];
  return decodeURIComponent(name);
}

/**
 * A signal that stops a request, and the reading of its answer, once it has taken too long.
 * @param {number} milliseconds
 */
function deadline(milliseconds) {
  const stopper = new AbortController();
  setTimeout(() => stopper.abort(), milliseconds);
  return stopper.signal;
}

/**
 * What the server reads in a file, or nothing if it is out of reach or too busy. It throws if the file is refused.
 * @param {Blob} file
 * @param {Strings} options
 * @returns {Promise<FileReading | undefined>}
 */
export async function read(file, options) {
  // As a part of a form, a file gives only words, whatever keys it has.
  const body = new FormData();
  body.set('file', file, '');
  const request = { method: 'POST', body, signal: deadline(PATIENCE.milliseconds + file.size / PATIENCE.bytesAMillisecond) };
  const response = await fetch(`words.json?${new URLSearchParams(options)}`, request).catch(() => undefined);
  if (!response || response.status === TOO_OFTEN || response.status >= 500) return undefined;
  if (!response.ok) throw await refusal(response);
  const read = await response.json().catch(() => undefined);
  if (!read) return undefined;
  const { words, lines, left_out: leftOut, table, worksheets, worksheet } = read;
  const [glosses, clues] = [read.glosses, read.clues].map((beside) => new Map(Object.entries(beside).map(([word, each]) => [WordList.key(word), each])));
  const notes = read.note_kinds.map((/** @type {string} */ kind, /** @type {number} */ at) =>
    ({ kind, values: read.note_values[at], isGuess: read.warning_kinds.includes(kind) }));
  const odd = read.warning_words[read.warning_kinds.indexOf('odd')];
  return { words, lines, glosses, clues, notes, leftOut, odd, table, worksheets, worksheet };
}

/**
 * @param {URLSearchParams} state
 * @param {string} ending
 */
export async function download(state, ending) {
  const query = Job.query(Job.changed(state, { words: '' }));
  const body = new FormData();
  body.set('words', state.get('words') || '');
  const id = state.get('id') || '';
  const request = { signal: deadline(LONGEST_DOWNLOAD_MILLISECONDS), ...(state.has('words') && { method: 'POST', body }) };
  const response = await fetch(`games/${encodeURIComponent(id)}.${ending}?${query}`, request).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw await refusal(response);
  const href = URL.createObjectURL(await response.blob().catch(() => Promise.reject(unreachable())));
  Dom.make('a', { href, download: nameOf(response) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MILLISECONDS);
}
