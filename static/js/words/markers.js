// Bullets, numbering and quotes around words.

import { countOf } from '../base/collections.js';
import { DATA } from '../base/data.js';
import { Note } from './notes.js';
import * as Signs from './signs.js';

/** @import { Notes, Snippet } from './notes.js' */

const MARKER =
  /^(?:[•◦▪▫‣⁃·●○■□◆◇►▶➢➤→✓✔☐☑・\uf0b7\uf0a7]|[-*+–—>#]\p{White_Space}|[a-zA-Z]\)|[a-z]\. |[(（]?\p{N}+(?: - |[.):、．）])(?!\p{N}))\p{White_Space}*/u;
/** Each with the tenths of the snippets that must have it. */
const STYLES = /** @type {const} */ ([
  [MARKER, 5],
  [/^[-*](?![-*])/, 9],
  [/^\p{N}+ \p{White_Space}*/u, 9],
]);
const QUOTES = ['" "', '\' \'', '“ ”', '‘ ’', '„ “', '„ ”', '« »', '» «', '「 」', '** **'].map((pair) => pair.split(' '));

/**
 * Strips "v." and the like from before the words, and says whether it did. In a list that is lettered "a.", "b." they are letters.
 * @param {Snippet[]} snippets
 */
function stripPartsOfSpeech(snippets) {
  const tag = Signs.pattern(DATA.signs.part_of_speech);
  const tagged = countOf(snippets, ({ text }) => tag.test(text));
  const lettered = countOf(snippets, ({ text }) => /^[a-z]\. /.test(text) && !tag.test(text));
  if (tagged < 3 || tagged * 5 < snippets.length || lettered > tagged) return false;
  for (const snippet of snippets) snippet.text = snippet.text.replace(tag, '');
  return true;
}

/**
 * Strips bullets and numbering if most snippets have them. In an outline, a line with none is then no part of the list.
 * @param {Snippet[]} snippets
 * @param {boolean} isOutline
 * @param {Notes} notes
 */
export function stripped(snippets, isOutline, notes) {
  if (stripPartsOfSpeech(snippets)) {
    notes.say(Note.of('parts-of-speech'));
    return snippets;
  }
  const [marker] =
    STYLES.find(([pattern, tenths]) => {
      const marked = countOf(snippets, (snippet) => pattern.test(snippet.text));
      return marked >= 2 && marked * 10 >= snippets.length * tenths;
    }) || [];
  if (!marker) return snippets;
  const marked = new Set(snippets.filter(({ text }) => !isOutline || marker.test(text)).map(({ line }) => line));
  for (const snippet of snippets) {
    if (!marked.has(snippet.line)) notes.skip(snippet.line, 'unmarked');
    else if (marker.test(snippet.text)) snippet.text = snippet.text.replace(marker, '').replace(/^\[[ xX]\] /, '');
  }
  notes.say(Note.of('markers'));
  return snippets.filter(({ line }) => marked.has(line));
}

/**
 * The text inside a pair of quotes that wraps all of it.
 * @param {string} text
 */
export function unquote(text) {
  for (const [open, close] of QUOTES) {
    const inner = text.slice(open.length, -close.length);
    if (open + inner + close === text && (close === '\'' || !inner.includes(close))) return inner;
  }
  return text;
}
