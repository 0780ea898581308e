// The page's address, which names the game, the side and the room; and the links that lead on from it.

import { hasServer } from '../base/data.js';
import * as PageHistory from '../base/history.js';
import { Problem } from '../base/problem.js';
import { CHECK_DIGITS } from '../game/deal.js';
import * as Job from '../job/job.js';
import * as Moves from './moves.js';

/** @import { Invitation } from './rules.js' */

/** @typedef {{ token: string, round: number }} Place A room, and how many games it has played. Without a token it is none. */

/** A room's token is a code of this many of a check's digits, which hold 40 random bits. Older links have long tokens. */
export const CODE_LENGTH = 8;
const LONG_TOKEN = /^[\w-]{22}$/;

/** The side of a link that has only moves, for whichever spymaster opens it. */
export const SPYMASTERS = 'spymasters';

/** @param {string} token */
export const isCode = (token) => token.length === CODE_LENGTH && Array.from(token).every((digit) => CHECK_DIGITS.includes(digit));

/**
 * A room's code as it is read aloud, if it has one.
 * @param {Place} place
 */
export const spoken = ({ token }) => (isCode(token) ? `${token.slice(0, CODE_LENGTH / 2)} ${token.slice(CODE_LENGTH / 2)}` : '');

export const current = () => new URLSearchParams(location.hash.slice(1));
export const cutShort = () => new Problem('cut_short');

/** @param {URLSearchParams} link */
export const settle = (link) => PageHistory.replace(`#${Job.encode(link)}`);

/** @param {URLSearchParams} link */
export const withoutRoom = (link) => Job.changed(link, { room: '', round: '' });

/**
 * What a link says of its game alone.
 * @param {URLSearchParams} link
 */
export const ofGame = (link) => Job.changed(withoutRoom(link), { side: '', check: '', moves: '' });

/**
 * The room that a link leads to, and how many games that room had played by then. Without a server there is none.
 * @param {URLSearchParams} link
 */
export function roomOf(link) {
  const [token, round] = [link.get('room') || '', link.get('round') || '0'];
  if (!token || !hasServer()) return { token: '', round: 0 };
  if (!(isCode(token) || LONG_TOKEN.test(token)) || !/^\d{1,9}$/.test(round)) throw cutShort();
  return { token, round: Number(round) };
}

/**
 * The link with its room in front, where a message that is cut short does not lose it.
 * @type {(link: URLSearchParams, room: Place) => URLSearchParams}
 */
export function inRoom(link, { token, round }) {
  const room = Job.changed(new URLSearchParams(), { room: token, round: token && round ? String(round) : '' });
  return new URLSearchParams([...room, ...withoutRoom(link)]);
}

/**
 * Opens a link in place of the present one, so that Back does not return to a game that has moved on.
 * @param {URLSearchParams} link
 */
export function replace(link) {
  PageHistory.whenStill(() => {
    settle(link);
    window.dispatchEvent(new Event('hashchange'));
  });
}

/** @param {URLSearchParams} link */
export function go(link) {
  PageHistory.flush();
  // The same address again is a second try, for which the browser sends no event.
  if (Job.encode(link) === Job.encode(current())) replace(link);
  else PageHistory.whenStill(() => location.assign(`#${Job.encode(link)}`));
}

/** @param {URLSearchParams} link */
export const whole = (link) => new URL(`#${Job.encode(link)}`, location.href).href;

/** @param {URLSearchParams} link */
export const inNewRoom = (link) => inRoom(link, { token: Moves.randomName(CODE_LENGTH, CHECK_DIGITS), round: 0 });

/**
 * An invitation to one side of a game. The check comes early and the id last, so any cut is noticed.
 * @type {(link: URLSearchParams, side: string, check: string) => Invitation}
 */
export function invitation(link, side, check) {
  const rest = Job.changed(ofGame(link), { id: '' });
  const sealed = inRoom(new URLSearchParams([['check', check], ['side', side], ...rest, ['id', link.get('id') || '']]), roomOf(link));
  return { side, link: sealed, code: sealed, hasKey: true };
}

/**
 * A spymaster's link that has the `roles` of one board, and no id from which to deal any other. The board stays last.
 * @type {(boardLink: URLSearchParams, side: string, roles: string) => URLSearchParams}
 */
export function withKey(boardLink, side, roles) {
  const parts = [...Job.changed(boardLink, { side })];
  parts.splice(-1, 0, ['key', roles]);
  return new URLSearchParams(parts);
}

/**
 * The link to the choice of seats in a place.
 * @param {Place} place
 */
export const lobby = (place) => inRoom(new URLSearchParams({ seats: 'choose' }), place);
