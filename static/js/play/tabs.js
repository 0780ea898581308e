// Shares a browser's connections among its tabs. It has six for a site, and a request that waits for news holds one. So
// only the tabs that were used last may wait, one for each seat, and the others ask now and then.

import * as Moves from './moves.js';
import * as Storage from './storage.js';

/** @typedef {{ tab: string, seat: string, time: number }} Waiter */

export const KEY = 'cluepad:waiting';
const BROWSER_KEY = 'cluepad:browser';
const NAME_LENGTH = 12;
const MOST_WAITING = 3;
/** A tab renews its place with each request, so one that has not for this long is gone. */
const STALE_MILLISECONDS = 30000;

/** A name that all the tabs of this browser share, so that they count as one phone. */
export function browserName() {
  const name = String(Storage.read(BROWSER_KEY) || Moves.randomName(NAME_LENGTH));
  Storage.write(BROWSER_KEY, name);
  return name;
}

/** @returns {Waiter[]} */
function waiters() {
  const stored = Storage.read(KEY);
  return Array.isArray(stored) ? stored.filter((waiter) => Date.now() - waiter?.time < STALE_MILLISECONDS) : [];
}

const isThisTab = (/** @type {Waiter} */ { tab }) => tab === Moves.author;

/**
 * Takes a place for this tab, from another if need be.
 * @param {string} seat
 */
export function claim(seat) {
  const others = waiters().filter((waiter) => !isThisTab(waiter) && waiter.seat !== seat);
  Storage.write(KEY, [{ tab: Moves.author, seat, time: Date.now() }, ...others].slice(0, MOST_WAITING));
}

/**
 * Keeps this tab's place, or takes a free one.
 * @param {string} seat
 */
export function renew(seat) {
  const all = waiters();
  const index = all.findIndex(isThisTab);
  all[index < 0 ? all.length : index] = { tab: Moves.author, seat, time: Date.now() };
  Storage.write(KEY, all);
}

/**
 * Whether this tab has a place, or could have a free one.
 * @param {string} seat
 */
export function mayWait(seat) {
  const all = waiters();
  return all.some(isThisTab) || (all.length < MOST_WAITING && !all.some((waiter) => waiter.seat === seat));
}

export const release = () => void Storage.write(KEY, waiters().filter((waiter) => !isThisTab(waiter)));
