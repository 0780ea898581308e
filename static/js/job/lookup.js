// Which game is meant by what someone types in the box for an id: `42`, or with its check, `42 YH1`.

import { DATA, defaultOf } from '../base/data.js';
import { Problem } from '../base/problem.js';
import * as Id from '../game/id.js';
import * as Language from '../locale/language.js';
import * as Modes from '../mode/modes.js';
import * as Job from './job.js';
import * as Packs from './packs.js';
import * as Sources from './source.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { CheckedJob, Game } from './job.js' */

/** @typedef {{ link: URLSearchParams, job: CheckedJob, game: Game }} FoundGame */

/** An id, and then three letters or digits that stand apart from it, perhaps after the word for a check. */
const WITH_CHECK = /^([^\s·,]+)[\s·,]+(?:\p{L}+\s+)?([\p{L}\p{Nd}]{3})$/u;
/** An id that may be a number and a check with no space between them. */
const RUN_TOGETHER = /^(.*\d)-?(?!\d{3})([a-z\d]{3})$/i;
/** A check has none of these letters, so each is taken for the digit that it looks like. */
const MISREAD = /** @type {Strings} */ ({ O: '0', I: '1', L: '1' });

/** @param {string} typed */
export const inCheckDigits = (typed) => Id.inPlainDigits(typed.normalize('NFKC')).toUpperCase().replace(/[OIL]/g, (letter) => MISREAD[letter]);

/** @param {string} text */
export function split(text) {
  const [, id = text.trim(), typed = ''] = text.trim().match(WITH_CHECK) || [];
  return { id, check: inCheckDigits(typed) };
}

/**
 * Whether a link has words that the visitor brought, and not those of the site.
 * @param {URLSearchParams} link
 */
function hasVisitorsWords(link) {
  const siteLinks = [DATA.defaults, ...DATA.packs.map((pack) => pack.link || '')];
  return link.has('words') && !siteLinks.some((each) => new URLSearchParams(each).get('words') === link.get('words'));
}

/**
 * The games that an id alone may mean. A pack's id means its game, and any other id that of the standard list.
 * @param {URLSearchParams} own The visitor's choices, with that id.
 */
function byId(own) {
  const pack = Packs.find(own);
  if (pack?.isOpen || (pack && !pack.game)) return [own];
  if (pack?.game) return hasVisitorsWords(own) ? [pack.game, own] : [pack.game];
  const standard = Job.changed(own, { list: '', words: '', own: '', gloss: '', clues: '', skip: '' });
  const hasStandardList = !own.has('words') && Sources.listNames(own).join() === defaultOf('list');
  return hasStandardList || hasVisitorsWords(own) ? [own] : [own, standard];
}

/**
 * Every standard game of every list, and each list with the visitor's own mix.
 * @param {URLSearchParams} own
 */
function builtIn(own) {
  const valuesOf = (/** @type {string} */ name) => DATA.options.find((field) => field.name === name)?.values || [];
  /** @type {Strings[]} */
  const variants = Modes.ALL.flatMap(({ name: mode, options }) => {
    const mixes = own.has('mix') && mode === Modes.of(own).name ? ['', own.get('mix') || ''] : [''];
    const levels = options.includes('level') ? valuesOf('level') : [''];
    const firsts = options.includes('first') ? valuesOf('first') : [''];
    return mixes.flatMap((mix) => levels.flatMap((level) => firsts.map((first) => ({ mode, mix, level, first }))));
  });
  return variants.flatMap((variant) => DATA.lists.map(({ name }) => Job.dealtBy(own, { ...variant, list: name })));
}

/**
 * The games that some links give, each once. A link that gives none is left out, unless its list did not load.
 * @param {URLSearchParams[]} links
 * @returns {Promise<FoundGame[]>}
 */
export async function dealt(links) {
  /** @param {URLSearchParams} link */
  async function deal(link) {
    try {
      // In the page's language, a job loads no other.
      const job = await Job.resolve(Job.changed(link, { lang: Language.code() }));
      return [{ link, job, game: Job.deal(job, 0) }];
    } catch (error) {
      if (Problem.from(error).key === 'not_loaded') throw error;
      return [];
    }
  }
  const games = (await Promise.all(links.map(deal))).flat();
  const names = games.map(({ game }) => [Id.text(game.id), game.check, ...game.cards.map(({ key }) => key)].join());
  return games.filter((_, index) => names.indexOf(names[index]) === index);
}

/**
 * The games that have a check. The visitor's own game and a pack's need no search through the lists.
 * @type {(owns: URLSearchParams[], check: string) => Promise<FoundGame[]>}
 */
async function byCheck(owns, check) {
  const near = owns.flatMap((own) => [own, Packs.find(own)?.game || own]);
  for (const links of [near, owns.flatMap(builtIn)]) {
    const found = (await dealt(links)).filter(({ game }) => game.check === check);
    if (found.length) return found;
  }
  return [];
}

/**
 * The games that `text` may mean, beside the choices that the visitor has made. If there are several, she is asked.
 * If there is none, the id or her choices have a fault that the page reports in its usual way.
 * @type {(text: string, chosen: URLSearchParams) => Promise<FoundGame[]>}
 */
export async function find(text, chosen) {
  const { id, check } = split(text);
  if (/^random$/i.test(id)) return [];
  const owns = [...new Set([Id.inPlainDigits(id), id])].map((each) => Job.changed(chosen, { id: Job.realId(each, chosen) }));
  if (!check) {
    const apart = split(id.replace(RUN_TOGETHER, '$1 $2'));
    const meant = apart.check ? await byCheck([Job.changed(chosen, { id: apart.id })], apart.check) : [];
    return [...meant, ...await dealt(owns.flatMap(byId))];
  }
  Id.parse(id);
  const found = await byCheck(owns, check);
  if (!found.length) throw new Problem('no_game', { id, check }).at('id');
  // Her own words are never replaced unasked.
  const dropsWords = hasVisitorsWords(chosen) && found[0].link.get('words') !== chosen.get('words');
  return dropsWords ? [...found, ...await dealt(owns.slice(0, 1))] : found;
}
