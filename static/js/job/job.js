// Options as a link gives them, and the checked job that they make. It follows `src/options/`.

import { range } from '../base/collections.js';
import { DATA, declaredMode, defaultOf } from '../base/data.js';
import { Problem, quoted } from '../base/problem.js';
import * as Id from '../game/id.js';
import * as Language from '../locale/language.js';
import * as Locale from '../locale/locale.js';
import * as Order from '../locale/order.js';
import * as Spelling from '../locale/spelling.js';
import * as Modes from '../mode/modes.js';
import * as Paper from '../page/paper.js';
import * as Characters from '../words/characters.js';
import * as WordList from '../words/list.js';
import * as Run from './run.js';
import * as Sources from './source.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Field, NamedList, OptionValues } from '../base/data.js' */
/** @import { Dealt } from '../game/deal.js' */
/** @import { GameId } from '../game/id.js' */
/** @import { Mode } from '../mode/rules.js' */
/** @import { Entry } from '../words/list.js' */
/** @import { Source } from './source.js' */

/**
 * @template [S=any]
 * @typedef {{ options: OptionValues, mode: Mode<S>, settings: S, sides: string[], runs: Record<string, string[]> }} Variant
 *   The game that the options choose. Where an option is a run, `options` has its first value and `runs` has them all.
 */
/**
 * @template [S=any]
 * @typedef {Variant<S> & Source & { start: GameId, games: number, lang: string, wordsLang: string, alphabetLang: string, isGraded: boolean }} CheckedJob
 *   The words are drawn and marked in `wordsLang`, and sorted and capitalised in `alphabetLang`.
 */
/** @typedef {Dealt & { id: GameId }} Game Its cards are in alphabetical order, and spelt for print. */

/** The options of a link that decide which game its id gives. */
const DEALING = ['mode', 'level', 'list', 'words', 'clues', 'own', 'skip', 'mix', 'first'];
/** The most characters in a name, as in a title. */
const LONGEST_NAME = 60;
const [GAMES] = DATA.options.filter(({ name }) => name === 'games');

/** @type {(name: string, text: string, longest: number) => string} */
function asTitle(name, text, longest) {
  const title = WordList.clean(Characters.withoutUnseen(text)).replace(/\p{Cc}/gu, '');
  if (Characters.isPiledUp(title)) throw new Problem('marks').at(name);
  if (Array.from(title).length > longest) throw new Problem('too_long', { most: longest }).at(name);
  return title;
}

/**
 * @param {Field} field
 * @param {string} text
 */
function checked({ name, kind, values = ['true', 'false'], least = 0, most = 0, longest }, text) {
  const value = text.trim().toLowerCase();
  if (name === 'paper' && /^\d/.test(value)) {
    if (Paper.size(Paper.tidied(text))) return Paper.tidied(text);
    throw new Problem('paper_size').at(name);
  }
  if (name === 'tz' && !Id.today(text)) throw new Problem('choice', { text: quoted(text) }).at(name);
  if (name === 'margin') {
    if (Paper.margin(Paper.tidied(text)) !== undefined) return Paper.tidied(text);
    throw new Problem('margin').at(name);
  }
  if (name === 'names') return text.split(Run.COMMAS).filter((each) => each.trim()).map((each) => asTitle(name, each, LONGEST_NAME)).join();
  if (kind === 'number') {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return String(Number(value));
    throw new Problem('number', { least, most }).at(name);
  }
  if (kind !== 'text') {
    const choice = name === 'lang' ? Locale.find(value)?.code : values.find((each) => each === value);
    if (choice) return choice;
    throw new Problem('choice', { text: quoted(text) }).at(name);
  }
  if (name === 'words-lang') {
    const tag = Spelling.languageTag(value);
    if (tag) return tag;
    throw new Problem('language_tag', { text: quoted(text) }).at(name);
  }
  return longest ? asTitle(name, text, longest) : text;
}

/**
 * Checks the options in `state`. An empty value leaves its option unset.
 * @param {URLSearchParams} state
 * @returns {Variant}
 */
export function variant(state) {
  /** @type {OptionValues} */
  const options = {};
  /** @type {Variant['runs']} */
  const runs = {};
  for (const field of DATA.options) {
    const text = state.get(field.name) || '';
    const values = text.trim() ? (field.also === 'run' ? Run.values(field, text) : [text]).map((each) => checked(field, each)) : [defaultOf(field.name)];
    options[field.name] = values[0];
    if (new Set(values).size > 1) runs[field.name] = values;
  }
  const mode = Modes.named(options.mode);
  const { side } = options;
  const { sides } = declaredMode(mode.name);
  if (!['all', 'host', ...sides].includes(side)) throw new Problem('choice', { text: quoted(side) }).at('side');
  const chosen = { options, mode, settings: mode.settings(options), sides: side === 'all' ? sides : [side], runs };
  if (options.names && !state.get('games')?.trim()) options.games = checked(GAMES, String(Math.ceil(options.names.split(',').length / namedSides(chosen).length)));
  return chosen;
}

