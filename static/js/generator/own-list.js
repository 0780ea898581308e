// A user's list: rows of word, second line and clue. A list is never altered, so each change can be undone.

import * as Linked from '../words/linked.js';
import * as WordList from '../words/list.js';
import * as Read from '../words/read.js';
import * as Split from '../words/split.js';

/** @import { LeftOut } from '../words/notes.js' */
/** @import { ReadFile } from './word-file.js' */

/** @typedef {'word' | 'gloss' | 'clue'} Field */
/** @typedef {Record<Field, string>} Cells */
/**
 * @typedef {object} RowOrigin
 * @property {string} place Names the row in its source, whichever columns of that are read.
 * @property {number} [source] The id of the source, unless she added the row.
 * @property {Cells} [read] What the source says.
 * @property {boolean} [isOdd] Whether the reader thinks that it may be a heading or a signature.
 */
/** @typedef {Cells & RowOrigin} Row */
/** @typedef {ReadFile & { id: number }} Source A file or a pasted text, which can be read again in another way. */
/**
 * @typedef {object} OwnList
 * @property {string} id What the browser keeps it under.
 * @property {Row[]} rows
 * @property {boolean} printsGlosses
 * @property {Source[]} sources
 * @property {Map<string, string>} edits What she changed in the sources, by place and text. A bare place was removed.
 * @property {{ text: string, source?: number }} box What she is typing. Its rows follow it until she edits the table.
 */

/** @type {Field[]} */
export const FIELDS = ['word', 'gloss', 'clue'];
let lastNumber = 0;

/** @type {(cells: Partial<Cells>) => Row} */
export const newRow = (cells) => ({ word: '', gloss: '', clue: '', ...cells, place: `added ${++lastNumber}` });

/** @type {(parts?: Partial<OwnList>) => OwnList} */
export const of = (parts) =>
  ({ id: `${Date.now()}-${++lastNumber}`, rows: [], printsGlosses: true, sources: [], edits: new Map(), box: { text: '' }, ...parts });

/** @type {(row: Row, field: Field) => string} */
const editKey = ({ place, read }, field) => `${place}\t${read?.[field] || field}`;

/**
 * A row for each word of a reading, and one more for each further clue, with her edits.
 * @type {(source: Read.Reading & { id: number, odd?: string[] }, edits?: OwnList['edits']) => Row[]}
 */
function rowsOf({ id, words, lines, glosses, clues, odd }, edits = new Map()) {
  const oddWords = new Set(odd);
  let inLine = 0;
  return words.flatMap((word, at) => {
    const key = WordList.key(word);
    inLine = lines[at] === lines[at - 1] ? inLine + 1 : 0;
    return (clues.get(key) || ['']).flatMap((clue, further) => {
      const read = { word, gloss: glosses.get(key) || '', clue };
      const row = { ...read, read, source: id, place: `${id} ${lines[at]} ${inLine} ${further}`, isOdd: oddWords.has(word) };
      for (const field of edits.size ? FIELDS : []) row[field] = edits.get(editKey(row, field)) ?? row[field];
      return edits.has(row.place) ? [] : row;
    });
  });
}

/** @param {Read.Reading} reading */
export const ofLink = (reading) => of({ rows: rowsOf({ ...reading, id: ++lastNumber }) });

/**
 * The list with `file` in the place of the source `id`, or after its rows if there is no such source.
 * @param {OwnList} list
 * @param {ReadFile | undefined} file
 * @param {number} [id]
 * @param {boolean} [isSameRows] Whether it is that source in other columns, so that her edits still hold.
 * @returns {OwnList}
 */
export function withSource(list, file, id, isSameRows) {
  const sources = file ? [{ ...file, id: isSameRows && id ? id : ++lastNumber }] : [];
  const isOld = (/** @type {number | undefined} */ each) => id !== undefined && each === id;
  const first = list.rows.findIndex((row) => isOld(row.source));
  const others = list.rows.filter((row) => !isOld(row.source));
  const at = first < 0 ? others.length : first;
  return {
    ...list,
    rows: others.slice(0, at).concat(sources.flatMap((source) => rowsOf(source, list.edits)), others.slice(at)),
    sources: list.sources.some((each) => isOld(each.id)) ? list.sources.flatMap((each) => (isOld(each.id) ? sources : each)) : list.sources.concat(sources),
    box: isOld(list.box.source) ? { ...list.box, source: sources[0]?.id } : list.box,
  };
}

/**
 * The list once the box holds `text`, which was read as `file`.
 * @type {(list: OwnList, text: string, file?: ReadFile) => OwnList}
 */
export function withTyped(list, text, file) {
  const next = withSource(list, file, list.box.source);
  return { ...next, box: { text, source: file && lastNumber } };
}

/** @type {WeakMap<Row[], Row[]>} */
const visible = new WeakMap();

/**
 * The rows without those that only repeat a part of another.
 * @param {OwnList} list
 */
