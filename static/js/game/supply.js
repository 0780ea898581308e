// Which entries a board gets. It follows `src/game/supply.rs`, and is frozen.

import * as Draw from './draw.js';

/** @import { Entry } from '../words/list.js' */
/** @import { GameId } from './id.js' */
/** @import { Book } from './puzzle/book.js' */

/**
 * @typedef {object} Supply What boards are filled from.
 * @property {Entry[]} list With `own`, it holds none of those words.
 * @property {{ list: Entry[], count: number }} [own] A list that has `count` places on every board.
 * @property {string[]} skip The keys to leave out, in the order given.
 * @property {Book} [book] The clues for `list`, if the mode prints any.
 */

/** Each of these is added to a mode's stream, to give another use of chance a stream of its own. */
const STREAMS = { own: 16, mingle: 32, spare: 48 };

/**
 * The entries of a board, in the order in which they get their roles.
 * @type {(supply: Supply, id: GameId, stream: number, board: number) => Entry[]}
 */
export function draw({ list, own }, id, stream, board) {
  const entries = own ? Draw.inTurn(id, STREAMS.own + stream, own.list.length, own.count).map((place) => own.list[place]) : [];
  if (entries.length < board) entries.push(...Draw.board(id, stream, list.length, board - entries.length).map((place) => list[place]));
  return own ? Draw.dice(id, STREAMS.mingle + stream, id.number).shuffle(entries) : entries;
}

/**
 * Replaces the skipped ones among `entries`, and returns the keys of `skip` that made a difference.
 * @type {(supply: Supply, id: GameId, stream: number, entries: Entry[]) => string[]}
 */
export function replaceSkipped({ list, own, skip }, id, stream, entries) {
  if (!entries.some(({ key }) => skip.includes(key))) return [];
  const met = new Set(entries.map(({ key }) => key));
  const [ownSpares, otherSpares] = [own?.list || [], list].map((each) =>
    Draw.dice(id, STREAMS.spare + stream, id.number).shuffle(each.filter(({ key }) => !met.has(key))));
  for (const [index, key] of skip.entries()) {
    const place = entries.findIndex((entry) => entry.key === key);
    if (place < 0) continue;
    const pools = own?.list.some((entry) => entry.key === key) ? [ownSpares, otherSpares] : [otherSpares];
    // Each place looks along a lane of its own first, so that one replacement does not change another.
    for (const spare of pools.flatMap((spares) => spares.filter((_, at) => at % entries.length === place).concat(spares))) {
      const isFree = !met.has(spare.key) && !skip.slice(0, index).includes(spare.key);
      met.add(spare.key);
      if (!isFree) continue;
      entries[place] = spare;
      break;
    }
  }
  return skip.filter((key) => met.has(key));
}
