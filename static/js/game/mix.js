// How many words a board has of each role. A mix is six numbers in the cooperative game, and four in the team game.

const Mix = {
  /**
   * @param {string} text
   * @param {string} mode
   */
  parse(text, mode) {
    const standard = DATA.mixes[mode];
    const fix = `The standard is ${standard}.`;
    const parts = text.split(',').map((part) => part.trim());
    if (parts.length !== standard.split(',').length || !parts.every((part) => /^\d{1,4}$/.test(part))) {
      throw new Problem(`${quoted(text)} is not a mix for this game`, fix);
    }
    const mix = parts.map(Number);
    const [least, most] = DATA.limits.board;
    const board = Mix.board(mix);
    if (board < least || board > most) {
      throw new Problem(`the mix ${mix} makes a board of ${counted(board, 'word')}, and a board has ${least} to ${most}`, fix);
    }
    if (mode === 'coop' ? !Mix.targets(mix) : !mix[0] || !mix[1]) {
      throw new Problem(`the mix ${mix} leaves a side with 0 words to find, and each needs at least 1`, fix);
    }
    return mix;
  },

  /**
   * Each pair of roles, as (A, B), with its count, in draw order.
   * @param {number[]} mix
   * @param {boolean} [redStarts]
   * @returns {{ roles: string[], count: number }[]}
   */
  groups(mix, redStarts = true) {
    if (mix.length === 4) {
      const roles = [...(redStarts ? ['red', 'blue'] : ['blue', 'red']), 'bystander', 'assassin'];
      return roles.map((role, index) => ({ roles: [role, role], count: mix[index] }));
    }
    const pairs = ['target target', 'target neutral', 'target black', 'neutral neutral', 'neutral black', 'black black'];
    return pairs.flatMap((pair, index) => {
      const [a, b] = pair.split(' ');
      return (a === b ? [[a, b]] : [[a, b], [b, a]]).map((roles) => ({ roles, count: mix[index] }));
    });
  },

  /** @param {number[]} mix */
  board: (mix) => Mix.groups(mix).reduce((sum, { count }) => sum + count, 0),

  /**
   * The words that a cooperative game must find.
   * @param {number[]} mix
   */
  targets: ([both, one, crossed]) => both + 2 * (one + crossed),
};
