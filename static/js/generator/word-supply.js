// Where a board's words come from when a user has her own: a list that joins them, or a smaller board if they are few.

import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import { TooFewWords } from '../job/source.js';
import * as Language from '../locale/language.js';
import * as Modes from '../mode/modes.js';
import * as MixTable from './mix-table.js';

/** @import { Problem } from '../base/problem.js' */
/** @import { CheckedJob } from '../job/job.js' */

/** @typedef {{ from: string, to: string }} Shrinking The mix that she had, and the one that she took because her words were too few. */

const smaller = Dom.input('smaller-board');
let shownMix = '';
let shrunk = /** @type {Shrinking | undefined} */ (undefined);

/** @param {CheckedJob} job */
function share({ own, named, entries, mode, settings, supply }) {
  if (!own || !named.length || supply.own || supply.book) return '';
  const board = mode.boardSize(settings);
  const hers = Math.round((board * own.words.length) / entries.length);
  const share = Language.say(hers ? 'own_mixed_some' : 'own_mixed_none', { board, count: hers });
  return [Language.say('own_mixed', { count: entries.length }), share, Language.say('own_mixed_tip')].join(' ');
}

/** @type {(state: URLSearchParams, mix: string) => number} */
const boardOf = (state, mix) => Modes.of(state).boardSize(Job.variant(new URLSearchParams({ mode: Modes.of(state).name, mix })).settings);

/**
 * The preset with the largest board that `count` words fill.
 * @param {URLSearchParams} state
 * @param {number} count
 */
function fittingPreset(state, count) {
  const presets = Object.values(Modes.of(state).mixEditor?.presets || {}).map((mix) => ({ mix, board: boardOf(state, mix) }));
  return presets.filter(({ board }) => board <= count).sort((a, b) => b.board - a.board)[0];
}

smaller.onclick = () => {
  shrunk = { from: shrunk?.to === shownMix ? shrunk.from : shownMix, to: smaller.value };
  Dom.get('pick').focus();
  MixTable.choose(smaller.value);
};

export const remembered = () => shrunk;

/** @param {Shrinking | undefined} earlier */
export function recall(earlier) {
  shrunk = earlier;
}

/**
 * A board that was made smaller for want of words grows with her list, until it is as it was.
 * @type {(state: URLSearchParams, count: number) => URLSearchParams}
 */
export function regrown(state, count) {
  if (!shrunk || shrunk.to !== state.get('mix')) return state;
  const fits = !count || count >= boardOf(state, shrunk.from);
  const preset = fittingPreset(state, count);
  if (!fits && !(preset?.board > boardOf(state, shrunk.to))) return state;
  const mix = fits ? shrunk.from : preset.mix;
  shrunk = fits ? undefined : { ...shrunk, to: mix };
  return Job.changed(state, { mix });
}

/**
 * @param {URLSearchParams} state
 * @param {CheckedJob | undefined} job
 * @param {Problem[]} problems
 */
export function show(state, job, problems) {
  shownMix = state.get('mix') || '';
  Language.label(Dom.get('list-label'), state.has('words') ? 'generator_list_to_mix' : 'play_list');
  Dom.say('own-share', job ? share(job) : '');
  const shortage = problems.find((problem) => problem instanceof TooFewWords);
  const preset = shortage instanceof TooFewWords ? fittingPreset(state, shortage.count) : undefined;
  Dom.say('smaller-board', preset ? Language.say('own_smaller_board', { board: preset.board }) : '');
  smaller.value = preset?.mix || '';
}
