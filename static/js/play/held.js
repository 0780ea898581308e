// The links, with their ids, from which this phone deals its rooms' games. A phone keeps one while it sits with the
// guessers or between two games, where the address must not show an id.

import * as Job from '../job/job.js';
import * as Next from './next.js';
import * as Storage from './storage.js';

/** @import { Place } from './address.js' */

const KEY = 'cluepad:held';
const MOST_ROOMS = 8;
/** Without storage, the links last as long as the page. */
let unstored = /** @type {string[]} */ ([]);

/** The newest first. One that has no room is for playing unconnected. */
function all() {
  const stored = Storage.read(KEY);
  return [...unstored, ...(Array.isArray(stored) ? stored : [])].map((fragment) => new URLSearchParams(String(fragment)));
}

/** @param {URLSearchParams} link */
export function keep(link) {
  const others = all().filter((each) => each.get('room') !== link.get('room'));
  const fragments = [link, ...others].slice(0, MOST_ROOMS).map(Job.encode);
  unstored = Storage.write(KEY, fragments) ? [] : fragments;
}

/**
 * The link to the game that is played in a place, if this phone can deal it.
 * @param {Place} place
 */
export function at({ token, round }) {
  const link = all().find((each) => (each.get('room') || '') === token);
  const steps = round - Number(link?.get('round'));
  if (!link || !steps) return link;
  return steps > 0 ? Next.later(link, steps) : undefined;
}
