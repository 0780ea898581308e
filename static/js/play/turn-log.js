// The table of the turns so far.

import { countOf } from '../base/collections.js';
import * as Dom from '../base/dom.js';
import * as Id from '../game/id.js';
import * as Referee from './referee.js';
import * as Seats from './seat.js';

/** @import { Turn } from './referee.js' */
/** @import { Seat } from './seat.js' */
/** @import { Sitting } from './sitting.js' */

/**
 * A whole number in the digits of any script, or nothing.
 * @param {string} text
 */
function numberIn(text) {
  return /^\p{Nd}+$/u.test(text.trim()) ? Number(Id.inPlainDigits(text)) : undefined;
}

/** @type {(seat: Seat, giver: string, clue: string, picks: Turn['picks'], number: string) => HTMLElement} */
function row(seat, giver, clue, picks, number) {
  const found = countOf(picks, ({ isRight }) => isRight);
  const meant = numberIn(number);
  const words = picks.map(({ word, isRight }) => Dom.make(isRight ? 'bdi' : 's', { dir: 'auto' }, Seats.card(seat, word).face.word));
  const said = Dom.make('span', {}, Dom.make('bdi', {}, clue), Dom.make('small', {}, ...words.flatMap((word) => [word, ' '])));
  const left = meant === undefined ? '' : String(Math.max(0, meant - found));
  const cells = [seat.rules.giverInLog(seat, giver), said, number, String(found), found < picks.length ? '×' : '', left];
  const made = cells.map((cell) => Dom.make('td', {}, cell));
  made[0].setAttribute('aria-label', seat.rules.giverName(seat, giver));
  return Dom.make('tr', {}, ...made);
}

/** @param {Sitting} sitting */
export function draw({ seat, now }) {
  const last = Referee.turn(now);
  const done = now.outcome && !now.suddenDeath ? now.turns : now.turns.slice(0, -1);
  const rows = done.map(({ giver, picks }, index) => row(seat, giver, now.clues[index]?.clue || '', picks, now.clues[index]?.number || ''));
  // In sudden death each pick has a row, since each may be judged by a different key.
  if (now.suddenDeath) rows.push(...last.picks.map((pick) => row(seat, pick.giver, seat.t.play_sudden, [pick], '')));
  Dom.get('log').hidden = !rows.length;
  Dom.get('log-rows').replaceChildren(...rows);
}