export function shown({ rows }) {
  const known = visible.get(rows);
  if (known) return known;
  /** @type {(row: Row, other: Row) => boolean} */
  const covers = (row, other) => [row.gloss, ''].includes(other.gloss) && [row.clue, ''].includes(other.clue);
  /** @type {Row[]} */
  const kept = [];
  /** @type {Map<string, number>} */
  const firsts = new Map();
  for (const row of rows) {
    const first = row.word ? firsts.get(WordList.key(row.word)) : undefined;
    if (first === undefined) firsts.set(WordList.key(row.word), kept.push(row) - 1);
    else if (covers(kept[first], row)) continue;
    else if (covers(row, kept[first])) kept[first] = row;
    else kept.push(row);
  }
  visible.set(rows, kept);
  return kept;
}

/**
 * Whether a row is at one of `places`, or is hidden behind such a row.
 * @type {(list: OwnList, places: string[]) => (row: Row) => boolean}
 */
function standsAt(list, places) {
  const [wanted, onScreen] = [new Set(places), new Set(shown(list))];
  const keys = new Set(list.rows.filter((row) => wanted.has(row.place)).map((row) => WordList.key(row.word)));
  return (row) => wanted.has(row.place) || (!onScreen.has(row) && keys.has(WordList.key(row.word)));
}

/** @type {(list: OwnList, place: string, field: Field, text: string) => OwnList} */
export function mended(list, place, field, text) {
  const edits = new Map(list.edits);
  const isMeant = standsAt(list, [place]);
  const rows = list.rows.map((row) => {
    if (!isMeant(row)) return row;
    edits.set(editKey(row, field), Read.cleaned(text));
    return { ...row, [field]: Read.cleaned(text), isOdd: false };
  });
  // The first second line that she types is meant to print.
  const printsGlosses = list.printsGlosses || (field === 'gloss' && !has(list, 'gloss'));
  return { ...list, rows, edits, printsGlosses, box: { text: '' } };
}

/** @type {(list: OwnList, places: string[]) => OwnList} */
export function without(list, places) {
  const edits = new Map(list.edits);
  const isMeant = standsAt(list, places);
  for (const row of list.rows.filter(isMeant)) edits.set(row.place, '');
  return { ...list, rows: list.rows.filter((row) => !isMeant(row)), edits, box: { text: '' } };
}

/**
 * The list with each word and its second line changed round.
 * @type {(list: OwnList) => OwnList}
 */
export const swapped = (list) => ({ ...list, rows: shown(list).map((row) => (row.gloss ? { ...row, word: row.gloss, gloss: row.word } : row)) });

/** @type {(list: OwnList, row: Row) => OwnList} */
export const withRow = (list, row) => ({ ...list, rows: [...list.rows, row], box: { text: '' } });

/** @type {(source: Source, leftOut: LeftOut) => string} */
const leftOutKey = ({ id }, { line, text }) => `${id} left out ${line} ${text}`;

/**
 * What her sources left out that she has not put back. Other columns and repeats show elsewhere.
 * @param {OwnList} list
 */
export const leftOut = ({ sources, edits }) => sources.flatMap((source) =>
  source.leftOut.filter((each) => !['other-column', 'repeat'].includes(each.reason) && !edits.has(leftOutKey(source, each))).map((each) => ({ ...each, source })));

/**
 * A mark goes back to its word, and anything else becomes a row.
 * @type {(list: OwnList, item: LeftOut & { source: Source }) => OwnList}
 */
export function putBack(list, item) {
  const { source, line, entry, text } = item;
  const row = list.rows.find(({ place, read }) => place.startsWith(`${source.id} ${line} `) && entry?.includes(Array.from(read?.word || '')[0]));
  const next = row && entry ? mended(list, row.place, 'word', entry) : withRow(list, newRow({ word: Read.cleaned(entry || text) }));
  return { ...next, edits: new Map(next.edits).set(leftOutKey(source, item), '') };
}

/** @type {(list: OwnList, field: Field) => boolean} */
export const has = ({ rows }, field) => rows.some((row) => row.word && row[field]);

/**
 * The different words that a card can show. A word has its first second line, and all of its clues.
 * @param {OwnList} list
 */
export function entries(list) {
  /** @type {Map<string, WordList.Entry>} */
  const found = new Map();
  for (const { word, gloss, clue } of shown(list).filter((row) => row.word && !Read.flaw(row.word))) {
    const key = WordList.key(word);
    const entry = found.get(key) || { key, face: { word, gloss } };
    entry.face.gloss ||= gloss;
    if (clue) (entry.clues ||= []).push(clue);
    found.set(key, entry);
  }
  return [...found.values()];
}

/**
 * The options that stand for the list. A puzzle takes the second lines as its clues if there are no others.
 * @type {(list: OwnList, isPuzzle: boolean) => { words: string, gloss: string, clues: string }}
 */
export function options(list, isPuzzle) {
  const all = entries(list);
  const borrows = isPuzzle && !has(list, 'clue');
  const showsClues = isPuzzle && all.every(({ face, clues = [] }) => clues.every((clue) => clue === face.gloss));
  for (const entry of all) {
    if (borrows && entry.face.gloss) entry.clues = [entry.face.gloss];
    if (!isPuzzle && !list.printsGlosses) entry.clues = undefined;
    if (showsClues || !list.printsGlosses) entry.face.gloss = '';
  }
  return {
    words: Split.joinEntries(all),
    gloss: all.some(({ face }) => face.gloss) ? Linked.GLOSS : '',
    clues: all.some(({ clues }) => clues) ? Linked.CLUES : '',
  };
}
