// The variable `page` for each kind of spot. It follows `src/sheet/common.rs`.

import { range } from '../base/collections.js';
import { defaultOf } from '../base/data.js';
import * as Id from '../game/id.js';
import * as Job from '../job/job.js';
import * as Sources from '../job/source.js';
import * as Locale from '../locale/locale.js';
import * as Page from '../page/page.js';
import * as Matter from './matter.js';
import * as Plan from './plan.js';
import * as Style from './style.js';

/** @import { Strings } from '../base/collections.js' */
/** @import { Card } from '../game/deal.js' */
/** @import { CheckedJob, Game } from '../job/job.js' */
/** @import { Key, TrackerPlan } from '../mode/rules.js' */
/** @import { PageValues } from '../page/page.js' */
/** @import { Spot } from './plan.js' */

/** @typedef {{ job: CheckedJob, t: Strings, game: (index: number) => Game, folio: (spot: Spot) => string }} Printing
 *   A job with the settings and the strings of the page's game, its games, and its pages' numbers. */
/** @typedef {(printing: Printing, spot: { side: string, game: number, card?: number }) => PageValues} PageMaker */

/** Cards to cut out stand in this many columns if they show words, and if they show pictures; and in at least these rows. */
const CUT = { wordColumns: 3, pictureColumns: 5, fewestRows: 6 };
/** The answers of more puzzles than this stand in two columns. */
const MOST_IN_ONE_COLUMN = 3;
/** A place in a key's grid that has no card. */
const NO_CARD = { role: 'empty', symbol: 'none' };

/**
 * What to type to get the game again. A word may have been skipped as unfit for the players, so only the host's page names it.
 * @type {(job: CheckedJob, game: Game, side: string) => string}
 */
function recipe({ mode, settings, options, named, own, supply, lang }, { id, skipped }, side) {
  if (options.layout === 'book') return '';
  const list = named.map(({ name }) => name).join();
  const parts = [];
  if (mode.name !== defaultOf('mode')) parts.push(`mode=${mode.name}`);
  if (list !== (own && !supply.own ? '' : defaultOf('list'))) parts.push(`list=${list}`);
  if (supply.own) parts.push(`own=${supply.own.count}`);
  if (skipped.length && side === 'host') parts.push(`skip=${Sources.skipValue(skipped)}`);
  parts.push(...mode.recipe(settings, id));
  if (skipped.length && side !== 'host') parts.push(`(${Locale.unfilled(lang).replaced} ${skipped.length})`);
  return parts.join(' ');
}

/** @type {(job: CheckedJob, game: Game, side: string) => { id: string, check: string, recipe: string }} */
const identity = (job, game, side) => ({ id: job.mode.hidesId(side) ? game.check : Id.text(game.id), check: game.check, recipe: recipe(job, game, side) });

/** @type {(job: CheckedJob, t: Strings, side: string) => PageValues} */
function rulesPage(job, t, side) {
  const { name } = job.mode;
  return { ...Page.owned(job, side), kind: `rules-${name}`, heading: t.rules_heading, notice: t[`rules_${name}_lead`], ...job.mode.rules(job, t, side) };
}

/** @type {(job: CheckedJob, t: Strings, game: Game, side: string) => PageValues} */
const sheetPage = (job, t, game, side) =>
  ({ ...Page.head(job, t, game, side), ...identity(job, game, side), ...Page.board(game), ...job.mode.page(job, t, game, side) });

/**
 * A side's head and identity, under another heading.
 * @type {(printing: Printing, index: number, side: string, heading: string) => object}
 */
const headed = ({ job, t, game }, index, side, heading) =>
  ({ ...Page.head(job, t, game(index), side), ...identity(job, game(index), side), heading, notice: '', hint: '' });

/** @type {(printing: Printing, index: number, sides: string[], isWide?: boolean) => { groups: { hint: string }[] }[]} */
const listed = ({ job, t, game }, index, sides, isWide) =>
  sides.map((side) => ({ ...Page.head(job, t, game(index), side), groups: Page.groups(job, t, game(index), /** @type {Key} */ (job.mode.key(side)), isWide) }));

/** @type {(job: CheckedJob, first: number, most: number) => number[]} */
const gamesFrom = ({ games }, first, most) => range(Math.min(most, games - first)).map((index) => first + index);

/** @type {(printing: Printing, index: number) => PageValues} */
function host(printing, index) {
  const { job, t } = printing;
  const game = printing.game(index);
  const sides = Job.sidesByKey(job);
  const keys = listed(printing, index, sides, sides.length === 1 || Page.isPictured(job));
  for (const group of keys.flatMap((key) => key.groups)) group.hint = '';
  const marksOf = (/** @type {Card} */ card) => sides.map((side) => Page.mark(job.options, card.roles[job.mode.key(side)?.index ?? 0]));
  const cards = game.cards.map((card) => ({ ...Page.cell(card), marks: marksOf(card) }));
  const { notice } = Page.head(job, t, game, 'host');
  return { kind: 'host', ...headed(printing, index, 'host', t.host), ...Page.board(game), cards, keys, notice, hint: t.host_hint };
}

