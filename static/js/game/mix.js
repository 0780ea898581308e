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
    const parts = text.split(',').map((part) => part.trim());
    if (parts.length !== standard.split(',').length || !parts.every((part) => /^\d{1,4}$/.test(part))) throw new Problem('mix').at('mix');
    const mix = parts.map(Number);
    const [least, most] = DATA.limits.board;
    const board = Mix.board(runs(mix));
    if (board < least || board > most) throw new Problem('mix_size', { least, most, board }).at('mix');
    if (!hasGoals(mix)) throw new Problem('mix_goal').at('mix');
    return mix;
  },
};
