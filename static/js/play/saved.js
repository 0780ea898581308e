// Games in the browser's storage.

/** @typedef {{ format: number, moves: Move[], clues: { clue: string, number: string }[], hidden: boolean }} SavedGame */

const Saved = (() => {
  const FORMAT = 1;
  const keyOf = (/** @type {Seat} */ seat) => `cluepad:play:${seat.savedAs}`;

  /**
   * What is stored, if anything that can be read.
   * @param {Seat} seat
   */
  function stored(seat) {
    try {
      return JSON.parse(localStorage.getItem(keyOf(seat)) || 'null');
    } catch {
      return null;
    }
  }

  return {
    /** @returns {SavedGame} */
    fresh: () => ({ format: FORMAT, moves: [], clues: [], hidden: false }),

    /**
     * @param {Seat} seat
     * @returns {SavedGame}
     */
    load(seat) {
      const game = stored(seat);
      return game?.format === FORMAT && Array.isArray(game.moves) && Array.isArray(game.clues) ? game : Saved.fresh();
    },

    /**
     * Says whether it could. A game that a later version saved is left as it is.
     * @param {Seat} seat
     * @param {SavedGame} game
     */
    save(seat, game) {
      if (stored(seat)?.format > FORMAT) return false;
      try {
        localStorage.setItem(keyOf(seat), JSON.stringify(game));
        return true;
      } catch {
        return false;
      }
    },
  };
})();
