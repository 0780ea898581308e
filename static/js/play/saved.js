// Games in the browser's storage. A seat has one record for playing unconnected, and one for each room.

import * as Moves from './moves.js';

/** @import { Draft, Move } from './moves.js' */
/** @import { Clue } from './referee.js' */
/** @import { Seat } from './seat.js' */

/**
 * @typedef {object} SavedGame
 * @property {Move[]} log
 * @property {boolean} hidden Whether the key is hidden.
 * @property {boolean} isOver
 * @property {string} link The fragment that opens it, or nothing if it is not to be offered.
 */
/** @typedef {SavedGame & { format: number, seat: string, title: string[], time: number }} SavedRecord */
/** @typedef {{ moves: Draft[], clues: (Clue | null)[], hidden: boolean }} SavedFormat1 */

const FORMAT = 2;
const PREFIX = 'cluepad:play:';
/** A link with a very long list of words could fill the storage. */
const LONGEST_LINK = 100000;
/** How many games the start page offers. Older ones that have no moves are forgotten. */
const OFFERED = 4;

/** @type {(seat: Seat, room: string) => string} */
const keyOf = (seat, room) => `${PREFIX}${seat.savedAs}${room && `:${room}`}`;

/**
 * What is stored, if anything that can be read.
 * @param {string} key
 */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(key) || 'null');
  } catch {
    return null;
  }
}

/** @type {(record: any) => record is SavedRecord} */
const isCurrent = (record) => record?.format === FORMAT && Array.isArray(record.log) && Array.isArray(record.title);

/** Every record with its key, the newest first. */
function all() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const entries = keys.map((key) => ({ key, record: /** @type {SavedRecord} */ (stored(key)) }));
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

/** @type {(seat: Seat, room: string) => { log: Move[], hidden: boolean }} */
export function load(seat, room) {
  const game = stored(keyOf(seat, room));
  const hidden = Boolean(game?.hidden);
  if (isCurrent(game)) return { log: Moves.merged(game.log), hidden };
  const isFirst = game?.format === 1 && Array.isArray(game.moves) && Array.isArray(game.clues);
  return { log: isFirst ? migrated(seat, game) : [], hidden };
}

/**
 * Says whether it could. A game that a later version saved is left as it is.
 * @type {(key: string, record: Omit<SavedRecord, 'format' | 'time' | 'log'> & { log: object[] }) => boolean}
 */
function write(key, record) {
  if (stored(key)?.format > FORMAT) return false;
  const link = record.link.length <= LONGEST_LINK ? record.link : '';
  try {
    localStorage.setItem(key, JSON.stringify({ format: FORMAT, ...record, link, time: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

/** @type {(seat: Seat, room: string, game: SavedGame) => boolean} */
export const save = (seat, room, game) =>
  write(keyOf(seat, room), { ...game, seat: seat.savedAs, title: [seat.mode.sideName(seat.t, seat.side), seat.id || seat.check] });

/**
 * The log of the puzzle that is saved under `name`.
 * @type {(name: string) => any[]}
 */
export function loadPuzzle(name) {
  const game = stored(PREFIX + name);
  return isCurrent(game) ? game.log : [];
}

/** @type {(name: string, puzzle: { log: object[], isOver: boolean, link: string, title: string[] }) => boolean} */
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
  if (stored(keyOf(seat, ''))) return undefined;
  const link = all().find(({ record }) => record.seat === seat.savedAs && record.link)?.record.link;
  return link ? new URLSearchParams(link) : undefined;
}

/** The newest games that are not over. */
export const unfinished = () => all().map(({ record }) => record).filter(({ link, isOver }) => link && !isOver).slice(0, OFFERED);

export function forgetUnplayed() {
  for (const { key } of all().filter(({ record }) => !record.log.length).slice(OFFERED)) localStorage.removeItem(key);
}
