// A link as a QR code.

import * as Dom from '../base/dom.js';

import { encode } from 'uqr';

/** The most bytes that version 20 holds at the lowest level of error correction. A larger code would not scan off a phone. */
const MOST_BYTES = 858;
const QUIET_ZONE = 4;

/**
 * The code with its quiet zone, as a list that is empty if `text` is too long.
 * @param {string} text
 */
export function picture(text) {
  if (new TextEncoder().encode(text).length > MOST_BYTES) return [];
  const { data, size } = encode(text, { ecc: 'L', border: QUIET_ZONE });
  const dark = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return [Dom.svg('svg', { viewBox: `0 0 ${size} ${size}`, 'shape-rendering': 'crispEdges', 'aria-hidden': 'true' }, Dom.svg('path', { d: dark }))];
}
