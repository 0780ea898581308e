// Moves that travel in a link, and are merged into the game when it is opened. This needs no server.

import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';

import * as Job from '../job/job.js';
import * as Address from './address.js';
import * as Base64 from './base64.js';
import * as Moves from './moves.js';

/** @import { Move } from './moves.js' */

/** Twice what a room's log may hold. */
const MOST_BYTES = 128 << 10;
/** These moves are about a room and its phones, and no part of the game. */
const OF_THE_ROOM = ['board', 'claim', 'grant', 'forward'];

/**
 * The link with the game's moves from `log`. They come before the link's last part, by which a cut is noticed.
 * @type {(link: URLSearchParams, log: Move[]) => URLSearchParams}
 */
export function inLink(link, log) {
  const moves = log.filter(({ type }) => !OF_THE_ROOM.includes(type));
  if (!moves.length) return link;
  const parts = [...without(link)];
  parts.splice(-1, 0, ['moves', Base64.encode(deflateSync(strToU8(JSON.stringify(moves))))]);
  return new URLSearchParams(parts);
}

/** @param {URLSearchParams} link */
export const without = (link) => Job.changed(link, { moves: '' });

/** @param {URLSearchParams} link */
export function from(link) {
  try {
    const bytes = Base64.decode(link.get('moves') || '');
    return bytes.length ? Moves.merged(JSON.parse(strFromU8(inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) })))) : [];
  } catch {
    throw Address.cutShort();
  }
}
