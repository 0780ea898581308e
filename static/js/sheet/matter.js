// What stands around the games: a book's title page, contents and scores, and the names and numbers on any page. It
// follows `src/sheet/matter.rs`.

import { range } from '../base/collections.js';
import { declaredMode } from '../base/data.js';
import * as Id from '../game/id.js';
import * as Job from '../job/job.js';
import * as Page from '../page/page.js';
import * as Plan from './plan.js';
import * as Style from './style.js';

/** @import { CheckedJob } from '../job/job.js' */
/** @import { PageMaker, Printing } from './common.js' */
/** @import { Spot } from './plan.js' */

/** The contents have room for this many kinds of game, and each row for this many stretches of them. */
const MOST = { sections: 16, stretches: 3 };
/** The kinds of page that belong to one game. */
export const OF_ONE_GAME = ['sheet', 'back', 'tracker', 'glossary', 'cards', 'keyCards'];

/** @param {string[]} texts */
export const joined = (...texts) => texts.filter(Boolean).join(' · ');

/** @type {(printing: Printing, spot: Spot) => string} */
export const hand = ({ folio }, spot) => folio(spot) && (Number(folio(spot)) % 2 ? 'recto' : 'verso');

/**
 * The game's place in the pack, for pages that must not show its id.
 * @type {(job: CheckedJob, index: number) => string}
 */
export const place = ({ games }, index) => (games > 1 ? `#${index + 1}` : '');

/** @type {(job: CheckedJob, spot: Spot) => string} */
export function titleAt(job, { part, game }) {
  if (OF_ONE_GAME.includes(part) && job.options.title.includes('{n}')) return Job.title(job, game, 1);
  return job.options.layout === 'book' ? '' : Job.title(job, 0, job.games);
}

/** @param {Printing} printing */
const bookTitle = ({ job, t }) => Job.title(job, 0, job.games) || (declaredMode(job.mode.name).answers ? t.puzzles : 'Cluepad');

/** @type {(printing: Printing, spot: Spot) => object} */
export function edges(printing, spot) {
  const { job, t, folio } = printing;
  const { part, side, game } = spot;
  const isBook = job.options.layout === 'book';
  const player = part === 'sheet' ? joined(Job.nameOn(job, game, side), job.mode.hidesId(side) ? place(job, game) : '') : '';
  const answers = isBook && part === 'sheet' && folio(Plan.spot('answers', 'all', game - (game % Plan.answersAPage(job))));
  const see = answers ? `${t.answers}: ${t.page} ${answers}` : '';
  const id = isBook && ['sheet', 'tracker'].includes(part) && { id: shortName(printing, game, side) };
  return { ...id, headline: Boolean(player || titleAt(job, spot)), player, folio: folio(spot), hand: hand(printing, spot), running: isBook ? bookTitle(printing) : '', see };
}

/**
 * What sets the game at `index` apart in a graded pack.
 * @type {(job: CheckedJob, index: number) => string}
 */
export function terms(job, index) {
  const own = Job.at(job, index);
  const t = Style.strings(own);
  return own.mode.options.includes('level') ? t[`level_${own.options.level}`] : joined(`${t.turns}: ${own.options.turns}`, t.mistake_limit);
}

/** @type {(printing: Printing, index: number, side: string) => string} */
const gameName = ({ job, game }, index, side) => (job.mode.hidesId(side) ? game(index).check : Id.text(Id.after(job.start, index)));

/**
 * What a page calls a game. A book has its games' numbers, and leaves their series to its title page.
 * @type {typeof gameName}
 */
export function shortName(printing, index, side) {
  const { options, mode, start } = printing.job;
  const id = Id.after(start, index);
  return options.layout === 'book' && !mode.hidesId(side) && Id.day(id) === undefined ? String(id.number) : gameName(printing, index, side);
}

/** @type {(games: number[], name: (index: number) => string) => string} */
const stretch = (games, name) => [...new Set([games[0], games[games.length - 1]].map(name))].join(' – ');

/** @type {(printing: Printing, side: string, heading: string) => object} */
const headed = ({ job, t, game }, side, heading) => ({ ...Page.head(job, t, game(0), side), heading, notice: '', hint: '' });

/** @type {PageMaker} */
export function cover(printing, { side }) {
  const { job, t, game } = printing;
  const heading = bookTitle(printing);
  const notice = { host: t.host, puzzle: t.puzzles }[side] || job.mode.sideName(t, side);
  return { kind: 'cover', ...Page.head(job, t, game(0), side), heading, notice: notice === heading ? '' : notice, games: stretch([0, job.games - 1], (index) => gameName(printing, index, side)) };
}

/** @type {PageMaker} */
export function contents(printing, { side }) {
  const { job, t, folio } = printing;
  /** @type {Map<string, number[][]>} */
  const sections = new Map();
  for (const index of range(job.games)) {
    const kind = Job.kindAt(job, index);
    const stretches = sections.get(kind) || [];
    sections.set(kind, stretches);
    if (!index || kind !== Job.kindAt(job, index - 1)) stretches.push([]);
    stretches[stretches.length - 1].push(index);
  }
  const entries = [...sections.values()].slice(0, MOST.sections).map((stretches) => {
    const named = stretches.slice(0, MOST.stretches).map((games) => stretch(games, (index) => shortName(printing, index, side)));
    const [[first]] = stretches;
    return { label: terms(job, first), games: named.concat(stretches.length > MOST.stretches ? '…' : []).join(', '), folio: folio(Plan.spot('sheet', side, first)) };
  });
  const back = [{ label: t.answers, games: '', folio: folio(Plan.spot('answers')) }, { label: t.scores, games: '', folio: folio(Plan.spot('scores', side)) }];
  return { kind: 'contents', ...headed(printing, side, t.contents), entries: entries.concat(back.filter((row) => row.folio)) };
}

/** @type {PageMaker} */
export function scores(printing, { side, game: first }) {
  const { job, t, folio } = printing;
  const row = (/** @type {number} */ index) => ({ label: job.isGraded ? terms(job, index) : '', games: shortName(printing, index, side), folio: folio(Plan.spot('sheet', side, index)) });
  const entries = range(Math.min(Plan.A_PAGE.scores, job.games - first)).map((index) => row(first + index));
  return { kind: 'scores', ...headed(printing, side, t.scores), games: entries.map(({ games }) => games), entries, graded: job.isGraded };
}
