// Bytes to text, whatever the encoding.

import { howMany, range } from '../base/collections.js';
import { Problem } from '../base/problem.js';
import * as CodePage from './code-page.js';
import { Note } from './notes.js';
import * as Split from './split.js';

/** @import { Notes } from './notes.js' */

const SIGNATURES = [
  ['\x89PNG', 'PNG'],
  ['\xff\xd8\xff', 'JPEG'],
  ['GIF87a', 'GIF'],
  ['GIF89a', 'GIF'],
  ['%PDF-', 'PDF'],
  ['{\\rtf', 'RTF'],
  ['\xd0\xcf\x11\xe0', 'DOC/XLS'],
  ['\x1f\x8b', 'gzip'],
];
const MARKS = [
  ['\xef\xbb\xbf', 'utf-8'],
  ['\xff\xfe', 'utf-16le'],
  ['\xfe\xff', 'utf-16be'],
];

/**
 * @param {Uint8Array} bytes
 * @param {string} start
 */
const startsWith = (bytes, start) => String.fromCharCode(...bytes.subarray(0, start.length)) === start;

/**
 * @param {Uint8Array} bytes
 * @param {boolean} littleEndian
 */
function utf32(bytes, littleEndian) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const points = range(bytes.length >> 2).map((index) => view.getUint32(index * 4, littleEndian));
  return points.map((point) => (point > 0x10ffff || point >> 11 === 27 ? '\ufffd' : String.fromCodePoint(point))).join('');
}

/** @param {Uint8Array} bytes */
function unmarkedUtf16(bytes) {
  let [little, big] = [0, 0];
  const separators = [10, 13, 9, 44, 59, 32];
  for (let at = 0; at + 1 < bytes.length; at += 2) {
    if (bytes[at + 1] === 0 && separators.includes(bytes[at])) little++;
    if (bytes[at] === 0 && separators.includes(bytes[at + 1])) big++;
  }
  if (Math.max(little, big) < Math.max(2, Math.floor(bytes.length / 200))) return undefined;
  return little >= big ? 'utf-16le' : 'utf-16be';
}

/** @param {Uint8Array} bytes */
function unicode(bytes) {
  if (startsWith(bytes, '\xff\xfe\0\0')) return utf32(bytes, true);
  if (startsWith(bytes, '\0\0\xfe\xff')) return utf32(bytes, false);
  const encoding = MARKS.find(([mark]) => startsWith(bytes, mark))?.[1] || unmarkedUtf16(bytes);
  if (encoding) return new TextDecoder(encoding).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const text = new TextDecoder().decode(bytes);
    return howMany(text, /\ufffd/g) * 4 <= howMany(text, /[^\0-\x7f]/gu) ? text : undefined;
  }
}

/**
 * @param {Uint8Array} bytes
 * @param {string} lang
 * @param {Notes} notes
 */
function codePage(bytes, lang, notes) {
  const encoding = CodePage.guess(bytes, lang);
  notes.say(Note.of('code-page', { name: encoding }));
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Uint8Array} bytes */
export const isZip = (bytes) => startsWith(bytes, 'PK\x03\x04');

/**
 * @param {Uint8Array} bytes
 * @param {string} lang A hint to the code page.
 * @param {Notes} notes
 */
export function text(bytes, lang, notes) {
  const known = SIGNATURES.find(([signature]) => startsWith(bytes, signature));
  if (known) throw new Problem('not_a_list', { format: known[1] });
  const text = Split.trimEnd((unicode(bytes) ?? codePage(bytes, lang, notes)).replace(/^\ufeff+/, ''), /[\x1a\0]/);
  const controls = howMany(text, /[^\P{Cc}\p{White_Space}]/gu);
  if (controls > 1 && controls * 50 > Array.from(text).length) throw new Problem('not_text');
  if (/^\p{White_Space}*(<!doctype|<html[> ]|<\?xml)/iu.test(text)) throw new Problem('not_a_list', { format: 'HTML/XML' });
  return text;
}
