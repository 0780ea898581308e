// Where a board's words come from when a user has her own: a list that joins them, or a smaller board if they are few.

import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import { TooFewWords } from '../job/source.js';
import * as Language from '../locale/language.js';
import * as Modes from '../mode/modes.js';
import * as MixTable from './mix-table.js';

/** @import { Problem } from '../base/problem.js' */
/** @import { CheckedJob } from '../job/job.js' */

const smaller = Dom.input('smaller-board');

/** @param {CheckedJob} job */
function share({ own, named, entries, mode, settings, supply }) {
  if (!own || !named.length || supply.own || supply.book) return '';
  const board = mode.boardSize(settings);
  const hers = Math.round((board * own.words.length) / entries.length);
  const share = Language.say(hers ? 'own_mixed_some' : 'own_mixed_none', { board, count: hers });
  return [Language.say('own_mixed', { count: entries.length }), share, Language.say('own_mixed_tip')].join(' ');
}

/**
 * The preset with the largest board that `count` words fill.
 * @param {URLSearchParams} state
 * @param {number} count
 */
function fittingPreset(state, count) {
  const mode = Modes.of(state);
  const boardOf = (/** @type {string} */ mix) => mode.boardSize(Job.variant(new URLSearchParams({ mode: mode.name, mix })).settings);
  const presets = Object.values(mode.mixEditor?.presets || {}).map((mix) => ({ mix, board: boardOf(mix) }));
  return presets.filter(({ board }) => board <= count).sort((a, b) => b.board - a.board)[0];
}

smaller.onclick = () => {
  Dom.get('pick').focus();
  MixTable.choose(smaller.value);
};

/**
 * @param {URLSearchParams} state
 * @param {CheckedJob | undefined} job
 * @param {Problem[]} problems
 */
export function show(state, job, problems) {
  Language.label(Dom.get('list-label'), state.has('words') ? 'generator_list_to_mix' : 'play_list');
  Dom.say('own-share', job ? share(job) : '');
  const shortage = problems.find((problem) => problem instanceof TooFewWords);
  const preset = shortage instanceof TooFewWords ? fittingPreset(state, shortage.count) : undefined;
  Dom.say('smaller-board', preset ? Language.say('own_smaller_board', { board: preset.board }) : '');
  smaller.value = preset?.mix || '';
}
