// One player's place at a game: the board, their own key and nothing of any other.

/** @typedef {Entry & { role: string }} SeatCard Moves name it by its key. Its role is empty for a player with no key. */
/**
 * @typedef {object} SeatBoard
 * @property {string} id It is empty for a player with no key, who could deal the key from it.
 * @property {string} name What stands for this board in the name of a saved game.
 * @property {string} check
 * @property {SeatCard[]} cards
 * @property {string} lang
 * @property {string} wordsLang
 */
/**
 * @typedef {object} SeatTerms
 * @property {TableRules} rules
 * @property {string} first Who gives the first clue, unless the players choose otherwise.
 * @property {Record<string, number>} toFind
 * @property {(number | undefined)[]} limits The settings that tell apart the saved games of one board.
 */
/**
 * @template [S=any]
 * @typedef {Variant<S> & SeatBoard & SeatTerms & { side: string, t: Strings, savedAs: string }} Seat
 */

const Seats = {
  /**
   * The board of a game as one player knows it.
   * @param {CheckedJob} job
   * @param {Game} game
   * @param {(card: Card) => string} roleOf
   * @returns {SeatBoard}
   */
  dealt({ lang, wordsLang }, { id, check, cards }, roleOf) {
    const known = cards.map((card) => ({ key: card.key, face: card.face, role: roleOf(card) }));
    return { id: Id.text(id), name: `${id.series}-${id.number}`, check, cards: known, lang, wordsLang };
  },

  /**
   * @param {Variant} variant
   * @param {SeatBoard} board
   * @param {SeatTerms} terms
   * @returns {Seat}
   */
  take({ mode, options, settings, sides }, board, terms) {
    const { side } = options;
    const savedAs = [side, board.name, board.check, ...terms.limits].join(':');
    return { mode, options, settings, sides, ...board, ...terms, side, t: mode.strings(settings, board.lang), savedAs };
  },
};