/**
 * The same with the options and settings of the game at `index`.
 * @type {<V extends Variant>(variant: V, index: number) => V}
 */
export function at(variant, index) {
  const runs = Object.entries(variant.runs);
  if (!runs.length) return variant;
  const options = { ...variant.options, ...Object.fromEntries(runs.map(([name, values]) => [name, values[index % values.length]])) };
  return { ...variant, options, settings: variant.mode.settings(options) };
}

/**
 * It is equal for two games of a pack that have the same settings.
 * @type {(variant: Variant, index: number) => string}
 */
export const kindAt = (variant, index) => JSON.stringify(at(variant, index).settings);

/**
 * The first games of a pack, as many as have every value of its runs in every pairing.
 * @param {Variant} variant
 */
function period({ runs }) {
  const games = range(Run.MOST_GAMES).findIndex((last) => Object.values(runs).every(({ length }) => (last + 1) % length === 0)) + 1;
  if (!games) throw new Problem('run', { example: '9*3,8*2' }).at('turns');
  return range(games);
}

/**
 * The sides of one game that get a name, in turn.
 * @param {Variant} variant
 */
function namedSides({ options: { layout, side }, mode }) {
  const { sides, answers } = declaredMode(mode.name);
  if (layout === 'cards') return ['all'];
  return side === 'all' || answers ? sides.filter((each) => each !== answers) : [side];
}

/** @type {(variant: Variant, index: number, side: string) => string} */
export function nameOn(variant, index, side) {
  const sides = namedSides(variant);
  return (sides.includes(side) && variant.options.names.split(',')[index * sides.length + sides.indexOf(side)]) || '';
}

/**
 * The user's title for so many `games` from the one at `first` on.
 * @type {(variant: Variant, first: number, games: number) => string}
 */
export const title = ({ options }, first, games) => options.title.replace(/\{n\}/g, games > 1 ? `${first + 1}–${first + games}` : String(first + 1));

/**
 * Whether two links give the same game for the same id.
 * @type {(one: URLSearchParams, other: URLSearchParams) => boolean}
 */
export function dealAlike(one, other) {
  const valueIn = (/** @type {URLSearchParams} */ link, /** @type {string} */ name) =>
    (name === 'list' ? Sources.listNames(link).join() : link.get(name) || defaultOf(name));
  return DEALING.every((name) => valueIn(one, name) === valueIn(other, name));
}

/**
 * A copy of `state` in which only `dealing` decides the game. Its looks stay, but for those that may not suit that game.
 * @type {(state: URLSearchParams, dealing: Strings) => URLSearchParams}
 */
export function dealtBy(state, dealing) {
  const isOtherMode = Modes.of(new URLSearchParams(dealing)) !== Modes.of(state);
  const unset = [...DEALING, 'gloss', ...(isOtherMode ? ['side', 'layout', ...Modes.of(state).resets] : [])];
  const given = Object.entries(dealing).filter(([name, value]) => value !== defaultOf(name));
  return changed(state, Object.fromEntries([...unset.map((name) => [name, '']), ...given]));
}

/**
 * The sides whose keys a job may show. The host knows them all.
 * @param {Variant} variant
 */
export const keyedSides = ({ mode, sides }) => (sides[0] === 'host' ? declaredMode(mode.name).sides : sides).filter((side) => mode.key(side));

/**
 * The same, with one side for each key that several share.
 * @param {Variant} variant
 * @returns {string[]}
 */
export const sidesByKey = (variant) => keyedSides(variant).filter((side, at, all) => !at || variant.mode.key(side)?.index !== variant.mode.key(all[at - 1])?.index);

/**
 * Whether a side's pages are a puzzle's answers, which the games of a pack share.
 * @type {(variant: Variant, side: string) => boolean}
 */
export function isAnswers({ mode }, side) {
  const { answers } = declaredMode(mode.name);
  return Boolean(answers) && (side === answers || side === 'host');
}

/**
 * A copy of `state` with some keys changed. An empty value removes its key.
 * @param {URLSearchParams} state
 * @param {Record<string, string>} changes
 */
