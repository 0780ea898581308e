// The cooperative game on the play page.

(() => {
  /** The score, as the rules state it. */
  const POINTS = { found: 2, unusedTurn: 10, mistake: -5, suddenDeath: -10, eachAfterBlack: -10 };

  /** @param {string} side */
  const other = (side) => (side === 'a' ? 'b' : 'a');

  /** @type {(seat: Seat, now: Standing) => boolean} */
  const ownTargetsFound = (seat, now) => seat.cards.every(({ key, role }) => role !== 'target' || now.settled.has(key));

  /**
   * The turns that are left, counting the one under way.
   * @param {Seat<CoopSettings>} seat
   * @param {Standing} now
   */
  function turnsLeft({ settings }, now) {
    const penalty = Math.max(0, now.mistakes.length - (settings.mistakes ?? Infinity));
    return Math.max(0, settings.turns - (now.turns.length - 1) - penalty);
  }

  /** @type {(seat: Seat, now: Standing) => number} */
  function score(seat, now) {
    const unused = now.suddenDeath ? 0 : turnsLeft(seat, now) - 1;
    const [left, mistakes] = [now.left.target, now.mistakes.length];
    if ([...now.settled.values()].includes('black')) return POINTS.eachAfterBlack * (unused + mistakes + left);
    const earned = POINTS.found * (seat.toFind.target - left) + POINTS.unusedTurn * unused;
    return earned + POINTS.mistake * mistakes + (now.suddenDeath ? POINTS.suddenDeath : 0);
  }

  /** @type {TableRules['giverName']} */
  const giverName = ({ side, t }, giver) => (giver === side ? t.you : t.partner);

  /** @type {TableRules} */
  const rules = {
    judge(now, _turn, move) {
      const { word = '', role = '' } = move;
      // A neutral word may still be a target the other way round.
      if (role === 'neutral') now.mistakes.push(move);
      else now.settled.set(word, role);
      if (role !== 'target') {
        if (role === 'black' || now.suddenDeath) now.outcome = 'lost';
        return false;
      }
      now.left.target--;
      if (!now.left.target) now.outcome = 'won';
      return true;
    },

    nextTurn(seat, now) {
      const { giver } = Referee.turn(now);
      // Whoever gives two clues running does so because the other has no targets left.
      const givesAlone = now.turns[now.turns.length - 2]?.giver === giver;
      if (ownTargetsFound(seat, now)) Referee.startTurn(now, other(seat.side));
      else Referee.startTurn(now, givesAlone ? giver : other(giver));
      now.suddenDeath = !turnsLeft(seat, now);
    },

    tap(seat, now, card) {
      const { t, side } = seat;
      const { giver } = Referee.turn(now);
      const byOwnKey = { role: card.role, giver: side };
      const choices = View.choices(seat, Coop.ROLES, other(side));
      if (now.suddenDeath) {
        return { text: t.play_ask_sudden, choices: [...choices, { ...byOwnKey, value: 'partner', label: [t.play_partner_picked] }] };
      }
      if (now.mistakes.some((move) => move.word === card.key && move.giver === giver)) return undefined;
      return giver === side ? byOwnKey : { text: t.play_ask_partner, choices };
    },

    givers: ({ side }) => [side, other(side)],
    giverName,
    giverInLog: giverName,
    keyRoles: () => Coop.ROLES,

    // The grid shows a player's key only while that key counts: their trap may be one that they must pick.
    marksGrid: ({ side }, now, role) => role !== 'neutral' && Referee.turn(now).giver === side && !now.suddenDeath && !now.outcome,

    announcement(seat, now) {
      const { t, side } = seat;
      if (now.outcome) return `${t[`play_${now.outcome}`]} ${t.score}: ${String(score(seat, now)).replace('-', '−')}`;
      if (now.suddenDeath) return t.play_sudden_death;
      if (ownTargetsFound(seat, now)) return t.play_yours_found;
      return Referee.turn(now).giver === side ? t.play_you_give : t.play_you_guess;
    },

    counts(seat, now) {
      const { t, settings } = seat;
      const limit = settings.mistakes === undefined ? '' : ` / ${settings.mistakes}`;
      return [[t.play_words_left, now.left.target], [t.play_turns_left, turnsLeft(seat, now)], [t.play_mistakes, now.mistakes.length + limit]];
    },
  };

  PlayModes.register(Coop.NAME, {
    invitations: async (state, side) => [Job.changed(state, { side: other(side) })],

    async open(state, side) {
      /** @type {CheckedJob<CoopSettings>} */
      const job = await Job.resolve(state);
      const { mix, turns, mistakes } = job.settings;
      const board = Seats.dealt(job, Job.deal(job, 0), (card) => Coop.roleOf(card, side));
      const seat = Seats.take(job, board, { rules, first: 'a', toFind: { target: Coop.targets(mix) }, limits: [turns, mistakes] });
      return GameTable.opening(state, seat);
    },
  });
})();
