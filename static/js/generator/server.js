// The two things that only a server can do.

import * as Dom from '../base/dom.js';
import { Problem } from '../base/problem.js';
import * as Job from '../job/job.js';
import * as WordList from '../words/list.js';
import { Note } from '../words/notes.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Values } from '../base/problem.js' */
/** @import { FileReading } from './word-file.js' */

/** A reading may take this long, and longer for each byte that a slow line has to carry. */
const PATIENCE = { milliseconds: 15000, bytesAMillisecond: 20 };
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
  const [, name = 'cluepad.pdf'] = disposition.match(/filename\*=UTF-8''(.*)/) || disposition.match(/filename="(.*?)"/) || [];
  return decodeURIComponent(name);
}

/** @type {(kinds: string[], values: Values[]) => Note[]} */
const notesOf = (kinds, values) => kinds.map((kind, index) => Note.of(kind, values[index]));

/**
 * What the server reads in a file, or nothing if it is out of reach or too busy. It throws if the file is refused.
 * @param {Blob} file
 * @param {Strings} options
 * @returns {Promise<FileReading | undefined>}
 */
export async function read(file, options) {
  const stopper = new AbortController();
  const timer = setTimeout(() => stopper.abort(), PATIENCE.milliseconds + file.size / PATIENCE.bytesAMillisecond);
  // As a part of a form, a file gives only words, whatever keys it has.
  const body = new FormData();
  body.set('file', file, '');
  const request = { method: 'POST', body, signal: stopper.signal };
  const response = await fetch(`words.json?${new URLSearchParams(options)}`, request).catch(() => undefined);
  clearTimeout(timer);
  if (!response || response.status === TOO_OFTEN || response.status >= 500) return undefined;
  if (!response.ok) throw await refusal(response);
  const read = await response.json().catch(() => undefined);
  if (!read) return undefined;
  const { words, table, worksheets, worksheet } = read;
  const [glosses, clues] = [read.glosses, read.clues].map((beside) => new Map(Object.entries(beside).map(([word, each]) => [WordList.key(word), each])));
  return { words, glosses, clues, notes: notesOf(read.note_kinds, read.note_values), table, worksheets, worksheet };
}

/** @param {URLSearchParams} state */
export async function download(state) {
  const query = Job.query(Job.changed(state, { words: '' }));
  const body = new FormData();
  body.set('words', state.get('words') || '');
  const id = state.get('id') || '';
  const request = state.has('words') ? { method: 'POST', body } : {};
  const response = await fetch(`games/${encodeURIComponent(id)}.pdf?${query}`, request).catch(() => Promise.reject(unreachable()));
  if (!response.ok) throw await refusal(response);
  const href = URL.createObjectURL(await response.blob().catch(() => Promise.reject(unreachable())));
  Dom.make('a', { href, download: nameOf(response) }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MILLISECONDS);
}
