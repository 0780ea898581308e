// The rules of both games. It replays the moves so far, so undo is dropping the last one.

/**
 * @typedef {object} Move One of: a choice of clue giver, the end of a turn, or a pick.
 * @property {'giver' | 'end' | 'pick'} type
 * @property {string} [giver] Whose key counts: a, b, red or blue.
 * @property {string} [word] The card's key.
 * @property {string} [role] What the word is on that key.
 */
/** @typedef {{ giver: string, picks: number, found: number, missed: boolean }} Turn */
/**
 * @typedef {object} Standing
 * @property {Turn[]} turns The last one is under way, or has ended the game.
 * @property {Map<string, string>} settled The role of each word that is out of the game.
 * @property {Move[]} mistakes
 * @property {Record<string, number>} left Words still to find, by role.
 * @property {number} turnsLeft Counting the one under way.
 * @property {boolean} suddenDeath
 * @property {boolean} mineFound
 * @property {'' | 'won' | 'lost' | 'red' | 'blue'} outcome
 * @property {number} score
 */

const Referee = (() => {
  /** @type {Record<string, string>} */
  const OTHER = { a: 'b', b: 'a', red: 'blue', blue: 'red' };

  /**
   * @param {string} giver
   * @returns {Turn}
   */
  const newTurn = (giver) => ({ giver, picks: 0, found: 0, missed: false });

  /**
   * Applies a pick, and says whether the turn goes on.
   * @param {Standing} now
   * @param {Turn} turn
   * @param {Move} move
   */
  function pick(now, turn, move) {
    const { word = '', role = '' } = move;
    const good = role === 'target' || role === turn.giver;
    turn.picks++;
    if (good) turn.found++;
    else turn.missed = true;
    // A neutral word may still be a target the other way round.
    if (role === 'neutral') now.mistakes.push(move);
    else now.settled.set(word, role);
    if (role in now.left && --now.left[role] === 0) now.outcome = role === 'target' ? 'won' : /** @type {'red' | 'blue'} */ (role);
    if (role === 'black' || (now.suddenDeath && !good)) now.outcome = 'lost';
    if (role === 'assassin') now.outcome = /** @type {'red' | 'blue'} */ (OTHER[turn.giver]);
    return good;
  }

  /**
   * @param {Standing} now
   * @param {Seat} seat
   */
  function score(now, seat) {
    const unused = now.suddenDeath ? 0 : now.turnsLeft - 1;
    const [left, mistakes] = [now.left.target, now.mistakes.length];
    if ([...now.settled.values()].includes('black')) return -10 * (unused + mistakes + left);
    return 2 * (seat.toFind.target - left) + 10 * unused - 5 * mistakes - (now.suddenDeath ? 10 : 0);
  }

  return {
    OTHER,

    /**
     * @param {Seat} seat
     * @param {Move[]} moves
     */
    replay(seat, moves) {
      const coop = seat.mode === 'coop';
      /** @type {Standing} */
      const now = {
        turns: [newTurn(seat.first)],
        settled: new Map(),
        mistakes: [],
        left: { ...seat.toFind },
        turnsLeft: seat.turns,
        suddenDeath: false,
        mineFound: false,
        outcome: '',
        score: 0,
      };
      for (const move of moves) {
        const turn = now.turns[now.turns.length - 1];
        if (move.type === 'giver') turn.giver = move.giver || turn.giver;
        const goesOn = move.type === 'pick' ? pick(now, turn, move) : move.type === 'giver';
        now.mineFound = coop && seat.cards.every(({ key, role }) => role !== 'target' || now.settled.has(key));
        if (now.outcome) break;
        if (goesOn) continue;
        // Whoever gives two clues running does so because the other has no targets left.
        const alone = coop && now.turns[now.turns.length - 2]?.giver === turn.giver;
        now.turns.push(newTurn(now.mineFound ? OTHER[seat.side] : alone ? turn.giver : OTHER[turn.giver]));
        const penalty = Math.max(0, now.mistakes.length - (seat.mistakes ?? Infinity));
        now.turnsLeft = Math.max(0, seat.turns - (now.turns.length - 1) - penalty);
        now.suddenDeath = coop && !now.turnsLeft;
      }
      return { ...now, score: coop ? score(now, seat) : 0 };
    },
  };
})();
