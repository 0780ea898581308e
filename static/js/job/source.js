// The words of a job: named lists and the user's own, merged or shared out. It follows `src/job/source.rs`.

import { countOf } from '../base/collections.js';
import { DATA, declaredMode, defaultOf } from '../base/data.js';
import { load } from '../base/load.js';
import { Problem, quoted } from '../base/problem.js';
import * as Pictures from '../pictures.js';
import * as Linked from '../words/linked.js';
import * as WordList from '../words/list.js';
import * as Read from '../words/read.js';
import * as Split from '../words/split.js';
import * as Clues from './clues.js';

/** @import { NamedList, OptionValues } from '../base/data.js' */
/** @import { Supply } from '../game/supply.js' */
/** @import { Entry } from '../words/list.js' */
/** @import { Hints } from '../words/notes.js' */
/** @import { Reading } from '../words/read.js' */
/** @import { CheckedJob } from './job.js' */

/**
 * @typedef {object} Source The words to deal from, and where they came from.
 * @property {Supply} supply
 * @property {Entry[]} entries All of the supply's.
 * @property {NamedList[]} named
 * @property {Reading | undefined} own
 * @property {boolean} glossed Whether the cards have second lines.
 * @property {string} glossLang Their language, if they are the names of pictures.
 * @property {number} pictures How many of the entries are drawn as pictures.
 * @property {boolean} hasPicturedClues Whether any of the clues is.
 */

/** The lists cannot fill a board. */
export class TooFewWords extends Problem {
  /**
   * @param {number} count
   * @param {number} need
   * @param {boolean} areOwn
   */
  constructor(count, need, areOwn) {
    super(areOwn ? 'few_own' : 'few_listed', { count, need, more: need - count });
    this.count = count;
    this.at(areOwn ? 'words' : 'list');
  }
}

/** Each skipped word is looked for on each board. */
const MOST_SKIPPED = 1000;
/** The footer has room to name this many lists. */
const NAMED_LISTS = 2;
/** The entries of each list that has loaded. They are kept, since every change of an option asks for them again. */
const namedEntries = /** @type {Map<string, Entry[]>} */ (new Map());
/** The last own words, since a long list takes a moment to read and rarely changes. */
let lastOwn = { text: '', how: '', reading: Read.nothing(), list: /** @type {Entry[]} */ ([]) };

/** @param {string} name */
async function loadList(name) {
  const list = DATA.lists.find((each) => each.name === name);
  if (!list) throw new Problem('no_list', { text: quoted(name) }).at('list');
  if (!namedEntries.has(name)) {
    const { words, drawings } = await load(list.script).catch((problem) => Promise.reject(problem.at('list')));
    Pictures.add(drawings);
    namedEntries.set(name, words.map((/** @type {string} */ word) => WordList.entry(word)));
  }
  return list;
}

/**
 * @param {string} text
 * @param {Hints} hints
 */
export function ownWords(text, hints) {
  const how = (hints.gloss || hints.clues) && text.includes('\t') ? [hints.gloss, hints.clues, hints.column, hints.headings].join('\t') : '';
  if (text === lastOwn.text && how === lastOwn.how) return lastOwn;
  try {
    const reading = Read.typed(text, hints);
    lastOwn = { text, how, reading, list: WordList.of(reading.words.map((word) => WordList.entry(word, reading))) };
  } catch (error) {
    throw Problem.from(error).at('words');
  }
  return lastOwn;
}

/**
 * The names of the lists. Own words replace the default one, unless they are to fill only a share of each board.
 * @param {URLSearchParams} state
 */
export function listNames(state) {
  const isSet = (/** @type {string} */ name) => Boolean(state.get(name)?.trim());
  if (isSet('words') && !isSet('own') && !isSet('list')) return [];
  return [...new Set((state.get('list')?.trim() || defaultOf('list')).split(',').map((name) => name.trim().toLowerCase()))];
}

/** @type {(count: number, list: Entry[] | undefined, board: number) => Supply['own']} */
function shareOf(count, list, board) {
  if (!count) return undefined;
  if (!list) throw new Problem('own_without_words').at('own');
  const most = Math.min(board, list.length);
  if (count <= most) return { list, count };
  throw new Problem('number', { least: 1, most }).at('own');
}

