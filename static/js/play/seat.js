// One player's place at a game: the board, their own key and nothing of any other.

/**
 * @typedef {object} Seat
 * @property {string} mode
 * @property {string} side
 * @property {string} id Empty for the guessers, who could deal the key from it.
 * @property {string} check
 * @property {{ word: string, key: string, role: string }[]} cards Moves name a card by its key. The guessers' have no role.
 * @property {Record<string, number>} toFind
 * @property {string} first Who gives the first clue, unless the players choose otherwise.
 * @property {number} turns
 * @property {number | undefined} mistakes
 * @property {Record<string, string>} options
 * @property {string} lang
 * @property {string} wordsLang
 * @property {Strings} t
 * @property {string} name What its moves are saved under.
 */

const Seats = {
  /**
   * The guessers' link for the team game that `state` names. It holds the board, and no id.
   * @param {URLSearchParams} state
   */
  async forGuessers(state) {
    const job = await Job.resolve(state);
    const { cards, check, redStarts } = Job.deal(job, 0);
    const first = redStarts ? 'red' : 'blue';
    const board = Split.joinTyped(cards.map((card) => card.word));
    return new URLSearchParams({ mode: 'teams', side: 'guessers', check, mix: job.mix.join(), first, lang: job.lang, board });
  },

  /**
   * @param {URLSearchParams} state
   * @returns {Promise<Seat>}
   */
  async take(state) {
    const { options, mix, turns, mistakes } = Job.variant(state);
    const { mode, side } = options;
    const job = side === 'guessers' ? undefined : await Job.resolve(state);
    const game = job && Job.deal(job, 0);
    const words = game ? game.cards.map((card) => card.word) : Read.typed(state.get('board') || '').words;
    if (words.length !== Mix.board(mix)) throw new Problem('this link has lost some of its words', 'Ask the spymaster to send it again.');
    const first = mode === 'coop' ? 'a' : (game ? game.redStarts : options.first !== 'blue') ? 'red' : 'blue';
    const check = game ? game.check : (state.get('check') || '').slice(0, 3);
    const lang = job?.lang || options.lang || 'en';
    return {
      mode,
      side,
      id: game ? Id.text(game.id) : '',
      check,
      cards: words.map((word, index) => ({ word, key: game?.cards[index].key || word, role: game?.cards[index].roles[side === 'b' ? 1 : 0] || '' })),
      toFind: mode === 'coop' ? { target: Mix.targets(mix) } : { [first]: mix[0], [Referee.OTHER[first]]: mix[1] },
      first,
      turns,
      mistakes,
      options,
      lang,
      wordsLang: job?.wordsLang || lang,
      t: Page.strings({ lang, mix, turns, mistakes, options: { ...options, hints: 'true' } }),
      name: [side, game ? `${game.id.series}-${game.id.number}` : words.join(), check, turns, mistakes].join(':'),
    };
  },
};
