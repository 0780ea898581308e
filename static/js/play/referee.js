// Replays the moves so far by a mode's rules, so undo is dropping the last one.

/**
 * @typedef {object} Move A choice of clue giver, the end of a turn, or a pick.
 * @property {'giver' | 'end' | 'pick'} type
 * @property {string} [giver] The side whose key counts.
 * @property {string} [word] The card's key.
 * @property {string} [role] What the word is on that key.
 */
/** @typedef {{ giver: string, picks: number, found: number, missed: boolean }} Turn */
/**
 * @typedef {object} Standing
 * @property {Turn[]} turns The last one is under way, or has ended the game.
 * @property {Map<string, string>} settled The role of each word that is out of the game.
 * @property {Move[]} mistakes The wrong picks whose words stay in the game.
 * @property {Record<string, number>} left Words still to find, by role.
 * @property {boolean} suddenDeath Whether play goes on with no more clues.
 * @property {string} outcome The mode's name for how the game ended. It is empty until then.
 */

const Referee = {
  /** @param {Standing} now */
  turn: (now) => now.turns[now.turns.length - 1],

  /** @type {(now: Standing, giver: string) => void} */
  startTurn(now, giver) {
    now.turns.push({ giver, picks: 0, found: 0, missed: false });
  },

  /**
   * @param {Seat} seat
   * @param {Move[]} moves
   */
  replay(seat, moves) {
    /** @type {Standing} */
    const now = { turns: [], settled: new Map(), mistakes: [], left: { ...seat.toFind }, suddenDeath: false, outcome: '' };
    Referee.startTurn(now, seat.first);
    for (const move of moves) {
      const turn = Referee.turn(now);
      if (move.type === 'giver') {
        turn.giver = move.giver || turn.giver;
        continue;
      }
      if (move.type === 'pick') {
        turn.picks++;
        if (seat.rules.judge(now, turn, move)) turn.found++;
        else turn.missed = true;
      }
      if (now.outcome) break;
      if (move.type !== 'pick' || turn.missed) seat.rules.nextTurn(seat, now);
    }
    return now;
  },
};
