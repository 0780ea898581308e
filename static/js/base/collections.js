// Counting and ranges, which JavaScript's own lists lack.

/** @typedef {Record<string, string>} Strings */

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => unknown} test
 */
export function countOf(items, test) {
  return items.reduce((count, item) => count + (test(item) ? 1 : 0), 0);
}

/**
 * @param {string} text
 * @param {RegExp} pattern With the flag g.
 */
export function howMany(text, pattern) {
  return (text.match(pattern) || []).length;
}

/** @param {number} length */
export function range(length) {
  return Array.from({ length }, (_, index) => index);
}
