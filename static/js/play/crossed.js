// Two friends may each invite the other, and each open the other's link. This brings them into one of the two rooms.

import * as Address from './address.js';
import { Room } from './room.js';
import * as Saved from './saved.js';

/** @import { Move } from './moves.js' */

/**
 * On entering someone else's room, leaves word of it in the last room that this phone opened and never played in.
 * @param {string} token
 */
export function leaveWord(token) {
  const unused = Saved.hosted().find(({ isPlayed }) => !isPlayed);
  if (unused) Room.post(Address.roomOf(unused.link), [{ type: 'forward', values: { room: token }, time: 0, by: 'forward' }]).catch(() => {});
}

/**
 * The link back to this phone's own room, if the host of the room `token` has gone there. When each has gone to the
 * other's, they meet in the room whose token comes first.
 * @type {(token: string, log: Move[]) => URLSearchParams | undefined}
 */
export function wayBack(token, log) {
  const targets = log.filter(({ type }) => type === 'forward').map(({ values }) => values?.room);
  if (!targets.length) return undefined;
  return Saved.hosted().find(({ link, isPlayed }) => {
    const own = link.get('room') || '';
    return targets.includes(own) && (isPlayed || own < token);
  })?.link;
}
