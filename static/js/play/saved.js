// Games in the browser's storage. A seat has one record for playing unconnected, and one for each room.

import * as Moves from './moves.js';
import * as Storage from './storage.js';

/** @import { Draft, Move } from './moves.js' */
/** @import { Clue } from './referee.js' */
/** @import { Seat } from './seat.js' */

/**
 * @typedef {object} SavedGame
 * @property {Move[]} log
 * @property {boolean} hidden Whether the key is hidden.
 * @property {boolean} isOver
 * @property {boolean} [isHost] Whether this phone opened the game's room.
 * @property {string} link The fragment that opens it, or nothing if it is not to be offered.
 */
/** @typedef {SavedGame & { format: number, seat: string, title: string[], time: number, frame?: string }} SavedRecord */
/** @typedef {{ moves: Draft[], clues: (Clue | null)[], hidden: boolean }} SavedFormat1 */

const FORMAT = 2;
export const PREFIX = 'cluepad:play:';
/** A link with a very long list of words could fill the storage. */
const LONGEST_LINK = 100000;
/** How many games the start page offers. Older ones that were only opened are forgotten. */
const OFFERED = 4;

/** @type {(seat: Seat, room: string) => string} */
const keyOf = (seat, room) => `${PREFIX}${seat.savedAs}${room && `:${room}`}`;

/** @type {(record: any) => record is SavedRecord} */
const isCurrent = (record) => record?.format === FORMAT && Array.isArray(record.log) && Array.isArray(record.title);

/** Every record with its key, the newest first. */
function all() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const entries = keys.map((key) => ({ key, record: /** @type {SavedRecord} */ (Storage.read(key)) }));
    return entries.filter(({ record }) => isCurrent(record)).sort((a, b) => b.record.time - a.record.time);
  } catch {
    return [];
  }
}

/**
 * The log for a game of format 1, whose moves had no times and named a card by its key.
 * @type {(seat: Seat, game: SavedFormat1) => Move[]}
 */
function migrated(seat, { moves, clues }) {
  const played = moves.map((move, index) => {
    const card = seat.cards.find(({ key }) => key === move?.word);
    const next = moves[index + 1];
    return card ? { ...move, word: card.name, goesOn: next?.type === 'pick' && next.giver === move.giver } : move;
  });
  const given = clues.flatMap((clue, turn) => (clue ? { type: 'clue', turn, ...clue } : []));
  return Moves.merged([...given, ...played].map((draft, time) => ({ ...draft, time, by: 'format-1' })));
}

/** @type {(seat: Seat, room: string) => { log: Move[], hidden: boolean, isHost?: boolean }} */
export function load(seat, room) {
  const game = Storage.read(keyOf(seat, room));
  const hidden = Boolean(game?.hidden);
  if (isCurrent(game)) return { log: Moves.merged(game.log), hidden, isHost: game.isHost };
  const isFirst = game?.format === 1 && Array.isArray(game.moves) && Array.isArray(game.clues);
  return { log: isFirst ? migrated(seat, game) : [], hidden };
}

/**
 * Says whether it could. A game that a later version saved is left as it is.
 * @type {(key: string, record: Omit<SavedRecord, 'format' | 'time' | 'log'> & { log: object[] }) => boolean}
 */
function write(key, record) {
  if (Storage.read(key)?.format > FORMAT) return false;
  const link = record.link.length <= LONGEST_LINK ? record.link : '';
  return Storage.write(key, { format: FORMAT, ...record, link, time: Date.now() });
}

/** @type {(seat: Seat, room: string, game: SavedGame) => boolean} */
export const save = (seat, room, game) =>
  write(keyOf(seat, room), { ...game, seat: seat.savedAs, title: [seat.mode.sideName(seat.t, seat.side), seat.id || seat.check] });

/** @type {(name: string) => { log: any[], isOver: boolean, link: string }} */
export function loadPuzzle(name) {
  const game = Storage.read(PREFIX + name);
  return isCurrent(game) ? game : { log: [], isOver: false, link: '' };
}

/**
 * The ids of the puzzles that were left half done in the same `frame`, the newest first.
 * @param {string} frame
 */
export const leftIn = (frame) => all().filter(({ record }) => record.frame === frame && !record.isOver).map(({ record }) => record.title[1]);

/** @type {(name: string, puzzle: { log: object[], isOver: boolean, link: string, title: string[], frame?: string }) => boolean} */
export const savePuzzle = (name, puzzle) => write(PREFIX + name, { ...puzzle, seat: name, hidden: false });

/**
 * Carries a game into a room or out of one. If another game is in the way, both stay where they are.
 * @type {(seat: Seat, from: string, to: string, game: SavedGame) => void}
 */
export function move(seat, from, to, game) {
  const isFree = Moves.merged(game.log, load(seat, to).log).length === game.log.length;
  if (isFree && save(seat, to, game)) localStorage.removeItem(keyOf(seat, from));
  else save(seat, from, { ...game, link: '' });
}

/**
 * The link to the room that this seat's unconnected game has gone to, if it has.
 * @param {Seat} seat
 */
export function movedTo(seat) {
  if (Storage.read(keyOf(seat, ''))) return undefined;
  const link = all().find(({ record }) => record.seat === seat.savedAs && record.link)?.record.link;
  return link ? new URLSearchParams(link) : undefined;
}

/** The records that a link opens, each with that link. */
const linked = () => all().filter(({ record }) => record.link).map(({ record }) => ({ record, link: new URLSearchParams(record.link), isPlayed: Moves.isPlayed(record.log) }));

/** The games in the rooms that this phone opened. */
export const hosted = () => linked().filter(({ record }) => record.isHost);

/**
 * The link to this phone's seat in a room, if it has one.
 * @param {string} token
 */
export const linkIn = (token) => linked().find(({ link }) => link.get('room') === token)?.link;

/**
 * The check is the last part of a puzzle's name. In a seat's name, two limits follow it.
 * @param {SavedRecord} record
 */
const checkOf = ({ seat }) => seat.split(':').reverse()[seat.startsWith('puzzle:') ? 0 : 2];

/**
 * The link to the newest seat that this phone has at the game with this check, on one of these sides.
 * @type {(check: string, sides: string[]) => URLSearchParams | undefined}
 */
export const linkTo = (check, sides) => linked().find(({ record, link }) => checkOf(record) === check && sides.includes(link.get('side') || ''))?.link;

/** The newest games that are not over, each once. Those that were played come before those that were only opened. */
export function unfinished() {
  const records = linked().sort((a, b) => Number(b.isPlayed) - Number(a.isPlayed)).map(({ record }) => record);
  const checks = records.map(checkOf);
  return records.filter(({ isOver }, index) => !isOver && checks.indexOf(checks[index]) === index).slice(0, OFFERED);
}

export function forgetUnplayed() {
  const isBare = (/** @type {SavedRecord} */ { log }) => log.every(({ type }) => type === 'board');
  for (const { key } of all().filter(({ record }) => isBare(record)).slice(OFFERED)) localStorage.removeItem(key);
}
