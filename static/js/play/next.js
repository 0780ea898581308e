// Which game comes after this one. It is never a dated game that is still to come out.

import * as Id from '../game/id.js';
import * as Job from '../job/job.js';
import * as Packs from '../job/packs.js';
import * as Run from '../job/run.js';
import * as Address from './address.js';

/**
 * The link to the pack's next game, if this is a pack's game and that one is out.
 * @param {URLSearchParams} link
 */
function inPack(link) {
  const pack = Packs.find(link);
  if (!pack?.isOpen) return undefined;
  const next = Job.changed(link, { id: Id.text(Id.after(Id.parse(link.get('id') || ''), pack.step)) });
  const { name, game, isOpen } = Packs.find(next) || {};
  if (name !== pack.name || !game) return undefined;
  // A feature's words and its mode may change from one day to the next.
  return isOpen ? Job.changed(next, Object.fromEntries(Run.NAMES.map((option) => [option, game.get(option) || '']))) : Job.forPlay(game);
}

/**
 * The game that comes `steps` later, in the same room and with the next values of any runs.
 * All phones must find the same one whatever their clocks say, so a
 * date starts a series of its own, as in 2026-12-31-2. After the last number a new series starts, with no room.
 * @type {(link: URLSearchParams, steps: number) => URLSearchParams}
 */
export function later(link, steps) {
  const given = Id.parse(link.get('id') || '');
  const id = Id.day(given) === undefined ? given : { series: Id.text(given), number: 1, width: 0 };
  if (id.number + steps > Id.LAST_NUMBER) return Job.changed(Address.withoutRoom(link), { id: 'random' });
  const { token, round } = Address.roomOf(link);
  return Address.inRoom(Job.changed(Run.after(link, steps), { id: Id.text(Id.after(id, steps)) }), { token, round: round + steps });
}

/** @param {URLSearchParams} link */
export const game = (link) => inPack(link) || later(link, 1);

/**
 * Nobody has to follow a solver, who can therefore go on by the calendar up to today.
 * @param {URLSearchParams} link
 */
export function puzzle(link) {
  const id = Id.parse(link.get('id') || '');
  const isPast = (Id.day(id) ?? Infinity) < Number(Id.day(Id.parse(Job.realId('today', link))));
  return isPast && !Packs.find(link)?.isOpen ? Job.changed(Run.after(link, 1), { id: Id.text(Id.after(id, 1)) }) : game(link);
}