/** @param {string} text */
function skipped(text) {
  const keys = Split.typed(text).map((snippet) => WordList.key(WordList.clean(snippet.text)));
  if (keys.length > MOST_SKIPPED) throw new Problem('many_skipped', { most: MOST_SKIPPED }).at('skip');
  return [...new Set(keys)];
}

/** @type {(supply: Supply, need: number, areOwn: boolean) => void} */
function checkFills({ list, own, skip }, need, areOwn) {
  const whole = list.length + (own?.count || 0);
  if (whole < need) throw new TooFewWords(whole, need, areOwn);
  const left = (/** @type {Entry[]} */ entries) => countOf(entries, ({ key }) => !skip.includes(key));
  const have = left(list) + (own ? Math.min(own.count, left(own.list)) : 0);
  if (have < need) throw new Problem('few_left', { count: have, need }).at('skip');
}

/** @param {CheckedJob} job */
export const credit = (job) => (job.pictures || job.hasPicturedClues ? DATA.pictures.credit : '');

/**
 * The names of a job's lists, in as much room as a foot has.
 * @type {(job: CheckedJob, ownWords: string) => string}
 */
export function listName({ named, own }, ownWords) {
  const lists = named.map((list) => list.title);
  if (own) lists.push(`${ownWords} (${own.words.length})`);
  return lists.length > NAMED_LISTS ? `${lists[0]} + ${lists.length - 1}` : lists.join(' + ');
}

/**
 * The value of `skip` for some keys. A key is in quotes only if it could not be read back without.
 * @param {string[]} keys
 */
export const skipValue = (keys) => keys.map((key) => (Split.typed(key)[0]?.text === key ? key : Split.joinTyped([key]))).join(',');

/**
 * @param {URLSearchParams} state
 * @param {OptionValues} options
 * @param {number} board
 * @returns {Promise<Source>}
 */
export async function resolve(state, options, board) {
  const [named, known] = await Promise.all([Promise.all(listNames(state).map(loadList)), Pictures.names(options.gloss)]);
  const isLanguage = known && named.some(({ name }) => name === DATA.pictures.list);
  const own = options.words ? ownWords(options.words, { ...options, gloss: isLanguage ? Linked.GLOSS : options.gloss }) : undefined;
  const ownClues = [...(own?.reading.clues?.values() || [])].flat();
  await Pictures.load(ownClues.concat(own?.reading.words || []));
  const names = isLanguage || !own?.reading.glosses?.size ? known : undefined;
  /** @param {Entry[]} list */
  const withNames = (list) => (names ? list.map((entry) => (entry.face.gloss ? entry : { ...entry, face: WordList.entry(entry.face.word, { glosses: names }).face })) : list);

  const ownList = own && withNames(own.list);
  const share = shareOf(Number(options.own), ownList, board);
  const lists = [...(ownList && !share ? [ownList] : []), ...named.map(({ name }) => withNames(namedEntries.get(name) || []))];
  const shared = new Set(share?.list.map(({ key }) => key));
  const list = lists.length === 1 && !share ? lists[0] : WordList.of(lists.flat().filter(({ key }) => !shared.has(key)));
  const book = declaredMode(options.mode).answers ? await Clues.bookFor(options, list, named) : undefined;
  const supply = { list, own: share, book, skip: skipped(options.skip) };
  // A table's board is as large as its words allow.
  checkFills(supply, book?.is_table ? 1 : board, Boolean(own));
  const entries = share ? share.list.concat(list) : list;
  if (options.gloss && !entries.some(({ face }) => face.gloss)) throw new Problem('no_gloss').at('gloss');
  const [pictures, hasPicturedClues] = [countOf(entries, ({ face }) => Pictures.has(face.word)), Boolean(book) && ownClues.some(Pictures.has)];
  return { supply, entries, named, own: own?.reading, glossed: Boolean(options.gloss), glossLang: names ? options.gloss : '', pictures, hasPicturedClues };
}