export function changed(state, changes) {
  const next = new URLSearchParams(state);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

/**
 * The code of the language of a link's game. Pictures and own words have none unless the link gives one.
 * @param {URLSearchParams} link
 */
export function language(link) {
  const [firstName] = Sources.listNames(link);
  const list = DATA.lists.find(({ name }) => name === firstName && name !== DATA.pictures.list);
  return (Locale.find(link.get('lang') || '') || Locale.find(list?.lang || ''))?.code;
}

/**
 * The game for a visitor who came with no link: the `usual` one, in their language unless that names its words.
 * @type {(usual: URLSearchParams) => URLSearchParams}
 */
export function forVisitor(usual) {
  const [code = 'en'] = Language.preferred();
  const suits = (/** @type {NamedList} */ list) => list.book || !declaredMode(Modes.of(usual).name).answers;
  const [list] = [code.toLowerCase(), code.split('-')[0]].flatMap((name) => DATA.lists.filter((each) => each.name === name && suits(each)));
  if (!list || list.name === defaultOf('list') || ['list', 'words', 'lang'].some((name) => usual.has(name))) return usual;
  return changed(usual, { list: list.name, lang: Locale.closest(list.lang) === code ? '' : code });
}

/**
 * `id`, or the real one that it stands for in a link's time zone, or else in the site's.
 * @type {(id: string, link: URLSearchParams) => string}
 */
export const realId = (id, link) => Id.real(id, link.get('tz') || new URLSearchParams(DATA.defaults).get('tz'));

/**
 * What of the generator's state the play page has a use for.
 * @param {URLSearchParams} state
 */
export function forPlay(state) {
  const names = ['id', 'mode', 'list', 'words', 'gloss', 'clues', 'own', 'skip', 'lang', 'words-lang', 'case', 'large', 'tz', ...Modes.ALL.flatMap((mode) => mode.options)];
  return new URLSearchParams([...state].filter(([name]) => names.includes(name)));
}

/**
 * The options in `state`, as a server's query takes them.
 * @param {URLSearchParams} state
 */
export const query = (state) => new URLSearchParams([...state].filter(([name]) => DATA.options.some((field) => field.name === name)));

/**
 * A fragment or a query. Commas stay readable.
 * @param {URLSearchParams} state
 */
export const encode = (state) => state.toString().replace(/%2C/g, ',');

/**
 * @param {URLSearchParams} state
 * @returns {Promise<CheckedJob>}
 */
export async function resolve(state) {
  const start = Id.parse(state.get('id') || '');
  const chosen = variant(state);
  const { options, mode } = chosen;
  const games = Number(options.games);
  Id.after(start, games - 1);
  const graded = period(chosen).map((index) => at(chosen, index).settings);
  const source = await Sources.resolve(state, options, Math.max(...graded.map((settings) => mode.boardSize(settings))));
  if (!Paper.hasRoom(options, !declaredMode(mode.name).answers)) throw new Problem('no_room').at('paper');
  if (options.layout === 'keys' && !keyedSides(chosen).length) throw new Problem('no_key').at('layout');
  const listLang = source.named[0]?.lang;
  const lang = options.lang || Locale.closest(listLang || 'en');
  await Locale.load(lang);
  const statedLang = (source.own && options['words-lang']) || listLang;
  const wordsLang = statedLang || Spelling.languageShown(source.entries.map(({ key }) => key), lang);
  // The letters have no say in order and capitals: a printed board must keep its order, and a saved game names its cards as printed.
  return { ...chosen, ...source, start, games, lang, wordsLang, alphabetLang: statedLang || lang, isGraded: new Set(graded.map((each) => JSON.stringify(each))).size > 1 };
}

/**
 * The job's game at `index`.
 * @param {CheckedJob} job
 * @param {number} index
 * @returns {Game}
 */
export function deal(job, index) {
  const id = Id.after(job.start, index);
  const { cards, clues, check, skipped, isMatching } = job.mode.deal(at(job, index), id);
  // The second order puts 2 before 10, and the first decides between 1 and 01.
  for (const numeric of [false, true]) {
    const compare = Order.of(job.alphabetLang, numeric);
    cards.sort((a, b) => compare(a.face.word, b.face.word));
  }
  /** @type {<T extends Entry>(entries: T[]) => T[]} */
  const respelt = (entries) => {
    const printed = Locale.inCase(entries.map(({ face }) => face.word), job.options.case, job.alphabetLang);
    return entries.map((entry, at) => ({ ...entry, face: { ...entry.face, word: printed[at] } }));
  };
  return { id, check, skipped, isMatching, cards: respelt(cards), clues: clues.flatMap((clue) => respelt([clue])) };
}
