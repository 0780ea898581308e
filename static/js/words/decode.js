// Bytes to text, and the refusal of files that hold none.

import { detect } from 'chardet';

import { howMany } from '../base/collections.js';
import { Problem } from '../base/problem.js';

/** The detector is slow, and this many bytes around the first one beyond ASCII are enough for it. */
const DETECTED_BYTES = 1 << 16;
const FIRST_BEYOND_ASCII = 128;
/** Text has a stray control character in no more than one of this many. */
const CHARACTERS_A_CONTROL = 50;
const SIGNATURES = [
  ['\x89PNG', 'PNG'],
  ['\xff\xd8\xff', 'JPEG'],
  ['GIF87a', 'GIF'],
  ['GIF89a', 'GIF'],
  ['%PDF-', 'PDF'],
  ['{\\rtf', 'RTF'],
  ['\xd0\xcf\x11\xe0', 'DOC/XLS'],
  ['\x1f\x8b', 'gzip'],
  ['\xff\xfe\0\0', 'UTF-32'],
  ['\0\0\xfe\xff', 'UTF-32'],
];

/** @type {(bytes: Uint8Array, start: string) => boolean} */
const startsWith = (bytes, start) => String.fromCharCode(...bytes.subarray(0, start.length)) === start;

/** @param {Uint8Array} bytes */
export const isZip = (bytes) => startsWith(bytes, 'PK\x03\x04');

/**
 * The text of a file, and the name of its code page if it seems to have one.
 * @param {Uint8Array} bytes
 */
export function text(bytes) {
  const known = SIGNATURES.find(([signature]) => startsWith(bytes, signature));
  if (known) throw new Problem(known[1] === 'UTF-32' ? 'not_text' : 'not_a_list', { format: known[1] });
  const start = bytes.findIndex((byte) => byte >= FIRST_BEYOND_ASCII);
  const decoder = new TextDecoder((start >= 0 && detect(bytes.subarray(Math.max(0, start - DETECTED_BYTES), start + DETECTED_BYTES))) || 'utf-8');
  const text = decoder.decode(bytes);
  const controls = howMany(text, /[^\P{Cc}\p{White_Space}]/gu);
  if (controls > 1 && controls * CHARACTERS_A_CONTROL > text.length) throw new Problem('not_text');
  if (/^\p{White_Space}*(<!doctype|<html[> ]|<\?xml)/iu.test(text)) throw new Problem('not_a_list', { format: 'HTML/XML' });
  return { text, codePage: start < 0 || decoder.encoding.startsWith('utf') ? '' : decoder.encoding };
}
