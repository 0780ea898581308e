// The lists that the browser keeps for her. Each is stored by itself, and a list that two tabs change is kept twice.

import * as OwnList from './own-list.js';

/**
 * @typedef {object} SavedList
 * @property {number} format
 * @property {string} name The name that she gave it, if any.
 * @property {string} file The name of its first file, if any.
 * @property {string[][]} rows Each is a word, a second line and a clue.
 * @property {boolean} printsGlosses
 * @property {number} time When it was last changed.
 */

const PREFIX = 'cluepad-list:';
const FORMAT = 1;
/** This many lists are kept, beside those that she has named. */
const MOST_UNNAMED = 12;
/** A longer list would fill the storage, which the saved games need too. */
const MOST_ROWS = 5000;
const WORDS_IN_A_NAME = 3;

/**
 * Storage may be switched off or full. The link then still holds the list.
 * @template T
 * @param {() => T} use
 */
function tried(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(id: string) => SavedList | undefined} */
function read(id) {
  const saved = tried(() => JSON.parse(localStorage.getItem(PREFIX + id) || ''));
  return saved?.format === FORMAT ? saved : undefined;
}

/** @type {(id: string, saved: SavedList) => void} */
const write = (id, saved) => tried(() => localStorage.setItem(PREFIX + id, JSON.stringify(saved)));

/** @param {string} id */
export const forget = (id) => tried(() => localStorage.removeItem(PREFIX + id));

/** The newest comes first. */
export function all() {
  const ids = (tried(() => Object.keys(localStorage)) || []).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return ids.flatMap((id) => [read(id)].flatMap((saved) => (saved ? { ...saved, id } : []))).sort((a, b) => b.time - a.time);
}

/** @param {SavedList} saved */
export const nameOf = ({ name, file, rows }) => name || file || rows.slice(0, WORDS_IN_A_NAME).map(([word]) => word).join(', ');

/** @param {SavedList & { id: string }} saved */
export const opened = ({ id, rows, printsGlosses }) =>
  OwnList.of({ id, printsGlosses, rows: rows.map(([word, gloss, clue]) => OwnList.newRow({ word, gloss, clue })) });

/** @param {OwnList.OwnList} list */
const storedRows = (list) => OwnList.shown(list).map(({ word, gloss, clue }) => [word, gloss, clue]).filter((cells) => cells.some(Boolean));

/**
 * @param {OwnList.OwnList} list
 * @param {OwnList.OwnList} before What this tab had until now. If the stored list is not that, another tab has changed it.
 */
export function keep(list, before) {
  const rows = storedRows(list);
  if (rows.length > MOST_ROWS) return;
  const stored = read(list.id);
  const expected = before.id === list.id ? storedRows(before) : rows;
  if (stored && JSON.stringify(stored.rows) !== JSON.stringify(expected)) write(OwnList.of().id, stored);
  if (!rows.length) return forget(list.id);
  const { name = '', file = list.sources[0]?.name || '' } = stored || {};
  write(list.id, { format: FORMAT, name, file, rows, printsGlosses: list.printsGlosses, time: Date.now() });
  for (const { id } of all().filter((saved) => !saved.name).slice(MOST_UNNAMED)) forget(id);
}

/** @type {(id: string, name: string) => void} */
export function rename(id, name) {
  const saved = read(id);
  if (saved) write(id, { ...saved, name: name.trim() });
}
