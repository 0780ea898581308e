// A game's log: a set of moves that only grows. Logs from two tabs or two phones merge, and then have one order.

/** @import { Strings } from '../base/collections.js' */

/**
 * @typedef {object} Draft A move that has no place in the log yet. `docs/live-play.md` explains each type.
 * @property {'giver' | 'ask' | 'pick' | 'end' | 'restart' | 'undo' | 'clue' | 'timer' | 'role' | 'key' | 'tally' | 'board' | 'claim' | 'grant' | 'forward'} type
 * @property {number} [turn] The turn that it was made in, from 0. A move of saved format 1 has none, and fits any.
 * @property {string} [giver] The side whose key counts.
 * @property {string} [word] The card's name.
 * @property {string} [role] What the word is on that key, where some player cannot look that up.
 * @property {boolean} [goesOn] Whether a turn of format 1 went on after this pick.
 * @property {boolean} [pass] Whether the turn may end with no pick.
 * @property {string} [of] The name of the move to undo or to answer.
 * @property {number} [at] The time of the move to undo.
 * @property {string} [clue]
 * @property {string} [number]
 * @property {number} [seconds]
 * @property {Strings} [values] Each card's role, the parts of a link, or the like.
 */
/** @typedef {Draft & { time: number, by: string }} Move Its time is in milliseconds, and `by` is the page that made it. */

const AUTHOR_LENGTH = 8;
/** The type of each field that a move may have. */
const FIELDS = new Map(Object.entries({
  type: 'string', time: 'number', by: 'string', turn: 'number', giver: 'string', word: 'string', role: 'string', goesOn: 'boolean',
  pass: 'boolean', of: 'string', at: 'number', clue: 'string', number: 'string', seconds: 'number', values: 'object',
}));
/** How far the server's clock is ahead of this device's. */
let offset = 0;

/**
 * A name that nobody can guess. The number of `letters` must divide 256, so that each is as likely.
 * @param {number} length
 */
export function randomName(length, letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_') {
  return Array.from(crypto.getRandomValues(new Uint8Array(length)), (byte) => letters[byte % letters.length]).join('');
}

/**
 * Whether something from storage or from another phone has the shape of a move.
 * @param {any} move
 * @returns {move is Move}
 */
function isSound(move) {
  if (!move?.type || !Number.isSafeInteger(move.time) || !move.by) return false;
  const fits = (/** @type {[string, unknown]} */ [name, value]) => !FIELDS.has(name) || (value !== null && typeof value === FIELDS.get(name));
  return Object.entries(move).every(fits) && Object.values(move.values || {}).every((value) => typeof value === 'string');
}

/** @type {(one: string, other: string) => number} */
const compare = (one, other) => Number(one > other) - Number(one < other);
export const author = randomName(AUTHOR_LENGTH);
export const now = () => Date.now() + offset;

/** @param {number} time */
export function setClock(time) {
  offset = time - Date.now();
}

/**
 * The sound moves of some logs, each once, in the order that every phone gives them.
 * @param {unknown[][]} logs
 */
export function merged(...logs) {
  const byText = new Map(logs.flat().filter(isSound).map((move) => [JSON.stringify(move), move]));
  const sorted = [...byText].sort(([aText, a], [bText, b]) => a.time - b.time || compare(a.by, b.by) || compare(aText, bText));
  return sorted.map(([, move]) => move);
}

/**
 * A move that comes after all of `log`, even if this device's clock is behind.
 * @type {(log: Move[], draft: Draft) => Move}
 */
export const next = (log, draft) => ({ ...draft, time: Math.max(now(), (log[log.length - 1]?.time ?? 0) + 1), by: author });

/**
 * A move that comes straight after `move`. Every phone that makes it makes the very same, so it counts once.
 * @type {(move: Move, draft: Draft) => Move}
 */
export const reply = (move, draft) => ({ ...draft, time: move.time, by: `${move.by}+` });

/**
 * The move that tells a room's newcomers what is being played, if there is a link for that.
 * @type {(link?: URLSearchParams) => Move[]}
 */
export const ofBoard = (link) => (link ? [{ type: 'board', values: Object.fromEntries(link), time: 0, by: 'board' }] : []);

/**
 * Whether anyone has done anything in a game or a puzzle, rather than only opened it.
 * @param {{ type: string }[]} log
 */
export const isPlayed = (log) => log.some(({ type }) => ['ask', 'pick', 'end', 'clue', 'check', 'reveal'].includes(type));
