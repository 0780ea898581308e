// How many words a board has of each role. A mode that has a mix says what its numbers mean.

import { DATA, declaredMode } from '../base/data.js';
import { Problem } from '../base/problem.js';

/** @import { OptionValues } from '../base/data.js' */
/** @import { Run } from '../game/deal.js' */

/** @param {string} mode */
export const standard = (mode) => declaredMode(mode).mix || '';

/** @param {Run[]} runs */
export const board = (runs) => runs.reduce((sum, { count }) => sum + count, 0);

/**
 * The mix that `options` give, or else their mode's standard one.
 * @param {OptionValues} options
 * @param {(mix: number[]) => Run[]} runs
 * @param {(mix: number[]) => boolean} hasGoals Whether every side has a word to find.
 */
export function parse(options, runs, hasGoals) {
  const usual = standard(options.mode);
  const text = options.mix || usual;
  const parts = text.split(',').map((part) => part.trim());
  if (parts.length !== usual.split(',').length || !parts.every((part) => /^\d{1,4}$/.test(part))) throw new Problem('mix').at('mix');
  const mix = parts.map(Number);
  const [least, most] = DATA.limits.board;
  const size = board(runs(mix));
  if (size < least || size > most) throw new Problem('mix_size', { least, most, board: size }).at('mix');
  if (!hasGoals(mix)) throw new Problem('mix_goal').at('mix');
  return mix;
}
