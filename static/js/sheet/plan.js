// Which page goes where on the paper. It follows `src/sheet/plan.rs`.

/**
 * @typedef {object} Spot A place for one page.
 * @property {keyof typeof CommonPages} part What the page is.
 * @property {string} side
 * @property {number} game The index of its game, or of the first of its games.
 * @property {number} [card] The index of the first card on it.
 */

const Plan = (() => {
  /** How many of each fill one page. */
  const A_PAGE = { cards: 27, grids: 6, scores: 20 };
  /** A booklet has this many pages on one piece of paper. */
  const PAGES_A_PIECE = 4;

  /** @type {(part: Spot['part'], side?: string, game?: number) => Spot} */
  const spot = (part, side = 'all', game = 0) => ({ part, side, game });
  /** @type {(count: number, multiple: number) => Spot[]} */
  const blanksAfter = (count, multiple) => range((multiple - (count % multiple)) % multiple).map(() => spot('blank'));
  /** @type {(spots: Spot[], multiple: number) => Spot[]} */
  const padded = (spots, multiple) => spots.concat(blanksAfter(spots.length, multiple));
  /** @type {(count: number, step: number) => number[]} */
  const starts = (count, step) => range(Math.ceil(count / step)).map((index) => index * step);
  /** @param {OptionValues} options */
  const pagesALeaf = ({ layout }) => (['two-up', 'booklet'].includes(layout) ? 2 : 1);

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
    const games = range(job.games);
    if (job.options.order === 'side') return job.sides.flatMap((side) => games.flatMap((game) => pages(job, side, game)));
    return games.flatMap((game) => job.sides.flatMap((side) => pages(job, side, game)));
  }

  /** @type {(job: CheckedJob, game: number) => Spot[]} */
  function cards(job, game) {
    const spots = starts(job.mode.boardSize(job.settings), A_PAGE.cards).map((card) => ({ ...spot('cards', 'all', game), card }));
    return Job.keyedSides(job).length ? [...spots, spot('keyCards', 'all', game)] : spots;
  }

  /** @type {(job: CheckedJob, side: string) => Spot[][]} */
  function booklet(job, side) {
    const inside = [spot('cover', side), spot('rules', side), ...range(job.games).flatMap((game) => withTracker(job, side, game))];
    const scores = starts(job.games, A_PAGE.scores).map((game) => spot('scores', side, game));
    const pages = inside.concat(blanksAfter(inside.length + scores.length, PAGES_A_PIECE), scores);
    return range(pages.length / 2).map((index) => {
      const [early, late] = [pages[index], pages[pages.length - 1 - index]];
      return index % 2 ? [early, late] : [late, early];
    });
  }

  /** @param {CheckedJob} job */
  function inOrder(job) {
    const { options, games } = job;
    const rules = range(options.rules === 'true' ? pagesALeaf(options) : 0).map(() => spot('rules'));
    if (options.layout === 'duplex') return sheets(job, withBack);
    if (options.layout === 'cards') return rules.concat(range(games).flatMap((game) => cards(job, game)));
    if (options.layout !== 'keys') return rules.concat(sheets(job, withTracker));
    // The faces of one card must fall on the two sides of one piece of paper.
    const sides = Job.sidesByKey(job);
    return padded(rules, sides.length).concat(starts(games, A_PAGE.grids).flatMap((game) => sides.map((side) => spot('grids', side, game))));
  }

  return {
    A_PAGE,
    pagesALeaf,

    /**
     * For each side of a piece of paper, what is on it.
     * @param {CheckedJob} job
     * @returns {Spot[][]}
     */
    leaves(job) {
      if (job.options.layout === 'booklet') return job.sides.flatMap((side) => booklet(job, side));
      const perLeaf = pagesALeaf(job.options);
      const spots = padded(inOrder(job), perLeaf);
      return starts(spots.length, perLeaf).map((start) => spots.slice(start, start + perLeaf));
    },
  };
})();
