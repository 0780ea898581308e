// Starting points for a campaign, a puzzle book and a class set, so that nobody has to learn how a run is written.

import { range } from '../base/collections.js';
import { DATA } from '../base/data.js';
import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import * as Run from '../job/run.js';
import * as Language from '../locale/language.js';
import * as Modes from '../mode/modes.js';

/** @import { Strings } from '../base/collections.js' */

/** @type {Record<string, Strings>} */
const STARTS = {
  campaign: { mode: '', games: '12', turns: '11*2,10*2,9*4,8*2,7*2', mistakes: '6*2,5*2,4*2,3*2,2*2,1*2', layout: 'book' },
  book: { mode: 'solo', games: '100', level: 'easy*30,medium*40,hard*30', layout: 'book', paper: '6x9in', ink: 'mono' },
};

/**
 * The runs of a starting point, spread over as many games as `state` has.
 * @type {(name: string, state: URLSearchParams) => Strings}
 */
function runsOf(name, state) {
  const games = Math.min(Math.max(Math.floor(Number(state.get('games'))) || 1, 1), Run.MOST_GAMES);
  return Object.fromEntries(DATA.options.filter((field) => field.also === 'run' && STARTS[name][field.name]).map((field) => {
    const values = Run.values(field, STARTS[name][field.name]);
    return [field.name, Run.text(range(games).map((index) => values[Math.floor(((index + 0.5) * values.length) / games)]))];
  }));
}

/**
 * The starting point whose runs `state` still has.
 * @param {URLSearchParams} state
 */
const inForce = (state) =>
  Object.keys(STARTS).find((name) => state.get('layout') === 'book' && Object.entries(runsOf(name, state)).every(([option, run]) => state.get(option) === run));

/**
 * The state with one starting point in place of any other. Own words and the title stay.
 * @type {(state: URLSearchParams, name: string) => URLSearchParams}
 */
function started(state, name) {
  const start = { ...Object.fromEntries(Object.keys(STARTS[inForce(state) || ''] || {}).map((option) => [option, ''])), ...STARTS[name] };
  const ofOtherMode = 'mode' in start && start.mode !== (state.get('mode') || '') ? ['side', 'own', ...Modes.of(state).resets] : [];
  const unset = [...ofOtherMode, name === 'class' ? 'games' : 'names'];
  return Job.changed(state, { ...Object.fromEntries(unset.map((option) => [option, ''])), ...start });
}

/**
 * Keeps a starting point's grading from its first game to its last when the number of games changes.
 * @type {(before: URLSearchParams, state: URLSearchParams) => void}
 */
export function follow(before, state) {
  const name = inForce(before);
  const isResized = before.get('games') !== state.get('games') && Run.NAMES.every((option) => before.get(option) === state.get(option));
  if (name && isResized) for (const [option, run] of Object.entries(runsOf(name, state))) state.set(option, run);
}

/** @param {URLSearchParams} state */
export function show(state) {
  const name = inForce(state);
  for (const button of Dom.all('#starts button')) button.setAttribute('aria-pressed', String(button.getAttribute('value') === (name || (state.has('names') && 'class'))));
  Dom.say('started', name ? `${Language.say('generator_games')}: ${state.get('games') || 1}. ${Language.say('advice_book')}` : '');
}

/** @param {(start: (state: URLSearchParams) => URLSearchParams) => void} listener */
export function listen(listener) {
  Dom.onButton('starts', (name) => {
    listener((state) => started(state, name));
    if (name === 'class') Dom.get('names').focus();
  });
}
