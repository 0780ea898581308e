// The rows of a JSON array, alone or under a key. The program reads deeper data too.

import { DATA } from '../base/data.js';
import { Problem, quoted } from '../base/problem.js';
import { Note, Refusal } from './notes.js';
import * as Split from './split.js';

/** @import { Notes, Row, Snippet } from './notes.js' */

/**
 * @param {Snippet[]} lines
 * @param {Notes} notes
 * @returns {Row[] | undefined}
 */
export function rows(lines, notes) {
  if (!/^[[{]/.test(Split.trim(lines[0]?.text || ''))) return undefined;
  const text = lines.map((snippet) => Split.trim(snippet.text)).join(' ').replace(/,\p{White_Space}*\]$/u, ']');
  let items;
  try {
    const value = JSON.parse(text);
    const keys = Array.isArray(value) ? [] : Object.keys(value);
    const lists = keys.filter((key) => Array.isArray(value[key])).sort((a, b) => value[b].length - value[a].length);
    const chosen = lists.includes('words') ? 'words' : lists[0];
    items = Array.isArray(value) ? value : value[chosen];
    const others = keys.filter((key) => key !== chosen);
    if (others.length) notes.say(Note.of('other-keys', { names: others.slice(0, 8).map(quoted).join(', ') }));
  } catch {
    if (!Split.trim(text.slice(1)).startsWith('"')) return undefined;
  }
  if (!Array.isArray(items)) throw new Problem('json');
  const cell = (/** @type {unknown} */ value) => (typeof value === 'string' || typeof value === 'number' ? String(value) : '');
  const isObject = (/** @type {unknown} */ value) => typeof value === 'object' && value !== null && !Array.isArray(value);
  const names = isObject(items[0]) ? Object.keys(items[0]).slice(0, 64) : [];
  if (items.length * names.length > DATA.limits.words * 4) throw Refusal.tooManyWords();
  const rows = items.map((item, index) => ({
    line: index + 1,
    cells: (isObject(item) ? names.map((name) => item[name]) : [item].flat()).map(cell),
  }));
  return names.length ? [{ line: 0, cells: names }, ...rows] : rows;
}
