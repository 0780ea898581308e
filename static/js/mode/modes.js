// The kinds of game. Shared code asks a mode for whatever differs between them.

import { defaultOf } from '../base/data.js';
import * as Coop from './coop.js';
import * as Solo from './solo.js';
import * as Teams from './teams.js';

/** @import { Mode } from './rules.js' */

/** @type {Mode[]} */
export const ALL = [Coop.MODE, Teams.MODE, Solo.MODE];

/** @param {string} name One that the option `mode` takes. */
export const named = (name) => /** @type {Mode} */ (ALL.find((mode) => mode.name === name));

/**
 * The mode that `state` is about, even while it has mistakes.
 * @param {URLSearchParams} state
 */
export const of = (state) => named(state.get('mode')?.trim().toLowerCase() || '') || named(defaultOf('mode'));
