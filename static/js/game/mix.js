// How many words a board has of each role. A mode that has a mix says what its numbers mean.

/** @typedef {{ roles: string[], count: number }} Run Words that are drawn one after another and have the same roles. */

const Mix = {
  /** @param {string} mode */
  standard: (mode) => Modes.declared(mode).mix || '',

  /** @param {Run[]} runs */
  board: (runs) => runs.reduce((sum, { count }) => sum + count, 0),

  /**
   * The mix that `options` give, or else their mode's standard one.
   * @param {OptionValues} options
   * @param {(mix: number[]) => Run[]} runs
   * @param {(mix: number[]) => boolean} hasGoals Whether every side has a word to find.
   */
  parse(options, runs, hasGoals) {
    const standard = Mix.standard(options.mode);
    const text = options.mix || standard;
    const fix = `The standard is ${standard}.`;
    const parts = text.split(',').map((part) => part.trim());
    if (parts.length !== standard.split(',').length || !parts.every((part) => /^\d{1,4}$/.test(part))) {
      throw new Problem(`${quoted(text)} is not a mix for this game`, fix).at('mix', 'Each count must be a whole number, 0 or more. Correct them, or press Reset.');
    }
    const mix = parts.map(Number);
    const [least, most] = DATA.limits.board;
    const board = Mix.board(runs(mix));
    if (board < least || board > most) {
      throw new Problem(`the mix ${mix} makes a board of ${counted(board, 'word')}, and a board has ${least} to ${most}`, fix)
        .at('mix', `A board has ${least} to ${most} words, and these counts make ${board}. Change them, or press Reset.`);
    }
    if (!hasGoals(mix)) {
      throw new Problem(`the mix ${mix} leaves a side with 0 words to find, and each needs at least 1`, fix)
        .at('mix', 'Each side needs at least 1 word to find. Raise a count, or press Reset.');
    }
    return mix;
  },
};
