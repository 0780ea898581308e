// The page's address, which names the game, the side and the room; and the links that lead on from it.

import { hasServer } from '../base/data.js';
import * as PageHistory from '../base/history.js';
import { Problem } from '../base/problem.js';
import * as Job from '../job/job.js';
import * as Moves from './moves.js';

/** @import { Invitation } from './rules.js' */

/** This many characters hold 132 random bits. */
const TOKEN_LENGTH = 22;

export const current = () => new URLSearchParams(location.hash.slice(1));
export const cutShort = () => new Problem('cut_short');

/** @param {URLSearchParams} link */
export const settle = (link) => PageHistory.replace(`#${Job.encode(link)}`);

/** @param {URLSearchParams} link */
export const withoutRoom = (link) => Job.changed(link, { room: '', round: '' });

/**
 * The room that a link leads to, and how many games that room had played by then. Without a server there is none.
 * @param {URLSearchParams} link
 */
export function roomOf(link) {
  const [token, round] = [link.get('room') || '', link.get('round') || '0'];
  if (!token || !hasServer()) return { token: '', round: 0 };
  if (!/^[\w-]+$/.test(token) || token.length !== TOKEN_LENGTH || !/^\d{1,9}$/.test(round)) throw cutShort();
  return { token, round: Number(round) };
}

/**
 * The link with its room in front, where a message that is cut short does not lose it.
 * @type {(link: URLSearchParams, room: { token: string, round: number }) => URLSearchParams}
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
  settle(link);
  window.dispatchEvent(new Event('hashchange'));
}

/** @param {URLSearchParams} link */
export function go(link) {
  PageHistory.flush();
  // The same address again is a second try, for which the browser sends no event.
  if (Job.encode(link) === Job.encode(current())) replace(link);
  else location.hash = Job.encode(link);
}

/** @param {URLSearchParams} link */
export const whole = (link) => new URL(`#${Job.encode(link)}`, location.href).href;

/** @param {URLSearchParams} link */
export const inNewRoom = (link) => inRoom(link, { token: Moves.randomName(TOKEN_LENGTH), round: 0 });

/**
 * An invitation to one side of a game. The check comes early and the id last, so any cut is noticed.
 * @type {(link: URLSearchParams, side: string, check: string) => Invitation}
 */
export function invitation(link, side, check) {
  const rest = Job.changed(link, { id: '', side: '', check: '' });
  const sealed = inRoom(new URLSearchParams([['check', check], ['side', side], ...rest, ['id', link.get('id') || '']]), roomOf(link));
  return { side, link: sealed, code: sealed, hasKey: true };
}
