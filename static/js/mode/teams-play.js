// The team game on the play page.

(() => {
  const { TEAMS, other } = Teams;
  const CHECK_LENGTH = 3;

  /** @type {TableRules} */
  const rules = {
    judge(now, turn, { word = '', role = '' }) {
      now.settled.set(word, role);
      if (role === 'assassin') now.outcome = other(turn.giver);
      if (TEAMS.includes(role)) {
        now.left[role]--;
        if (!now.left[role]) now.outcome = role;
      }
      return role === turn.giver;
    },

    nextTurn: (_seat, now) => Referee.startTurn(now, other(Referee.turn(now).giver)),

    tap(seat, now, card) {
      const { giver } = Referee.turn(now);
      if (seat.side !== 'guessers') return { role: card.role, giver };
      return { text: seat.t.play_ask_spymaster, choices: View.choices(seat, [...TEAMS, 'bystander', 'assassin'], giver) };
    },

    givers: () => TEAMS,
    giverName: ({ mode, t }, giver) => mode.sideName(t, giver),
    giverInLog: (seat, giver) => View.mark(seat, giver),
    keyRoles: ({ side }) => (side === 'guessers' ? [] : [side, other(side), 'bystander', 'assassin']),
    marksGrid: () => true,
    announcement: ({ t }, now) => t[now.outcome ? `play_${now.outcome}_wins` : `play_${Referee.turn(now).giver}_turn`],
    counts: ({ t }, now) => TEAMS.map((team) => [t[team], now.left[team]]),
  };

  /**
   * @param {Variant<TeamsSettings>} variant
   * @param {SeatBoard} board
   * @param {string} first
   */
  function take(variant, board, first) {
    const { mix: [starters, others], turns } = variant.settings;
    // The names of saved games have a place for a mistake limit, which this game leaves empty.
    return Seats.take(variant, board, { rules, first, toFind: { [first]: starters, [other(first)]: others }, limits: [turns, undefined] });
  }

  /**
   * The guessers' link for the game that `state` names. It holds the board, and no id from which to deal the key.
   * @param {URLSearchParams} state
   */
  async function guessersLink(state) {
    /** @type {CheckedJob<TeamsSettings>} */
    const job = await Job.resolve(state);
    const { id, cards, check } = Job.deal(job, 0);
    const first = Teams.starter(job.settings, id);
    const board = Split.joinFaces(cards.map((card) => card.face));
    const link = new URLSearchParams({ mode: Teams.NAME, side: 'guessers', check, mix: job.settings.mix.join(), first, lang: job.lang });
    return Job.changed(link, { large: state.get('large') || '', gloss: job.glossed ? Beside.LINKED_GLOSS : '', board });
  }

  /** @param {URLSearchParams} link */
  async function guessersSeat(link) {
    const variant = Job.variant(link);
    const { mode, options, settings } = variant;
    const { words, glosses } = Read.typed(link.get('board') || '', options);
    await Pictures.load(words);
    if (words.length !== mode.boardSize(settings)) throw new Problem('this link has lost some of its words', 'Ask the spymaster to send it again.');
    const lang = options.lang || 'en';
    const check = (link.get('check') || '').slice(0, CHECK_LENGTH);
    // The guessers' saved moves name a card by its spelling.
    const cards = words.map((word) => ({ ...WordList.entry(word, glosses), key: word, role: '' }));
    return take(variant, { id: '', name: words.join(), check, cards, lang, wordsLang: lang }, options.first === 'blue' ? 'blue' : 'red');
  }

  PlayModes.register(Teams.NAME, {
    async invitations(state, side) {
      if (side === 'guessers') return [state];
      return [await guessersLink(state), Job.changed(state, { side: other(side) })];
    },

    async open(state, side) {
      if (side === 'guessers') {
        const link = state.has('board') ? state : await guessersLink(state);
        return GameTable.opening(link, await guessersSeat(link));
      }
      const job = await Job.resolve(state);
      const game = Job.deal(job, 0);
      return GameTable.opening(state, take(job, Seats.dealt(job, game, Teams.roleOf), Teams.starter(job.settings, game.id)));
    },
  });
})();
