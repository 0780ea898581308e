// Which page goes where on the paper. It follows `src/sheet/plan.rs`.

/** @typedef {{ side: string, game?: number } | null} Spot A side's sheet of a game; without a game, the rules; or a blank. */

const Plan = (() => {
  /**
   * @param {Spot[]} spots
   * @param {number} multiple
   */
  const padded = (spots, multiple) => [...spots, ...range((multiple - (spots.length % multiple)) % multiple).map(() => null)];

  /** @param {Spot[]} spots */
  function booklet(spots) {
    const pages = padded(spots, 4);
    return range(pages.length / 2).map((index) => {
      const [early, late] = [pages[index], pages[pages.length - 1 - index]];
      return index % 2 ? [early, late] : [late, early];
    });
  }

  return {
    /**
     * For each side of a piece of paper, what is on it.
     * @param {CheckedJob} job
     * @returns {Spot[][]}
     */
    leaves({ games, sides, options }) {
      const ofSide = (/** @type {string} */ side) => range(games).map((game) => ({ side, game }));
      if (options.layout === 'booklet') return sides.flatMap((side) => booklet([{ side }, ...ofSide(side)]));
      const perLeaf = options.layout === 'page' ? 1 : 2;
      const rules = range(options.rules === 'true' ? perLeaf : 0).map(() => ({ side: 'all' }));
      const sheets = options.order === 'side' ? sides.flatMap(ofSide) : range(games).flatMap((game) => sides.map((side) => ({ side, game })));
      const spots = padded([...rules, ...sheets], perLeaf);
      return range(spots.length / perLeaf).map((index) => spots.slice(index * perLeaf, (index + 1) * perLeaf));
    },
  };
})();
