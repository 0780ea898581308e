// A link as a QR code, as ISO/IEC 18004 has it: bytes, at the lowest level of error correction.

const Qr = (() => {
  /** For each version from 1, the number of blocks and the error correction bytes of each. A larger code would not scan off a phone. */
  const BLOCKS = [1, 1, 1, 1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 4, 6, 6, 6, 6, 7, 8];
  const CORRECTION = [7, 10, 15, 20, 26, 18, 20, 24, 30, 18, 20, 24, 26, 30, 22, 24, 28, 30, 28, 28];
  /** The format bits for that level with mask 0, which flips the modules of a chessboard. */
  const FORMAT = 0b111011111000100;
  const FIELD_POLYNOMIAL = 0x11d;
  const VERSION_POLYNOMIAL = 0x1f25;
  const [BYTE_MODE, PADDING] = [0b0100, [0xec, 0x11]];
  /** Versions from these have their number in the code, and a longer count of bytes. */
  const [NUMBERED, LONG_COUNT] = [7, 10];
  const QUIET_ZONE = 4;

  /** @typedef {(boolean | undefined)[][]} Modules Rows of dark and light modules. Those that are free for data are undefined. */

  /** @type {(value: number, length: number) => string} */
  const bitsOf = (value, length) => value.toString(2).padStart(length, '0');

  /** @type {(a: number, b: number) => number} */
  function times(a, b) {
    let product = 0;
    for (; b; b >>= 1) {
      if (b & 1) product ^= a;
      a = (a << 1) ^ (a & 0x80 ? FIELD_POLYNOMIAL : 0);
    }
    return product;
  }

  /**
   * The Reed-Solomon bytes for a block.
   * @type {(block: number[], count: number) => number[]}
   */
  function correction(block, count) {
    let divisor = [1];
    for (let root = 1; divisor.length <= count; root = times(root, 2)) {
      const before = divisor;
      divisor = [...before, 0].map((factor, at) => factor ^ times(before[at - 1] || 0, root));
    }
    const rest = [...block, ...Array(count).fill(0)];
    for (const start of block.keys()) {
      const lead = rest[start];
      for (const [at, factor] of divisor.entries()) rest[start + at] ^= times(factor, lead);
    }
    return rest.slice(block.length);
  }

  /**
   * The rows and columns on which the alignment squares stand.
   * @type {(version: number, size: number) => number[]}
   */
  function alignments(version, size) {
    if (version === 1) return [];
    const gaps = Math.floor(version / 7) + 1;
    const step = 2 * Math.ceil((size - 13) / (2 * gaps));
    return [6, ...range(gaps).map((index) => size - 7 - index * step)];
  }

  /**
   * A code with all that a reader needs to find it, and no data yet.
   * @param {number} version
   */
  function frame(version) {
    const size = 17 + 4 * version;
    /** @type {Modules} */
    const modules = range(size).map(() => Array(size).fill(undefined));
    /** @type {(x: number, y: number, rings: number[]) => void} */
    const square = (x, y, rings) => {
      const offsets = range(2 * rings.length - 1).map((index) => index - rings.length + 1);
      for (const down of offsets.filter((each) => modules[y + each])) {
        for (const across of offsets.filter((each) => x + each >= 0 && x + each < size)) {
          modules[y + down][x + across] = rings[Math.max(Math.abs(across), Math.abs(down))] === 1;
        }
      }
    };
    for (const [x, y] of [[3, 3], [size - 4, 3], [3, size - 4]]) square(x, y, [1, 1, 0, 1, 0]);
    for (const y of alignments(version, size)) {
      for (const x of alignments(version, size).filter((each) => modules[y][each] === undefined)) square(x, y, [1, 0, 1]);
    }
    for (let at = 8; at < size - 8; at++) modules[6][at] = modules[at][6] = at % 2 === 0;
    // The format stands twice: once down column 8, and once along row 8.
    const near = [0, 1, 2, 3, 4, 5, 7, 8];
    const down = [...near, ...range(7).map((index) => size - 7 + index)];
    const along = [...range(8).map((index) => size - 1 - index), ...near.slice(0, -1).reverse()];
    for (const bit of down.keys()) modules[down[bit]][8] = modules[8][along[bit]] = Boolean((FORMAT >> bit) & 1);
    modules[size - 8][8] = true;
    if (version >= NUMBERED) {
      let rest = version << 12;
      for (let shift = 5; shift >= 0; shift--) rest ^= rest >> (12 + shift) ? VERSION_POLYNOMIAL << shift : 0;
      for (const bit of range(18)) {
        const [far, close] = [size - 11 + (bit % 3), Math.floor(bit / 3)];
        modules[close][far] = modules[far][close] = Boolean((((version << 12) | rest) >> bit) & 1);
      }
    }
    return modules;
  }

  /**
   * The bytes to draw in a code that has room for `total`, unless the text is too long for it.
   * @type {(text: Uint8Array, version: number, total: number) => number[] | undefined}
   */
  function payload(text, version, total) {
    const [count, extra] = [BLOCKS[version - 1], CORRECTION[version - 1]];
    const room = total - count * extra;
    const head = bitsOf(BYTE_MODE, 4) + bitsOf(text.length, version < LONG_COUNT ? 8 : 16);
    const bits = head + Array.from(text, (byte) => bitsOf(byte, 8)).join('') + bitsOf(0, 4);
    const data = (bits.match(/.{8}/g) || []).map((byte) => parseInt(byte, 2));
    if (data.length > room) return undefined;
    data.push(...range(room - data.length).map((index) => PADDING[index % 2]));
    // The later blocks are the longer ones, and the blocks' bytes take turns.
    const blocks = range(count).map((index) => data.splice(0, Math.floor(data.length / (count - index))));
    const woven = (/** @type {number[][]} */ lists) => range(lists[count - 1].length).flatMap((at) => lists.flatMap((list) => list[at] ?? []));
    return [...woven(blocks), ...woven(blocks.map((block) => correction(block, extra)))];
  }

  /**
   * The free modules in the order of the data: up and down in strips of two, from the right.
   * @param {Modules} modules
   */
  function path(modules) {
    const size = modules.length;
    // The timing line in column 6 is part of no strip.
    const columns = range(size).filter((x) => x !== 6).reverse();
    const strip = (/** @type {number} */ index) =>
      (index % 2 ? range(size) : range(size).reverse()).flatMap((y) => columns.slice(2 * index, 2 * index + 2).map((x) => ({ x, y })));
    return range(columns.length / 2).flatMap(strip).filter(({ x, y }) => modules[y][x] === undefined);
  }

  /**
   * The smallest code that holds `text`, if there is one.
   * @param {string} text
   */
  function modulesFor(text) {
    const encoded = new TextEncoder().encode(text);
    for (let version = 1; version <= BLOCKS.length; version++) {
      const modules = frame(version);
      const places = path(modules);
      const bits = payload(encoded, version, Math.floor(places.length / 8))?.map((byte) => bitsOf(byte, 8)).join('');
      if (!bits) continue;
      for (const [at, { x, y }] of places.entries()) modules[y][x] = (bits[at] === '1') !== ((x + y) % 2 === 0);
      return modules;
    }
    return undefined;
  }

  return {
    /**
     * The code with its quiet zone, as a list that is empty if `text` is too long.
     * @param {string} text
     */
    picture(text) {
      const modules = modulesFor(text);
      if (!modules) return [];
      const width = modules.length + 2 * QUIET_ZONE;
      const dark = modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
      const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${width} ${width}`;
      return [Dom.svg('svg', { viewBox, 'shape-rendering': 'crispEdges', 'aria-hidden': 'true' }, Dom.svg('path', { d: dark }))];
    },
  };
})();
