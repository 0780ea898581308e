// The turn timer. It only shows the time; the players end the turn.

import * as Dom from '../base/dom.js';
import * as Moves from './moves.js';

/** @import { Replay } from './referee.js' */
/** @import { Sitting } from './sitting.js' */

const TICK_MILLISECONDS = 250;
const [SECOND, MINUTE_SECONDS] = [1000, 60];
let ticker = 0;
/** When the log says that the turn began, and when it began for this phone, whose clock may be behind. */
let start = { logged: 0, own: 0 };

/** @param {Replay} now */
function secondsLeft({ seconds, since }) {
  if (!since) return seconds;
  if (start.logged !== since) start = { logged: since, own: Math.min(since, Moves.now()) };
  return Math.max(0, Math.min(seconds, Math.ceil(seconds - (Moves.now() - start.own) / SECOND)));
}

/** @param {Replay} now */
const isRunning = (now) => now.seconds > 0 && !now.outcome && !now.suddenDeath;

/** @param {Replay} now */
export const isUp = (now) => isRunning(now) && !secondsLeft(now);

export const stop = () => clearInterval(ticker);

/** @type {(sitting: Sitting, ranOut: () => void) => void} */
export function draw({ now, seat }, ranOut) {
  const show = () => {
    const left = secondsLeft(now);
    const time = `${Math.floor(left / MINUTE_SECONDS)}:${String(left % MINUTE_SECONDS).padStart(2, '0')}`;
    Dom.say('clock', isRunning(now) ? (left ? time : seat.t.play_time_up) : '');
    Dom.get('clock').classList.toggle('up', !left);
  };
  clearInterval(ticker);
  show();
  if (isRunning(now) && !isUp(now)) ticker = setInterval(() => (isUp(now) ? ranOut() : show()), TICK_MILLISECONDS);
}
