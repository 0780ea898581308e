// Starting points for a campaign, a puzzle book and a class set, so that nobody has to learn how a run is written.

import * as Dom from '../base/dom.js';
import * as Job from '../job/job.js';
import * as Modes from '../mode/modes.js';

/** @import { Strings } from '../base/collections.js' */

/** @type {Record<string, Strings>} */
const STARTS = {
  campaign: { mode: '', games: '12', turns: '11*2,10*2,9*4,8*2,7*2', mistakes: '6*2,5*2,4*2,3*2,2*2,1*2', layout: 'book' },
  book: { mode: 'solo', games: '100', level: 'easy*30,medium*40,hard*30', layout: 'book', paper: '6x9in', ink: 'mono' },
  class: {},
};

/**
 * The state with one starting point in place of any other. Her words and her title stay.
 * @type {(state: URLSearchParams, name: string) => URLSearchParams}
 */
function started(state, name) {
  const start = STARTS[name];
  const earlier = Object.values(STARTS).flatMap(Object.entries).filter(([option, value]) => option !== 'mode' && state.get(option) === value);
  const ofOtherMode = 'mode' in start && start.mode !== (state.get('mode') || '') ? ['side', 'own', ...Modes.of(state).resets] : [];
  const unset = [...earlier.map(([option]) => option), ...ofOtherMode, name === 'class' ? 'games' : 'names'];
  return Job.changed(state, { ...Object.fromEntries(unset.map((option) => [option, ''])), ...start });
}

/** @param {(start: (state: URLSearchParams) => URLSearchParams) => void} listener */
export function listen(listener) {
  Dom.onButton('starts', (name) => {
    listener((state) => started(state, name));
    if (name === 'class') Dom.get('names').focus();
  });
}
