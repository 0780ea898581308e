// From an id to places in a list. Frozen: `docs/deal.md` is its specification.

import { range } from '../base/collections.js';

/** @import { GameId } from './id.js' */

/** @typedef {ReturnType<typeof dice>} Dice */

const QUARTER_ROUNDS = [
  [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
  [0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14],
];
/** The first four numbers of every ChaCha block. */
const CHACHA_START = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];

/**
 * ChaCha20's output, as 32-bit numbers.
 * @param {string} series
 * @param {number} streamHigh
 * @param {number} streamLow
 * @returns {Generator<number, never>}
 */
function* chacha(series, streamHigh, streamLow) {
  const seed = new Uint8Array(32);
  seed.set(new TextEncoder().encode(series));
  const key = range(8).map((index) => new DataView(seed.buffer).getUint32(index * 4, true));
  for (let block = 0; ; block++) {
    const start = Uint32Array.of(...CHACHA_START, ...key, block, 0, streamLow, streamHigh);
    const x = start.slice();
    /** @type {(to: number, from: number, mixed: number, bits: number) => void} */
    const step = (to, from, mixed, bits) => {
      x[to] += x[from];
      x[mixed] ^= x[to];
      x[mixed] = (x[mixed] << bits) | (x[mixed] >>> (32 - bits));
    };
    for (let round = 0; round < 10; round++) {
      for (const [a, b, c, d] of QUARTER_ROUNDS) {
        step(a, b, d, 16);
        step(c, d, b, 12);
        step(a, b, d, 8);
        step(c, d, b, 7);
      }
    }
    yield* x.map((value, index) => value + start[index]);
  }
}

/**
 * Whole numbers that follow from an id's series. Each use of chance has a stream, and each of its rounds starts afresh.
 * @param {GameId} id
 * @param {number} stream
 * @param {number} round
 */
export function dice(id, stream, round) {
  const numbers = chacha(id.series, stream, round);
  /** @param {number} bound */
  function below(bound) {
    let value;
    do value = numbers.next().value;
    while (value >= 2 ** 32 - (2 ** 32 % bound));
    return value % bound;
  }
  return {
    below,

    /**
     * Removes one of `items`, if there is any. The last one takes its place.
     * @template T
     * @param {T[]} items
     */
    take(items) {
      if (!items.length) return undefined;
      const [index, last] = [below(items.length), items.length - 1];
      [items[index], items[last]] = [items[last], items[index]];
      return items.pop();
    },

    /**
     * Shuffles `items` as far as it takes to settle the first `count` of them.
     * @template T
     * @param {T[]} items
     */
    shuffle(items, count = items.length) {
      for (let index = 0; index < count; index++) {
        const other = index + below(items.length - index);
        [items[index], items[other]] = [items[other], items[index]];
      }
      return items;
    },
  };
}

/**
 * The `count` places that are a game's when each round has `per` games, going round the shuffled list as need be.
 * @type {(id: GameId, stream: number, length: number, count: number, per: number) => number[]}
 */
function slice(id, stream, length, count, per) {
  const turn = id.number + per - 1;
  const start = (turn % per) * count;
  const places = dice(id, stream, Math.floor(turn / per)).shuffle(range(length), Math.min(length, start + count));
  return range(count).map((index) => places[(start + index) % length]);
}

/** @type {(one: number, other: number) => number} */
const greatestDivisor = (one, other) => (other ? greatestDivisor(other, one % other) : one);

/**
 * The places of one board. The games of one round share no entry.
 * @type {(id: GameId, stream: number, length: number, board: number) => number[]}
 */
export const board = (id, stream, length, board) => slice(id, stream, length, board, Math.floor(length / board));

/**
 * Places such that all the entries come round equally often.
 * @type {(id: GameId, stream: number, length: number, count: number) => number[]}
 */
export const inTurn = (id, stream, length, count) => slice(id, stream, length, count, length / greatestDivisor(length, count));