/** @type {(job: CheckedJob, index: number) => string} */
const deck = (job, index) => Matter.joined(Job.nameOn(job, index, 'all'), Matter.place(job, index));

/** @type {Record<string, PageMaker>} */
export const PAGE_MAKERS = {
  blank: () => ({ kind: 'blank' }),
  cover: Matter.cover,
  contents: Matter.contents,
  scores: Matter.scores,

  // The rules have the numbers of the first game. If those vary, they say so.
  rules: ({ job, t }, { side }) =>
    ({ ...rulesPage(job, t, side), hint: job.isGraded && job.mode.options.includes('turns') ? `${Matter.terms(job, 0)} (${t.generator_graded})` : '' }),
  sheet: (printing, { side, game }) => (side === 'host' ? host(printing, game) : sheetPage(printing.job, printing.t, printing.game(game), side)),
  back: ({ job, t, game }, spot) => ({ ...rulesPage(job, t, spot.side), ...Page.board(game(spot.game)), glossary: job.glossed ? t.glossary : '' }),
  glossary: (printing, { side, game }) => ({ kind: 'glossary', ...headed(printing, game, side, printing.t.glossary), ...Page.board(printing.game(game)) }),

  tracker({ job, t, game }, { side, game: index }) {
    const tracker = Page.tracker(t, /** @type {TrackerPlan} */ (job.mode.tracker(side)));
    return { kind: 'tracker', ...Page.head(job, t, game(index), side), ...identity(job, game(index), side), tracker, hint: '' };
  },

  answers(printing, { game: first }) {
    const { job, t, game, folio } = printing;
    const aPage = Plan.answersAPage(job);
    const puzzles = gamesFrom(job, first, aPage).map((index) => {
      const [id, { check }] = [Matter.shortName(printing, index, 'puzzle'), game(index)];
      // In a book, the page that a puzzle is on takes the place of its check.
      const page = job.options.layout === 'book' ? folio(Plan.spot('sheet', 'puzzle', index)) : '';
      return { id, player: Job.nameOn(job, index, 'puzzle'), check: page ? '' : check, folio: page, clues: Page.solvedClues(game(index), job.supply.book?.name) };
    });
    // The answers of a few puzzles are set larger, and need not fill their page.
    const columns = Math.min(aPage, job.games) > MOST_IN_ONE_COLUMN ? 2 : 1;
    const rows = columns === 1 ? Math.min(aPage, MOST_IN_ONE_COLUMN) : aPage / columns;
    return { kind: 'answers', ...Page.head(job, t, game(first), 'answers'), ...(job.isGraded && { notice: '' }), puzzles, columns, rows, explained: job.supply.book?.is_table ? '' : 'explained' };
  },

  cards({ job, t, game }, { game: index, card = 0 }) {
    const { cards, check } = game(index);
    const columns = Page.isPictured(job) ? CUT.pictureColumns : CUT.wordColumns;
    const rows = Math.max(CUT.fewestRows, Math.ceil(Math.min(cards.length, Plan.A_PAGE.cards) / columns));
    return { kind: 'cards', hint: t.cut_hint, check, deck: deck(job, index), columns, rows, cards: cards.slice(card, card + Plan.A_PAGE.cards).map(Page.cell) };
  },

  keyCards(printing, { game: index }) {
    const { job, t, game } = printing;
    const keys = listed(printing, index, Job.keyedSides(job));
    return { kind: 'key-cards', hint: t.cut_hint, deck: deck(job, index), ...identity(job, game(index), 'all'), columns: Page.board(game(index)).columns, keys };
  },

  // The second key is the back of the first. Its player sits opposite, and so sees the table turned round.
  grids({ job, t, game }, { side, game: first }) {
    const key = job.mode.key(side)?.index ?? 0;
    const { columns, rows } = Page.board(game(first));
    const grids = gamesFrom(job, first, Plan.A_PAGE.grids).map((index) => {
      const [each, own] = [game(index), Job.at(job, index)];
      const marks = range(columns * rows).map((at) => (each.cards[at] ? Page.mark(job.options, each.cards[at].roles[key]) : NO_CARD));
      return { id: Id.text(each.id), check: each.check, notice: Page.head(own, Style.strings(own), each, side).notice, marks: key ? marks.reverse() : marks };
    });
    const hint = Job.sidesByKey(job).length > 1 ? t.faces_hint : t.cut_hint;
    return { kind: 'keys', ...Page.head(job, t, game(first), side), grids, face: key ? 'back' : 'front', hint, columns, rows };
  },
};
