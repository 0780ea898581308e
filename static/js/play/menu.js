// The choices that are seldom needed, and that a stray tap must not make.

import * as Dom from '../base/dom.js';
import * as Language from '../locale/language.js';
import * as Address from './address.js';
import * as Dialog from './dialog.js';
import * as Moves from './moves.js';

/** @import { Draft } from './moves.js' */
/** @import { Sitting } from './sitting.js' */

const TIMER_MINUTES = [0, 1, 2, 3, 5];
const MINUTE_SECONDS = 60;

/** @type {(sitting: Sitting, play: (draft: Draft) => void) => HTMLElement} */
function timers({ seat: { t }, now }, play) {
  const button = (/** @type {number} */ minutes) => {
    const seconds = minutes * MINUTE_SECONDS;
    const made = Dialog.button(`timer-${minutes}`, [minutes ? String(minutes) : t.play_timer_off], () => play({ type: 'timer', seconds }));
    made.setAttribute('aria-pressed', String(seconds === now.seconds));
    return made;
  };
  const buttons = Dom.make('div', { className: 'presets' }, ...TIMER_MINUTES.map(button));
  return Dom.make('fieldset', {}, Dom.make('legend', {}, t.play_timer), buttons);
}

/**
 * A button that asks before it acts, if there is a `warning`.
 * @type {(value: string, label: string, warning: string, act: () => void) => HTMLElement}
 */
function choice(value, label, warning, act) {
  const ask = () => Dialog.open(label, warning, [Dialog.button('yes', [label], act, true)]);
  return Dialog.button(value, [label], warning ? ask : act);
}

/** @type {(sitting: Sitting, acts: { play: (draft: Draft) => void, next: () => void, invite: () => void }) => void} */
export function open(sitting, { play, next, invite }) {
  const { seat: { t, dealer }, now, place } = sitting;
  const parts = [timers(sitting, play), choice('restart', t.play_restart, t.play_restart_text, () => play({ type: 'restart' }))];
  if (Moves.isPlayed(sitting.log)) parts.push(choice('send', t.play_send_game, '', invite));
  // A phone with no id gets another game or another side only from a room.
  if (dealer || place.token) {
    const changeSide = () => Address.go(place.token || !dealer ? Address.lobby(place) : dealer);
    parts.push(choice('next', t.play_next, now.last && !now.outcome ? t.play_next_text : '', next));
    parts.push(choice('change', t.play_change_side, now.outcome ? '' : t.play_change_side_text, changeSide));
  }
  parts.push(Dom.make('label', {}, t.site_language, Language.offer(Dom.make('select'))));
  Dialog.open(t.play_more, '', parts);
}
