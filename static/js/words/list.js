// Words in the one order that the deal draws from. Frozen, as `src/words/list.rs` is.

/** @typedef {{ glosses?: Map<string, string>, clues?: Map<string, string[]> }} Besides What stands beside some words, by their keys. */
/** @typedef {{ word: string, gloss: string }} Face What a card shows: a spelling, and a second line or nothing. */
/** @typedef {{ key: string, face: Face, clues?: string[] }} Entry A word of a list. Its key alone decides the deal and the check. */

/** @param {string} word */
export const clean = (word) =>
  word.replace(/[\u200b\ufeff\u00ad]/g, '').normalize('NFC').split(/\p{White_Space}+/u).filter(Boolean).join(' ');

/** @param {string} word */
export const key = (word) => word.replace(/[\u2018\u2019\u02bc]/g, '\'').toLowerCase();

/**
 * Text that sorts by UTF-16 units as `text` does by UTF-8 bytes: surrogates move above all other units.
 * @param {string} text
 */
const sortable = (text) =>
  text.replace(/[\ud800-\uffff]/g, (unit) => String.fromCharCode(unit.charCodeAt(0) + (unit < '\ue000' ? 0x2000 : -0x800)));

/**
 * @param {string} word A clean word.
 * @param {Besides} [besides]
 * @returns {Entry}
 */
export const entry = (word, { glosses, clues } = {}) =>
  ({ key: key(word), face: { word, gloss: glosses?.get(key(word)) || '' }, clues: clues?.get(key(word)) });

/**
 * The first entry of each key, sorted by key.
 * @template {Entry} T
 * @param {T[]} entries
 */
export function of(entries) {
  /** @type {Map<string, T>} */
  const firsts = new Map();
  for (const entry of entries) {
    const place = sortable(entry.key);
    if (!firsts.has(place)) firsts.set(place, entry);
  }
  return [...firsts.keys()].sort().map((place) => /** @type {T} */ (firsts.get(place)));
}
