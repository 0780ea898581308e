// Which page goes where on the paper. It follows `src/sheet/plan.rs`.

import { range } from '../base/collections.js';
import { declaredMode } from '../base/data.js';
import * as Job from '../job/job.js';
import * as Paper from '../page/paper.js';

/** @import { CheckedJob } from '../job/job.js' */

/**
 * @typedef {object} Spot A place for one page.
 * @property {string} part What the page is, by the name of its maker in `common.js`.
 * @property {string} side
 * @property {number} game The index of its game, or of the first of its games.
 * @property {number} [card] The index of the first card on it.
 */

/** How many of each fill one page. */
export const A_PAGE = { cards: 27, grids: 6, scores: 20 };
/** For a page of at least this scale: the answers of so many puzzles from a book, or from a table, which has more clues. */
const ANSWERS_A_PAGE = [{ scale: 0.9, book: 8, table: 4 }, { scale: 0.6, book: 4, table: 2 }, { scale: 0, book: 2, table: 1 }];
/** A booklet has this many pages on one piece of paper. */
const PAGES_A_PIECE = 4;

/** @type {(part: Spot['part'], side?: string, game?: number) => Spot} */
export const spot = (part, side = 'all', game = 0) => ({ part, side, game });
/** @type {(count: number, multiple: number) => Spot[]} */
const blanksAfter = (count, multiple) => range((multiple - (count % multiple)) % multiple).map(() => spot('blank'));
/** @type {(spots: Spot[], multiple: number) => Spot[]} */
const padded = (spots, multiple) => spots.concat(blanksAfter(spots.length, multiple));
/** @type {(count: number, step: number) => number[]} */
const starts = (count, step) => range(Math.ceil(count / step)).map((index) => index * step);

/** @param {CheckedJob} job */
export function answersAPage({ options, supply }) {
  // Large print has as little room as the smallest page.
  const scale = options.large === 'true' ? 0 : Paper.measures(options).scale;
  return ANSWERS_A_PAGE.filter((row) => scale >= row.scale)[0][supply.book?.is_table ? 'table' : 'book'];
}

/** @param {CheckedJob} job */
const sheetSides = (job) => job.sides.filter((side) => !Job.isAnswers(job, side));
/** @param {CheckedJob} job */
const answers = (job) => (sheetSides(job).length < job.sides.length ? starts(job.games, answersAPage(job)) : []).map((game) => spot('answers', 'all', game));

/** @type {(job: CheckedJob, side: string, game: number) => Spot[]} */
function withTracker({ options, mode }, side, game) {
  const spots = [spot('sheet', side, game)];
  if (options.large === 'true' && mode.tracker(side)) spots.push(spot('tracker', side, game));
  return spots;
}

/** @type {typeof withTracker} */
function withBack(job, side, game) {
  const spots = withTracker(job, side, game);
  const isLarge = job.options.large === 'true';
  spots.splice(1, 0, spot(isLarge ? 'rules' : 'back', side, game));
  if (isLarge && job.glossed) spots.push(spot('glossary', side, game));
  return padded(spots, 2);
}

/** @type {(job: CheckedJob, pages: typeof withTracker) => Spot[]} */
function sheets(job, pages) {
  const [games, sides] = [range(job.games), sheetSides(job)];
  if (job.options.order === 'side') return sides.flatMap((side) => games.flatMap((game) => pages(job, side, game)));
  return games.flatMap((game) => sides.flatMap((side) => pages(job, side, game)));
}

/** @type {(job: CheckedJob, game: number) => Spot[]} */
function cards(job, game) {
  const spots = starts(job.mode.boardSize(job.settings), A_PAGE.cards).map((card) => ({ ...spot('cards', 'all', game), card }));
  return Job.keyedSides(job).length ? [...spots, spot('keyCards', 'all', game)] : spots;
}

/**
 * The pages of one side's book, in reading order. It follows `src/sheet/book.rs`.
 * @type {(job: CheckedJob, side: string) => Spot[]}
 */
function book(job, side) {
  const isFolded = job.options.layout === 'booklet';
  const blanks = (/** @type {number} */ count) => range(Math.max(0, count)).map(() => spot('blank'));
  const hasAnswers = answers(job).length > 0;
  const scores = starts(job.games, A_PAGE.scores).map((game) => spot('scores', side, game));
  let back = declaredMode(job.mode.name).answers ? answers(job).concat(blanks(Number(isFolded))) : scores;
  let pages = [spot('cover', side), ...blanks(Number(!isFolded))];
  if (!Job.isAnswers(job, side)) {
    pages.push(spot('rules', side));
    if (job.games > 1 && (!isFolded || job.isGraded)) pages.push(spot('contents', side));
    if (isFolded && hasAnswers) {
      // The last pages share their paper with the first, so there must be as many before the puzzles as after them.
      back = blanks(back.length % 2).concat(back);
      pages.push(...blanks(back.length - pages.length));
    }
    pages = padded(pages, !isFolded || hasAnswers ? 2 : 1).concat(range(job.games).flatMap((game) => withTracker(job, side, game)));
  }
  return padded(pages.concat(isFolded ? blanksAfter(pages.length + back.length, PAGES_A_PIECE) : blanksAfter(pages.length, 2), back), 2);
}

/**
 * A book for each side, if the job is bound. A puzzle's answers are at the back of its book, or else make one by themselves.
 * @param {CheckedJob} job
 */
export function books(job) {
  const sides = sheetSides(job).length ? sheetSides(job) : job.sides;
  return ['book', 'booklet'].includes(job.options.layout) ? sides.map((side) => book(job, side)) : [];
}

/** @type {(pages: Spot[]) => Spot[][]} */
const folded = (pages) => range(pages.length / 2).map((index) => {
  const [early, late] = [pages[index], pages[pages.length - 1 - index]];
  return index % 2 ? [early, late] : [late, early];
});

/** @param {CheckedJob} job */
function inOrder(job) {
  const { options, games } = job;
  const rules = range(options.rules === 'true' ? Paper.pagesALeaf(options) : 0).map(() => spot('rules'));
  if (options.layout === 'duplex') return sheets(job, withBack);
  if (options.layout === 'cards') return rules.concat(range(games).flatMap((game) => cards(job, game)));
  if (options.layout !== 'keys') return rules.concat(sheets(job, withTracker));
  // The faces of one card must fall on the two sides of one piece of paper.
  const sides = Job.sidesByKey(job);
  return padded(rules, sides.length).concat(starts(games, A_PAGE.grids).flatMap((game) => sides.map((side) => spot('grids', side, game))));
}

/**
 * For each side of a piece of paper, what is on it.
 * @param {CheckedJob} job
 * @returns {Spot[][]}
 */
export function leaves(job) {
  if (job.options.layout === 'booklet') return books(job).flatMap(folded);
  if (job.options.layout === 'book') return books(job).flat().map((page) => [page]);
  const perLeaf = Paper.pagesALeaf(job.options);
  // The answers start on a new piece of paper.
  const spots = [inOrder(job), answers(job)].flatMap((part) => padded(part, perLeaf));
  return starts(spots.length, perLeaf).map((start) => spots.slice(start, start + perLeaf));
}
