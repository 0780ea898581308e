// How to play on phones, and the game's rules in its language and with its numbers.

import * as Dom from '../base/dom.js';
import * as Dialog from './dialog.js';

/** @import { Strings } from '../base/collections.js' */

/**
 * What a player of a group does on a phone.
 * @type {(t: Strings, hasKey: boolean) => string[]}
 */
export const stepsOnPhones = (t, hasKey) => [t.play_how_invite, ...(hasKey ? [t.play_how_key] : []), t.play_how_clue, t.play_how_pick];

/** @type {(t: Strings, rulebook: string[][], steps: string[]) => void} */
export function open(t, [[lead], ...parts], steps) {
  const phones = steps.length ? [Dom.make('h3', {}, t.play_how), Dom.make('ol', {}, ...steps.map((step) => Dom.make('li', {}, step)))] : [];
  const rules = parts.flatMap(([heading, ...texts]) => [Dom.make('h3', {}, heading), ...texts.filter(Boolean).map((text) => Dom.make('p', {}, text))]);
  Dialog.open(t.rules_heading, lead, [Dom.make('div', { className: 'handbook' }, ...phones, ...rules)]);
}
