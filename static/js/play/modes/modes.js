// Each mode's part of the play page.

import * as Modes from '../../mode/modes.js';
import { COOP } from './coop.js';
import { SOLO } from './solo.js';
import { TEAM_GAME } from './teams.js';

/** @import { PlayMode } from '../rules.js' */

/** @type {Record<string, PlayMode>} */
const BY_NAME = { coop: COOP, teams: TEAM_GAME, solo: SOLO };

/** @param {URLSearchParams} link */
export const of = (link) => BY_NAME[Modes.of(link).name];

/** @param {URLSearchParams} link */
export const mended = (link) => Object.values(BY_NAME).reduce((result, play) => play.mended?.(result) || result, link);
