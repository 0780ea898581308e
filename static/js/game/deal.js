// From an id to words and their roles. Frozen: `docs/deal.md` is its specification.

/** @typedef {Entry & { roles: string[] }} Card An entry on a board, with its role on each of the game's keys. */

const Deal = (() => {
  const QUARTER_ROUNDS = [
    [0, 4, 8, 12], [1, 5, 9, 13], [2, 6, 10, 14], [3, 7, 11, 15],
    [0, 5, 10, 15], [1, 6, 11, 12], [2, 7, 8, 13], [3, 4, 9, 14],
  ];
  /** The first four numbers of every ChaCha block. */
  const CHACHA_START = [0x61707865, 0x3320646e, 0x79622d32, 0x6b206574];
  /** The check is a 32-bit FNV-1a hash, of which three groups of five bits are shown. */
  const FNV = { start: 0x811c9dc5, prime: 0x01000193 };
  const CHECK_SHIFTS = [27, 22, 17];
  /** These leave out the letters that are easily misread. */
  const CHECK_DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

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
   * The places in the list of a board's words, in draw order.
   * @param {GameId} id
   * @param {number} stream
   * @param {number} length
   * @param {number} board
   */
  function draw(id, stream, length, board) {
    const per = Math.floor(length / board);
    const turn = id.number + per - 1;
    const slot = turn % per;
    const numbers = chacha(id.series, stream, Math.floor(turn / per));
    const places = new Uint32Array(length).map((_, index) => index);
    for (let i = 0; i < (slot + 1) * board; i++) {
      const n = length - i;
      let value;
      do value = numbers.next().value;
      while (value >= 2 ** 32 - (2 ** 32 % n));
      const other = i + (value % n);
      [places[i], places[other]] = [places[other], places[i]];
    }
    return Array.from(places.subarray(slot * board, (slot + 1) * board));
  }

  /** @param {Card[]} cards */
  function check(cards) {
    const text = cards.map(({ key, roles }) => `${[key, ...roles].join('\t')}\n`).join('');
    const hash = new TextEncoder().encode(text).reduce((sum, byte) => Math.imul(sum ^ byte, FNV.prime), FNV.start);
    return CHECK_SHIFTS.map((shift) => CHECK_DIGITS[(hash >>> shift) % CHECK_DIGITS.length]).join('');
  }

  return {
    draw,

    /**
     * The cards, in the list's order, and their check.
     * @param {GameId} id
     * @param {number} stream
     * @param {Run[]} runs
     * @param {Entry[]} list
     */
    of(id, stream, runs, list) {
      const roles = runs.flatMap((run) => range(run.count).map(() => run.roles));
      const drawn = draw(id, stream, list.length, roles.length).map((place, index) => ({ place, roles: roles[index] }));
      drawn.sort((a, b) => a.place - b.place);
      const cards = drawn.map((card) => ({ ...list[card.place], roles: card.roles }));
      return { cards, check: check(cards) };
    },
  };
})();
